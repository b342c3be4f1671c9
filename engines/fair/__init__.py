"""Shuffles that anyone can check: committed to beforehand, and cut by the other side."""
