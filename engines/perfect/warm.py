"""Compiles the kernels for perfect decks."""

from engines.cards.deck import STANDARD
from engines.perfect.puzzle import Puzzle
from engines.perfect.search import find_decks
from engines.perfect.survey import RandomScores


def warm_up() -> None:
    find_decks(Puzzle(STANDARD))
    RandomScores(Puzzle(STANDARD)).simulate(seed=0, block=0, trials=1)
