"""Rules: how a hand is scored from its counts in a chain of groups, such as the ranks in order.

A rule reads one count at a time and remembers a small whole number, which starts at 0. That is
all that the sweep, the walk and the simulation need, so a new countable is one class here and
one line in `lowering`.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from engines.limits import DECK_CARDS

STRAIGHT_LENGTH = 5


@dataclass(frozen=True, slots=True)
class Rule:
    # One more card never lowers the score.
    grows: ClassVar[bool] = True

    @property
    def enough(self) -> int:
        """The count past which more cards in a group change nothing."""
        return DECK_CARDS

    def step(self, memory: int, count: int) -> tuple[int, int]:
        """Return the new memory and the points gained by the next group's count."""
        raise NotImplementedError

    def finish(self, memory: int) -> int:
        """Return the points gained at the end of the chain."""
        return 0

    def score(self, counts: Iterable[int]) -> int:
        memory = total = 0
        for count in counts:
            memory, gain = self.step(memory, count)
            total += gain
        return total + self.finish(memory)


@dataclass(frozen=True, slots=True)
class EachCard(Rule):
    """A point for every card."""

    def step(self, memory: int, count: int) -> tuple[int, int]:
        return 0, count


@dataclass(frozen=True, slots=True)
class AtLeast(Rule):
    """A point for each group with this many cards or more."""

    cards: int

    @property
    def enough(self) -> int:
        return self.cards

    def step(self, memory: int, count: int) -> tuple[int, int]:
        return 0, int(count >= self.cards)


@dataclass(frozen=True, slots=True)
class Exactly(Rule):
    """A point for each group with just this many cards."""

    cards: int
    grows: ClassVar[bool] = False

    @property
    def enough(self) -> int:
        return self.cards + 1

    def step(self, memory: int, count: int) -> tuple[int, int]:
        return 0, int(count == self.cards)


@dataclass(frozen=True, slots=True)
class Complete(Rule):
    """A point if no group is empty. Remembers whether one was."""

    @property
    def enough(self) -> int:
        return 1

    def step(self, memory: int, count: int) -> tuple[int, int]:
        return int(memory or not count), 0

    def finish(self, memory: int) -> int:
        return 1 - memory


@dataclass(frozen=True, slots=True)
class FiveRunning(Rule):
    """A point for each five groups in a row with a card. Remembers the run so far."""

    @property
    def enough(self) -> int:
        return 1

    def step(self, memory: int, count: int) -> tuple[int, int]:
        run = memory + 1 if count else 0
        return min(run, STRAIGHT_LENGTH - 1), int(run == STRAIGHT_LENGTH)


@dataclass(frozen=True, slots=True)
class NeighbourGaps(Rule):
    """The differences between neighbouring counts. Remembers the last count, plus one."""

    grows: ClassVar[bool] = False

    def step(self, memory: int, count: int) -> tuple[int, int]:
        return count + 1, abs(count + 1 - memory) if memory else 0


@dataclass(frozen=True, slots=True)
class NeighbourPairs(Rule):
    """The smaller of each two neighbouring counts. Remembers the last count."""

    def step(self, memory: int, count: int) -> tuple[int, int]:
        return count, min(memory, count)
