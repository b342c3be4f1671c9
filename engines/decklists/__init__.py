"""Decklists as deck builders, games and spreadsheets write them."""
