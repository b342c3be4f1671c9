"""The Discord front end: slash commands, buttons and forms over the gateway."""
