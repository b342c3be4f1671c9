"""The walk: exact answers about order, found by going along the deck one position at a time."""
