"""What a command answers with, the same for every front end."""
