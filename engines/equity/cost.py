"""Forecasts of how long a spot takes, made before any work is done and without numba."""

from collections import defaultdict
from math import comb, prod

from engines.equity.masks import RANKS, SUITS, in_suit, ranks_in
from engines.equity.ranges import Range
from engines.equity.spot import Spot

# Seconds on a slow core, by the number of cards to come: for one choice of a group from each
# player, and for one holding. The first grows with the number of players.
_GROUPS_SECONDS = {5: 8e-6, 2: 0.6e-6, 1: 0.3e-6, 0: 0.2e-6}
_HOLDING_SECONDS = {5: 19e-6, 2: 1.2e-6, 1: 0.4e-6, 0: 0.15e-6}
# For each hand of each lineup.
_HAND_SECONDS = 9e-9
_CALL_SECONDS = 50e-6

# A simulation: drawing a card or a hand, a hand by its weight, and valuing two hole cards.
_DRAW_SECONDS = 30e-9
_WEIGHTED_DRAW_SECONDS = 200e-9
_PAIR_SECONDS = 40e-9
_MOST_ATTEMPTS = 1_000


def counting_seconds(spot: Spot, *, negligible: float = 0) -> float:
    """Forecast the time of an exact count. Below `negligible`, a rough upper bound will do."""
    lineups = prod([len(held.hands) for held in spot.ranges])
    per_groups = _GROUPS_SECONDS[spot.to_come] * (2 + len(spot.ranges))
    per_holding = _HOLDING_SECONDS[spot.to_come]
    dealing = _CALL_SECONDS + lineups * len(spot.ranges) * _HAND_SECONDS
    at_most = dealing + lineups * (per_groups + SUITS * per_holding)
    if at_most < negligible:
        return at_most
    groups = prod(len(set(map(ranks_in, held.hands))) for held in spot.ranges)
    holdings = min(SUITS * lineups, _holdings(spot))
    return dealing + groups * per_groups + holdings * per_holding


def _holdings(spot: Spot) -> int:
    """Bound the holdings: suits with the same known cards share theirs."""
    twins = defaultdict(list)
    for suit in range(SUITS):
        shown = in_suit(spot.board, suit)
        if shown.bit_count() + spot.to_come >= 3:
            twins[shown, in_suit(spot.dead, suit)].append(suit)
    return sum(
        prod(
            len({(ranks_in(hand), in_suit(hand, suit)) for hand in held.hands for suit in suits})
            for held in spot.ranges
        )
        for suits in twins.values()
    )


def takes_any_cards(held: Range, spot: Spot) -> bool:
    """Whether every two unseen cards are equally likely, so that no other range can block it."""
    is_whole = len(held.hands) == comb(spot.unseen.bit_count(), 2)
    return is_whole and not held.is_hand and max(held.weights) == 1


def attempts_allowed(spot: Spot) -> int:
    """Return a generous number of attempts for dealing one lineup with no card twice.

    A hand's two cards are taken to be free independently, each as likely as the ranges before
    it have left it. The forecast sets the time allowed, and has no bearing on what is dealt.
    """
    used = [0.0] * (SUITS * RANKS)
    success = 1.0
    for held in spot.ranges:
        if not (held.is_hand or takes_any_cards(held, spot)):
            shares = _card_shares(held)
            success *= sum(share / 2 * max(0, 1 - used[card]) for card, share in shares) ** 2
            for card, share in shares:
                used[card] += share
    return round(3 / max(success, 3 / _MOST_ATTEMPTS))


def trial_seconds(spot: Spot) -> float:
    """Forecast one trial cautiously. A failed attempt stops at its first clash."""
    players = len(spot.ranges)
    pairs = comb(spot.game.hole_cards, 2)
    draws = spot.to_come + 2 * players + attempts_allowed(spot) * min(players, 4) // 2
    is_weighted = any(max(held.weights) > 1 for held in spot.ranges)
    per_draw = _WEIGHTED_DRAW_SECONDS if is_weighted else _DRAW_SECONDS
    return draws * per_draw + players * pairs * _PAIR_SECONDS


def _card_shares(held: Range) -> list[tuple[int, float]]:
    """Return the chance that each card is in the hand."""
    weights: defaultdict[int, int] = defaultdict(int)
    for hand, weight in zip(held.hands, held.weights, strict=True):
        weights[hand.bit_length() - 1] += weight
        weights[(hand & -hand).bit_length() - 1] += weight
    total = sum(held.weights)
    return [(card, weight / total) for card, weight in weights.items()]
