"""Bets on a shuffle and rounds of guessing: their rules, and how they are shown."""
