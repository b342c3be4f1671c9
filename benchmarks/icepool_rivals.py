"""The benchmark's questions, written for icepool as its documentation advises.

Each deck has only the outcomes that its question tells apart, built-in evaluations are used where
there is one, states are kept small, and hopeless ones are dropped with `Reroll`.
"""

from collections.abc import Callable, Hashable
from fractions import Fraction
from math import factorial
from typing import Any

import icepool
from icepool import Deck, MultisetEvaluator, Order, Reroll, UnsupportedOrder

Step = Callable[..., Hashable]
RANKS, SUITS = range(1, 14), range(4)
BRIDGE_DEALS = factorial(52) // factorial(13) ** 4


def clear_caches() -> None:
    icepool.math.comb_row_cache.clear()
    for evaluator in vars(icepool.evaluator).values():
        if isinstance(evaluator, MultisetEvaluator):
            vars(evaluator).pop("_cache", None)


def _chance(deal: Any, start: Hashable, step: Step, met: Callable[[Any], bool]) -> Fraction:
    class Evaluator(MultisetEvaluator):  # type: ignore[misc]
        def initial_state(self, order: Any, *_: object) -> Hashable:
            if order != Order.Ascending:
                raise UnsupportedOrder
            return start

        def next_state(self, state: Hashable, order: Any, outcome: Any, *counts: Any) -> Hashable:
            return step(state, outcome, *counts)

        def final_outcome(self, state: Hashable, *_: object) -> bool:
            return met(state)

    # Rerolled deals leave the die, so the share is taken of all deals.
    deals = deal.denominator() if isinstance(deal, icepool.Deal) else BRIDGE_DEALS
    return Fraction(Evaluator()(deal).quantity(True), deals)


def _at_least(die: Any, value: int) -> Fraction:
    return Fraction(die.quantity(">=", value), die.denominator())


def two_aces() -> Fraction:
    return _at_least(Deck({1: 4, 0: 48}).deal(5).sum(), 2)


def high_card_points() -> Fraction:
    points = Deck({0: 36, 1: 4, 2: 4, 3: 4, 4: 4}).deal(13).sum()
    return Fraction(points.quantity(10), points.denominator())


def three_of_a_kind() -> Fraction:
    return _at_least(Deck(RANKS, times=4).deal(7).largest_count(), 3)


def shape() -> Fraction:
    lengths = Deck(SUITS, times=13).deal(13).all_counts()
    return Fraction(lengths.quantity((4, 4, 3, 2)), lengths.denominator())


def _cards(size: int) -> Any:
    return Deck([(rank, suit) for rank in RANKS for suit in SUITS]).deal(size)


def _suit_added(lengths: tuple[int, ...], suit: int, count: int) -> tuple[int, ...]:
    return (*lengths[:suit], lengths[suit] + count, *lengths[suit + 1 :])


def exactly_a_straight() -> Fraction:
    # Seven cards that hold a straight have no room for a full house or quads.
    def step(state: Any, card: tuple[int, int], count: int) -> Hashable:
        (run, ace, present, lengths), (rank, suit) = state, card
        lengths, present = _suit_added(lengths, suit, count), present or count
        if lengths[suit] == 5:
            return Reroll
        if suit < 3:
            return run, ace, present, lengths
        run = 5 if run == 5 else run + 1 if present else 0
        return run, run < 5 and (ace or (rank == 1 and present)), 0, lengths

    return _chance(_cards(7), (0, 0, 0, (0,) * 4), step, lambda s: s[0] + bool(s[1]) >= 5)


def flush_and_pair() -> Fraction:
    def step(state: Any, card: tuple[int, int], count: int) -> Hashable:
        (of_rank, lengths), (_, suit) = state, card
        lengths, of_rank = _suit_added(lengths, suit, count), min(2, of_rank + count)
        if sum(lengths) - max(lengths) > 2:
            return Reroll
        return 0 if suit == 3 and of_rank < 2 else of_rank, lengths

    return _chance(_cards(7), (0, (0,) * 4), step, lambda s: s[0] == 2 and max(s[1]) >= 5)


def four_parts() -> Fraction:
    needs = (3, 1, 1, 1, 0)
    deal = Deck(range(5), times=(24, 4, 4, 4, 24)).deal(10)
    return _chance(deal, True, lambda _, part, count: count >= needs[part] or Reroll, bool)


def ace_in_every_hand() -> Fraction:
    deal = Deck({0: 4, 1: 48}).deal([13] * 4)
    return _chance(deal, True, lambda _, other, counts: bool(other) or all(counts) or Reroll, bool)


def void_in_some_hand() -> Fraction:
    deal = Deck(SUITS, times=13).deal_groups((13, 4))
    return 1 - _chance(deal, True, lambda _, suit, counts: all(counts) or Reroll, bool)


def bumpiness(*, copies: int, cards: int, at_most: int) -> Fraction:
    def step(state: Any, rank: int, count: int) -> Hashable:
        total = 0 if rank == 1 else state[1] + abs(count - state[0])
        return Reroll if total > at_most else (count, total)

    return _chance(Deck(RANKS, times=copies).deal(cards), (0, 0), step, bool)


def full_suit() -> Fraction:
    def step(state: Any, card: int, count: int) -> Hashable:
        whole = state and count > 0
        if card % 13 < 12:
            return whole
        return Reroll if whole else True

    return 1 - _chance(Deck(range(52), times=2).deal(60), True, step, bool)
