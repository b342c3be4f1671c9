"""Deals showdowns at random.

Every range draws a hand by its weights, and if any two share a card, all draw again. Redrawing
only the later hand would favour earlier hands that block much of its range. The exception is a
range that takes any cards: whatever the others hold, it has as many hands left, so it draws last
and by itself.
"""

from itertools import accumulate
from typing import NamedTuple

import numpy as np

from engines.compiled import Integers, inlined, kernel
from engines.equity.cost import attempts_allowed, takes_any_cards
from engines.equity.lookup import ANY_SUIT, bag_of, bits_in, hand_rows, suit_heights
from engines.equity.masks import BOARD_CARDS, RANKS, SUITS
from engines.equity.spot import Spot
from engines.equity.tables import TABLES, Shorts, Tables
from engines.question import Tally
from engines.simulation.generator import block_state, draw_below

# So that even a block of one trial is all but sure to find its lineup.
_SPARE_ATTEMPTS = 10_000


class _Seats(NamedTuple):
    """The players in the order in which they draw, with their hands end to end."""

    players: Integers
    hands: Integers
    # Each hand's weight, added to those before it in its range.
    running_weights: Integers
    starts: Integers
    # The players from here on take any cards.
    first_free: int


def sample_showdowns(spot: Spot, *, seed: int, block: int, trials: int) -> Tally:
    """Tally the winners, a bit for each player. Trials left without a lineup count as 0."""
    free = [takes_any_cards(held, spot) for held in spot.ranges]
    players = sorted(range(len(free)), key=free.__getitem__)
    ranges = [spot.ranges[player] for player in players]
    seats = _Seats(
        np.array(players, np.int64),
        np.array([hand for held in ranges for hand in held.hands], np.int64),
        np.array([total for held in ranges for total in accumulate(held.weights)], np.int64),
        np.array([0, *accumulate(len(held.hands) for held in ranges)], np.int64),
        free.count(False),
    )
    unseen = spot.unseen
    counts = _sample(
        TABLES[spot.game],
        seats,
        np.array([card for card in range(SUITS * RANKS) if unseen >> card & 1], np.int64),
        spot.board,
        block_state(seed=seed, block=block),
        trials,
        trials * attempts_allowed(spot) + _SPARE_ATTEMPTS,
    )
    return Tally({winners: count for winners, count in enumerate(counts.tolist()) if count})


@kernel
def _sample(
    tables: Tables,
    seats: _Seats,
    unseen: Integers,
    shown: int,
    state: np.uint64,
    trials: int,
    attempts: int,
) -> Integers:
    players, hands, running_weights, starts, first_free = seats
    rows, grown = hand_rows(hands), tables.grown
    shown_bag, shown_cards = bag_of(grown, shown), bits_in(shown)
    lineup = np.zeros(len(players), np.int64)
    counts = np.zeros(1 << len(players), np.int64)
    while trials and attempts:
        attempts -= 1
        used = seat = 0
        while seat < len(players):
            state, hand = _draw_hand(state, running_weights, starts[seat], starts[seat + 1])
            if not hands[hand] & used:
                lineup[players[seat]] = hand
                used, seat = used | hands[hand], seat + 1
            elif seat < first_free:
                break
        if seat < len(players):
            continue
        board, bag, size = shown, shown_bag, shown_cards
        while size < BOARD_CARDS:
            state, index = draw_below(state, len(unseen))
            card = unseen[index]
            if not (used | board) >> card & 1:
                board, bag, size = board | 1 << card, grown[size, bag, card % RANKS], size + 1
        counts[_winners(tables, rows, lineup, board, bag)] += 1
        trials -= 1
    counts[0] = trials
    return counts


@inlined
def _draw_hand(
    state: np.uint64, running_weights: Integers, first: int, stop: int
) -> tuple[np.uint64, int]:
    last = stop - 1
    if first == last:
        return state, first
    state, point = draw_below(state, running_weights[last])
    if running_weights[last] == stop - first:
        return state, first + point
    while first < last:
        middle = (first + last) // 2
        first, last = (first, middle) if point < running_weights[middle] else (middle + 1, last)
    return state, first


@inlined
def _winners(tables: Tables, rows: Shorts, lineup: Integers, board: int, bag: int) -> int:
    # Subsets are in order of size, so the last is of the only suit that could make a flush.
    subset = flush_suit = 0
    for suit in range(SUITS):
        shown = tables.subset_of[suit_heights(board, suit)]
        subset, flush_suit = max(subset, shown), suit if shown > subset else flush_suit
    best = winners = 0
    for player in range(len(lineup)):
        hand, value = lineup[player], 0
        for pair in range(rows.shape[2]):
            plain = tables.plain[rows[hand, ANY_SUIT, pair], bag]
            value = max(value, plain, tables.flush[rows[hand, flush_suit, pair], subset])
        winners = winners * (best >= value) | (value >= best) << player
        best = max(best, value)
    return winners
