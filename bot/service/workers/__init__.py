"""Worker processes: starting them, limiting them, and sharing them fairly."""
