"""The SQLite store: answers, history, saved decks and bets."""
