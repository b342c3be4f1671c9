"""Perfect decks, in which every two different ranks lie close together somewhere."""
