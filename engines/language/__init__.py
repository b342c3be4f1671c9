"""The question language: text to a syntax tree, and back to a reading."""
