"""The questions of the language, from typed options to an answer."""
