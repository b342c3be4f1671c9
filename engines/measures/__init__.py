"""What each word of the language means, in the few terms that every engine understands."""
