"""The commands. A module here offers its own in `COMMANDS`, and its buttons' work in `ACTIONS`."""
