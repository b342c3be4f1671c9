"""Kernels that deal ranges against each other, and merge the deals that count alike.

A *lineup* is one hand for each player, with no card twice. A *group* is a run of one player's
hands that have the same ranks. Among the lineups of one group from each player, a suit's flushes
depend only on who holds which cards of it. Each such *holding* is recorded once, with the weight
of all the lineups and suits that show it.
"""

from typing import NamedTuple

import numpy as np

from engines.compiled import Integers, inlined, kernel
from engines.equity.lookup import ANY_SUIT, suit_heights
from engines.equity.masks import RANKS, SUITS
from engines.equity.tables import Shorts

# A holding's key has these bits for each player, above those for the suit.
_PLAYER_BITS = 4
_SUIT_BITS = 2
# An odd number near 2**24 over the golden ratio, which spreads keys over the hash table.
_SPREAD = 10_368_889


class Field(NamedTuple):
    """All the players' hands, end to end."""

    hands: Integers
    weights: Integers
    # For each hand, where its group ends.
    group_ends: Integers
    # [hand, suit]: the hand's part of a holding's key.
    keys: Integers


class Holdings(NamedTuple):
    """A hash table of holdings. Each slot is 0, or one more than the number of a holding."""

    slots: Integers
    # [holding, one of the columns below]
    entries: Integers
    # [player, one of the columns below]: the state of the search before that player's hand.
    trail: Integers


# A holding's weight, suit, key and slot; then a lineup that shows it.
WEIGHT, SUIT, _KEY, _SLOT, LINEUP = range(5)
# The weight so far, the cards used, the hand being tried; then each suit's key so far.
_USED, _HAND, _KEYS = range(1, 4)


@kernel
def field_of(hands: Integers, weights: Integers, starts: Integers, rows: Shorts) -> Field:
    group_ends = np.zeros(len(hands), np.int64)
    keys = np.zeros((len(hands), SUITS), np.int64)
    for player in range(len(starts) - 1):
        end = starts[player + 1]
        for hand in range(end - 1, starts[player] - 1, -1):
            # Only hands of two cards come in ranges, and their one row tells their ranks.
            if hand + 1 < end and rows[hand, ANY_SUIT, 0] != rows[hand + 1, ANY_SUIT, 0]:
                end = hand + 1
            group_ends[hand] = end
            ranks = 0
            for suit in range(SUITS):
                ranks |= suit_heights(hands[hand], suit)
            bit = 1 << (_SUIT_BITS + _PLAYER_BITS * player)
            while ranks:
                for suit in range(SUITS):
                    if hands[hand] >> (RANKS * suit) & ranks & -ranks:
                        keys[hand, suit] |= bit
                ranks &= ranks - 1
                bit <<= 1
    return Field(hands, weights, group_ends, keys)


@kernel
def no_holdings(players: int, capacity: int) -> Holdings:
    slots = 4
    while slots < 2 * capacity:
        slots *= 2
    return Holdings(
        np.zeros(slots, np.int64),
        np.zeros((capacity, LINEUP + players), np.int64),
        np.zeros((players + 1, _KEYS + SUITS), np.int64),
    )


@inlined
def next_groups(groups: Integers, group_ends: Integers, starts: Integers) -> bool:
    """Turn the players' groups like an odometer. Return False once it has come full circle."""
    for player in range(len(groups)):
        groups[player] = group_ends[groups[player]]
        if groups[player] < starts[player + 1]:
            return True
        groups[player] = starts[player]
    return False


@kernel
def gather_holdings(
    field: Field, groups: Integers, twins: Integers, holdings: Holdings
) -> tuple[int, int, int]:
    """Deal every lineup of these groups. Return their number, weight and number of holdings.

    `twins` gives each suit the first suit that has the same known cards, or -1 if it cannot
    make a flush.
    """
    hands, weights, group_ends, keys = field
    slots, entries, trail = holdings
    players = len(groups)
    trail[0, WEIGHT], trail[0, _HAND] = 1, groups[0] - 1
    dealt = total = found = player = 0
    while player >= 0:
        trail[player, _HAND] += 1
        hand = trail[player, _HAND]
        if hand == group_ends[groups[player]]:
            player -= 1
        elif not hands[hand] & trail[player, _USED]:
            weight = trail[player, WEIGHT] * weights[hand]
            if player + 1 < players:
                trail[player + 1, WEIGHT] = weight
                trail[player + 1, _USED] = trail[player, _USED] | hands[hand]
                trail[player + 1, _HAND] = groups[player + 1] - 1
                for suit in range(SUITS):
                    trail[player + 1, _KEYS + suit] = trail[player, _KEYS + suit] | keys[hand, suit]
                player += 1
                continue
            dealt, total = dealt + 1, total + weight
            for suit in range(SUITS):
                if twins[suit] < 0:
                    continue
                key = trail[player, _KEYS + suit] | keys[hand, suit] | twins[suit]
                slot = _slot_for(key, slots, entries)
                if not slots[slot]:
                    entries[found, WEIGHT], entries[found, SUIT] = 0, suit
                    entries[found, _KEY], entries[found, _SLOT] = key, slot
                    for seat in range(players):
                        entries[found, LINEUP + seat] = trail[seat, _HAND]
                    found += 1
                    slots[slot] = found
                entries[slots[slot] - 1, WEIGHT] += weight
    for holding in range(found):
        slots[entries[holding, _SLOT]] = 0
    return dealt, total, found


@inlined
def _slot_for(key: int, slots: Integers, entries: Integers) -> int:
    """Return the slot that holds the key, or the free one where it belongs."""
    product = key * _SPREAD
    slot = (product >> 12 ^ product >> 30) & (len(slots) - 1)
    while slots[slot] and entries[slots[slot] - 1, _KEY] != key:
        slot = (slot + 1) & (len(slots) - 1)
    return slot
