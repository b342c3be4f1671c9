"""The kinds of poker, and how their rules differ."""

from enum import Enum
from functools import cached_property

from engines.cards.card import ACE, KING
from engines.cards.deck import STANDARD, Deck, playing_deck
from engines.equity.masks import mask_of


class Game(Enum):
    """In Omaha a hand is exactly two hole cards and three of the board; elsewhere, any five."""

    HOLDEM = "holdem"
    SHORT = "short"
    OMAHA = "omaha"

    @property
    def words(self) -> str:
        return {"holdem": "hold'em", "short": "short-deck hold'em", "omaha": "Omaha"}[self.value]

    @property
    def hole_cards(self) -> int:
        return 4 if self is Game.OMAHA else 2

    @cached_property
    def deck(self) -> Deck:
        if self is Game.SHORT:
            return playing_deck("short", ranks=(ACE, *range(6, KING + 1)))
        return STANDARD

    @cached_property
    def cards(self) -> int:
        """The deck as a mask."""
        return mask_of(self.deck.copies)
