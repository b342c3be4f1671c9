"""The words, fields and pictures of the reply to each kind of question."""
