"""Cards, decks, and the ways in which people type them."""
