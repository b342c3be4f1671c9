"""Exact equity: plans the count, keeps it within 64 bits, and divides once."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from math import lcm, prod

import numpy as np

from engines import limits
from engines.equity.clashes import check_coexistence, clash
from engines.equity.cost import counting_seconds
from engines.equity.counting import count_showdowns
from engines.equity.masks import RANKS, SUITS
from engines.equity.ranges import Range
from engines.equity.spot import Spot
from engines.equity.tables import TABLES
from engines.errors import OutOfReach
from engines.question import Answer

_LARGEST_COUNT = 2**63 - 1
_ALL_CARDS = (1 << SUITS * RANKS) - 1


def count_equity(spot: Spot, *, seconds: float = limits.JOB_SECONDS / 2) -> Answer:
    """Count every showdown, or raise OutOfReach if that is forecast to take over `seconds`.

    Each lineup counts as the product of its hands' weights, with each of its runouts.
    """
    players = len(spot.ranges)
    shares = [0] * players**2
    lineups = 0
    for weight, part in _plan(spot, seconds):
        counted, dealt = _count(part)
        shares = [share + weight * more for share, more in zip(shares, counted, strict=True)]
        lineups += dealt
    if not lineups:
        check_coexistence(spot.ranges)
        raise clash(spot.ranges)
    details = {"boards": Fraction(spot.runouts), "lineups": Fraction(lineups)}
    return Answer(_values(shares, players), details=details)


def _plan(spot: Spot, seconds: float) -> list[tuple[int, Spot]]:
    """Return weighted parts that add up to the spot, each with a total that fits in 64 bits."""
    ready, waiting = [], [(1, spot, counting_seconds(spot))]
    forecast = waiting[0][2]
    while waiting:
        if forecast > seconds:
            check_coexistence(spot.ranges)
            raise OutOfReach
        weight, part, part_seconds = waiting.pop()
        if prod([sum(held.weights) for held in part.ranges]) * part.runouts <= _LARGEST_COUNT:
            ready.append((weight, part))
            continue
        forecast -= part_seconds
        for level, smaller in _by_weight(part):
            waiting.append((weight * level, smaller, counting_seconds(smaller)))
            forecast += waiting[-1][2]
    return ready


def _by_weight(spot: Spot) -> list[tuple[int, Spot]]:
    """Split the range with the largest weights into one unweighted range for each weight."""
    seat = max(range(len(spot.ranges)), key=lambda seat: max(spot.ranges[seat].weights))
    before, (held, *after) = spot.ranges[:seat], spot.ranges[seat:]
    levels: defaultdict[int, dict[int, int]] = defaultdict(dict)
    for hand, weight in zip(held.hands, held.weights, strict=True):
        levels[weight][hand] = 1
    return [
        (weight, replace(spot, ranges=(*before, Range.of(hands), *after)))
        for weight, hands in levels.items()
    ]


def _count(spot: Spot) -> tuple[list[int], int]:
    hands: list[int] = []
    weights: list[int] = []
    starts, lineups = [0], 1
    for held in spot.ranges:
        hands += held.hands
        weights += held.weights
        starts.append(len(hands))
        lineups *= len(held.hands)
    shares, dealt = count_showdowns(
        TABLES[spot.game],
        np.array(hands, np.int64),
        np.array(weights, np.int64),
        np.array(starts, np.int64),
        spot.board,
        spot.board | spot.dead | _ALL_CARDS & ~spot.game.cards,
        # In a suit, a player with a range holds one card, the other, both or neither.
        SUITS * min(lineups, 4 ** len(spot.ranges)),
    )
    return shares.ravel().tolist(), dealt


def _values(shares: list[int], players: int) -> dict[str, Fraction]:
    """Turn each player's counts, by the number of winners, into chances."""
    pot = lcm(*range(1, players + 1))
    portions = [pot // winners for winners in range(1, players + 1)]
    rows = [shares[start : start + players] for start in range(0, len(shares), players)]
    takings = [sum(map(int.__mul__, row, portions)) for row in rows]
    all_pots = sum(takings)
    showdowns = all_pots // pot
    values = {}
    for seat, row in enumerate(rows, 1):
        values[f"equity_{seat}"] = Fraction(takings[seat - 1], all_pots)
        values[f"win_{seat}"] = Fraction(row[0], showdowns)
        values[f"tie_{seat}"] = Fraction(sum(row) - row[0], showdowns)
    return values
