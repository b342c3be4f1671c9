"""Compiled scoring, shuffling and swapping of a deck's order."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engines.compiled import Integers, inlined, kernel
from engines.perfect.puzzle import Puzzle
from engines.simulation.generator import draw_below

# Indexes that cannot be negative spare numba a check on every look-up.
Indexes = NDArray[np.uint32]

# The entries of `Table.progress`.
SCORE, REFUSED, IDLE = range(3)
# The pair of a rank with itself, or with the blank beyond either end of the deck. Its count
# starts so high that it never reaches zero, so the loops need no test for it.
_NO_PAIR = 0
_PLENTY = 1 << 40
_POSITION_BITS = 16


class Table(NamedTuple):
    """One order of the deck, and the counts that score it."""

    # The unshuffled deck's cards, by index, in their present order.
    order: Indexes
    # Their ranks, numbered from 0, between `reach` blanks at each end.
    line: Indexes
    reach: int
    # The number of each two ranks' pair, and in how many places each pair meets.
    pair_of: Indexes
    meetings: Integers
    # The score, the swaps refused since one was kept, and those tried since the score rose.
    progress: Integers
    random_state: NDArray[np.uint64]


def lay_table(puzzle: Puzzle, random_state: np.uint64) -> Table:
    """Return the unshuffled deck, not yet scored."""
    number = {rank: index for index, rank in enumerate(puzzle.copies)}
    blanks = [len(number)] * puzzle.reach
    line = [*blanks, *(number[card.rank] for card in puzzle.deck.in_order()), *blanks]
    pair_of = np.full((len(number) + 1, len(number) + 1), _NO_PAIR, np.uint32)
    low, high = np.triu_indices(len(number), 1)
    pair_of[low, high] = pair_of[high, low] = np.arange(1, puzzle.pairs + 1)
    return Table(
        order=np.arange(puzzle.deck.size, dtype=np.uint32),
        line=np.array(line, np.uint32),
        reach=puzzle.reach,
        pair_of=pair_of,
        meetings=np.zeros(puzzle.pairs + 1, np.int64),
        progress=np.zeros(3, np.int64),
        random_state=np.array([random_state]),
    )


def every_swap(deck_size: int) -> Indexes:
    """Return each two positions once, the first in the high bits."""
    first, second = np.triu_indices(deck_size, 1)
    swaps: Indexes = (first << _POSITION_BITS | second).astype(np.uint32)
    return swaps


@kernel
def shuffle(table: Table) -> None:
    """Shuffle the cards, and score them from nothing."""
    order, line, reach, pair_of, meetings, progress, random_state = table
    state = random_state[0]
    for last in range(len(order) - 1, 0, -1):
        state, pick = draw_below(state, last + 1)
        order[last], order[pick] = order[pick], order[last]
        line[reach + last], line[reach + pick] = line[reach + pick], line[reach + last]
    random_state[0] = state
    meetings[:] = 0
    meetings[_NO_PAIR] = _PLENTY
    score = 0
    for gap in range(1, reach + 1):
        for here in range(reach, reach + len(order) - gap):
            pair = pair_of[line[np.uint32(here)], line[np.uint32(here + gap)]]
            score += meetings[pair] == 0
            meetings[pair] += 1
    progress[SCORE], progress[REFUSED], progress[IDLE] = score, 0, 0


@kernel
def score_shuffles(table: Table, trials: int, histogram: Integers, best_order: Indexes) -> None:
    """Count the scores of fresh shuffles, and keep the first order with the highest."""
    best = -1
    for _ in range(trials):
        shuffle(table)
        score = table.progress[SCORE]
        histogram[score] += 1
        if score > best:
            best = score
            for position in range(len(best_order)):
                best_order[position] = table.order[position]


@inlined
def _put(
    line: Indexes, reach: int, pair_of: Indexes, meetings: Integers, position: int, rank: int
) -> int:
    """Change the rank at one position, and return the change in score. Only neighbours matter."""
    here = reach + position
    old = line[np.uint32(here)]
    line[np.uint32(here)] = rank
    change = 0
    for gap in range(1, reach + 1):
        for neighbour in (line[np.uint32(here - gap)], line[np.uint32(here + gap)]):
            lost, won = pair_of[old, neighbour], pair_of[rank, neighbour]
            meetings[lost] -= 1
            change -= meetings[lost] == 0
            change += meetings[won] == 0
            meetings[won] += 1
    return change


@kernel
def climb(table: Table, swaps: Indexes, least_gain: int, goal: int, allowance: int) -> int:
    """Try random swaps, keeping those that gain enough, and return how many were tried.

    A refused swap moves to the front of `swaps` and is not drawn again until the deck changes.
    So each acceptable swap is as likely as any other, and running out proves the climb stuck.
    """
    order, line, reach, pair_of, meetings, progress, random_state = table
    score, refused, idle = progress[SCORE], progress[REFUSED], progress[IDLE]
    state = random_state[0]
    tried = 0
    while score < goal and refused < len(swaps) and tried < allowance:
        state, pick = draw_below(state, len(swaps) - refused)
        swap = swaps[refused + pick]
        swaps[refused + pick], swaps[refused] = swaps[refused], swap
        tried, refused, idle = tried + 1, refused + 1, idle + 1
        first, second = swap >> _POSITION_BITS, swap & ((1 << _POSITION_BITS) - 1)
        first_rank, second_rank = line[reach + first], line[reach + second]
        if first_rank == second_rank:
            continue
        gain = _put(line, reach, pair_of, meetings, first, second_rank)
        gain += _put(line, reach, pair_of, meetings, second, first_rank)
        if gain < least_gain:
            _put(line, reach, pair_of, meetings, second, second_rank)
            _put(line, reach, pair_of, meetings, first, first_rank)
            continue
        order[first], order[second] = order[second], order[first]
        score, refused, idle = score + gain, 0, 0 if gain else idle
    progress[SCORE], progress[REFUSED], progress[IDLE] = score, refused, idle
    random_state[0] = state
    return tried
