"""How likely each card and each tag is to show in an opening hand."""

from fractions import Fraction
from math import comb

from engines.cards.deck import Deck
from engines.cards.names import deck_labels


def opening_chances(deck: Deck) -> dict[int, Fraction]:
    """Map the size of each name and tag to the chance of at least one such card in the hand.

    Every hand is equally likely, and those that miss are the hands made of the other cards.
    """
    hands = comb(deck.size, deck.opening_hand)
    sizes = {deck.count(label.cards) for label in deck_labels(deck)}
    return {size: 1 - Fraction(comb(deck.size - size, deck.opening_hand), hands) for size in sizes}
