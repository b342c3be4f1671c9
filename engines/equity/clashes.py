"""Finds ranges that cannot all be dealt at once."""

from collections.abc import Sequence
from functools import reduce
from itertools import compress
from operator import or_

from engines.equity.masks import RANKS, SUITS
from engines.equity.ranges import Range
from engines.errors import InputError

# The search tries at most this many hands, in some 50 ms.
_MOST_STEPS = 500_000


def check_coexistence(ranges: Sequence[Range]) -> None:
    """Refuse ranges, and name them, if there is a quick proof that they have no lineup."""
    _check_supply(ranges)
    _search(ranges)


def _check_supply(ranges: Sequence[Range]) -> None:
    """Five ranges that each need an ace clash, though a search would take long to show it."""
    cards_of = [reduce(or_, held.hands) for held in ranges]
    in_play = reduce(or_, cards_of)
    one_rank = sum(1 << RANKS * suit for suit in range(SUITS))
    for supply in (*(in_play & one_rank << height for height in range(RANKS)), *cards_of):
        needs = [min((hand & supply).bit_count() for hand in held.hands) for held in ranges]
        if sum(needs) > supply.bit_count():
            raise clash(list(compress(ranges, needs)))


def _search(ranges: Sequence[Range]) -> None:
    seats = sorted(range(len(ranges)), key=lambda seat: len(ranges[seat].hands))
    tried: set[int] = set()
    steps = deepest = 0

    def may_fit(depth: int, used: int) -> bool:
        nonlocal steps, deepest
        if depth == len(seats) or steps > _MOST_STEPS:
            return True
        if used in tried:
            return False
        tried.add(used)
        hands = ranges[seats[depth]].hands
        steps, deepest = steps + len(hands), max(deepest, depth)
        return any(may_fit(depth + 1, used | hand) for hand in hands if not hand & used)

    if not may_fit(0, 0):
        raise clash([ranges[seat] for seat in sorted(seats[: deepest + 1])])


def clash(ranges: Sequence[Range]) -> InputError:
    *others, last = [held.short_name for held in ranges]
    return InputError(
        f"{', '.join(others)} and {last} cannot coexist: there is no way to deal them together"
        " without using a card twice. Widen a range, or leave a player out."
    )
