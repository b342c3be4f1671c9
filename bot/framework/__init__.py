"""How a command is defined, found, checked and run, whatever the front end."""
