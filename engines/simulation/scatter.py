"""Shuffles for questions about a few marked cards: only the places where those land are drawn."""

import numpy as np

from engines.compiled import Integers, kernel
from engines.simulation.interpreter import shuffle


@kernel
def scatter_near(
    deck_size: int, first: int, both: int, marked: int, distance: int, state: np.uint64, trials: int
) -> int:
    """Count the shuffles with two cards near. The last `both` of the `first` are in both sets."""
    places = np.arange(deck_size)
    hits = 0
    for _ in range(trials):
        state = shuffle(places, 0, marked, state)
        nearest = deck_size
        for one in range(first):
            for other in range(max(one + 1, first - both), marked):
                nearest = min(nearest, abs(places[one] - places[other]))
        hits += nearest <= min(distance, deck_size - 1)
    return hits


@kernel
def scatter_first(
    deck_size: int, marked: int, state: np.uint64, trials: int, tally: Integers
) -> None:
    """Count the shuffles by the cards dealt up to the first marked one."""
    places = np.arange(deck_size)
    for _ in range(trials):
        state = shuffle(places, 0, marked, state)
        first = deck_size
        for card in range(marked):
            first = min(first, places[card])
        tally[first + 1] += 1
