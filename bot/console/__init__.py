"""The terminal front ends: `oddsmith ask` and `oddsmith chat`."""
