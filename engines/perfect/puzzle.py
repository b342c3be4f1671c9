"""What makes a deck perfect, and what counting alone says about it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from math import comb

from engines.cards.card import JOKER, NO_RANK, Card, rank_name
from engines.cards.deck import Deck
from engines.errors import InputError
from engines.words import counted

RankPair = tuple[int, int]


@dataclass(frozen=True)
class Puzzle:
    """Order the deck so that each two ranks meet, with at most `between` cards between them.

    An order's score is the number of pairs of ranks that meet. Jokers are a rank.
    """

    deck: Deck
    between: int = 1

    def __post_init__(self) -> None:
        if self.between < 0:
            raise InputError("The number of cards between cannot be negative. Try between:1.")
        if NO_RANK in self.copies or len(self.copies) < 2:
            lack = "has no ranks" if NO_RANK in self.copies else "has only one rank"
            raise InputError(
                f"A perfect deck brings every two ranks together, and this deck {lack}. "
                "Try a deck such as standard, euchre or 10 ranks x 4 suits."
            )

    @cached_property
    def copies(self) -> Mapping[int, int]:
        """How many cards each rank has, from the ace up and jokers last."""
        copies = Counter(card.rank for card in self.deck.in_order())
        return {rank: copies[rank] for rank in sorted(copies, key=lambda r: (r == JOKER, r))}

    @property
    def reach(self) -> int:
        """The most that the positions of two cards which meet can differ by."""
        return min(self.between + 1, self.deck.size - 1)

    @property
    def pairs(self) -> int:
        """The score of a perfect deck."""
        return comb(len(self.copies), 2)

    @property
    def places(self) -> int:
        """How many pairs of positions are close enough: `size - d` lie exactly `d` apart."""
        return self.reach * self.deck.size - comb(self.reach + 1, 2)

    @property
    def nearness(self) -> str:
        if not self.between:
            return "side by side"
        return f"with at most {counted(self.between, 'card')} between"

    @property
    def reading(self) -> str:
        return (
            f"each of the {self.pairs:,} pairs of different ranks somewhere {self.nearness} "
            f"({self.deck.name}, {self.deck.size:,} cards)"
        )

    @property
    def ceiling(self) -> int:
        """A score that no order can beat.

        Each place serves one pair. Each rank meets no more ranks than its cards have neighbours,
        and adding that up over the ranks counts every pair twice.
        """
        partners = (min(len(self.copies) - 1, self._neighbours(rank)) for rank in self.copies)
        return min(self.places, sum(partners) // 2)

    @property
    def obstacle(self) -> str | None:
        """Why no perfect deck exists, if counting shows it. None does not promise that one does."""
        if self.places < self.pairs:
            return (
                f"{self.deck.size:,} cards have only {self.places:,} places for two cards "
                f"{self.nearness}, and there are {self.pairs:,} pairs of ranks."
            )
        scarcest = min(self.copies, key=self._neighbours)
        if self._neighbours(scarcest) < len(self.copies) - 1:
            copies = self.copies[scarcest]
            return (
                f"The rank {rank_name(scarcest)} has {counted(copies, 'card')}, "
                f"with at most {self._neighbours(scarcest):,} neighbours in all, "
                f"and must meet {len(self.copies) - 1:,} other ranks."
            )
        return None

    def _neighbours(self, rank: int) -> int:
        return 2 * self.reach * self.copies[rank]

    def missing(self, cards: Sequence[Card]) -> list[RankPair]:
        """Return the pairs of ranks that never meet in this order of the deck."""
        ranks = [card.rank for card in cards]
        near: dict[int, set[int]] = {rank: set() for rank in self.copies}
        for position, rank in enumerate(ranks):
            near[rank].update(ranks[max(0, position - self.reach) : position + self.reach + 1])
        return [(one, other) for one, other in combinations(near, 2) if other not in near[one]]
