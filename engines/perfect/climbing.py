"""One climb after another, each from a fresh shuffle. Importing this module loads numba."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from engines.cards.card import Card
from engines.perfect import kernels
from engines.perfect.puzzle import Puzzle
from engines.simulation.generator import block_state

# Work is counted in neighbours looked at, so that a seeded search stops at the same swap on any
# machine that is not too slow. Processor time is checked after each slice of it.
_WORK_PER_SECOND = 35_000_000
_SLICE = 1_000_000
_WORK_PER_CLIMB = 2_000
# A climb that wanders on the level for this many times the number of swaps starts again.
_PATIENCE = 500


class Climb(NamedTuple):
    """Where a climb ended. It is `stuck` if no swap at all could be kept."""

    cards: tuple[Card, ...]
    score: int
    stuck: bool
    swaps: int


def climbs(puzzle: Puzzle, *, strict: bool, seed: int, seconds: float) -> Iterator[Climb]:
    """Yield at least one climb, and more until the time is spent. The last may be cut short.

    A climb keeps a swap that does not lower the score or, if `strict`, only one that raises it.
    """
    unshuffled = puzzle.deck.in_order()
    table = kernels.lay_table(puzzle, block_state(seed=seed, block=0))
    swaps = kernels.every_swap(len(unshuffled))
    goal, swap_work = puzzle.ceiling, 2 * puzzle.reach + 1
    allowance = _SLICE // swap_work
    # Compiling is not the search's time.
    kernels.shuffle(table)
    kernels.climb(table, swaps, int(strict), goal, 0)
    work, deadline = seconds * _WORK_PER_SECOND, time.process_time() + seconds
    in_time = True
    while in_time:
        kernels.shuffle(table)
        work -= _WORK_PER_CLIMB + len(unshuffled) * swap_work + puzzle.pairs // 8
        total, going = 0, True
        while going and in_time:
            tried = kernels.climb(table, swaps, int(strict), goal, allowance)
            total, work = total + tried, work - tried * swap_work
            score, refused, idle = table.progress.tolist()
            stuck = score < goal and refused == len(swaps)
            going = score < goal and not stuck and idle < _PATIENCE * len(swaps)
            in_time = work > 0 and time.process_time() < deadline
        yield Climb(tuple(unshuffled[index] for index in table.order.tolist()), score, stuck, total)
