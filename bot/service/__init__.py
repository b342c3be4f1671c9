"""Between handlers and engines: the cache, the workers, and fair turns."""
