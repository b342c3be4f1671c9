"""Poker showdowns: who wins how often, for hands and for ranges."""
