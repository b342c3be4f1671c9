"""Watchers: each follows one leaf of a question as the cards of its place are turned over.

`see` returns the watcher's new memory, or None once it has nothing more to say, and the points
gained. Points are given as early as they are certain, which is what lets a walk stop early.
"""

from collections.abc import Hashable
from typing import Generic, NamedTuple, TypeVar

from engines.cards.card import Attribute
from engines.errors import OutOfReach
from engines.measures.pack import Stock
from engines.measures.rules import AtLeast
from engines.measures.terms import UNBOUNDED, Leaf, Neighbours, Placed, Race, Run, Score

_Memory = TypeVar("_Memory", bound=Hashable)


class Turned(NamedTuple):
    """A card as a walk sees it, where ranks or suits may be nameless: see `dealer`."""

    kind: int
    # It has the same nameless rank or suit as the card before it.
    repeats: bool
    # How many of that rank or suit were held or turned over before it.
    earlier: int


class Watcher(Generic[_Memory]):
    """`masks` are what it tells apart by name. It may lean on nameless ranks or suits instead."""

    memory: _Memory
    masks: tuple[int, ...]
    most = UNBOUNDED
    points_at_start = 0
    needs_repeats = False
    counts_earlier_up_to = 0

    def __init__(self, placed: Placed) -> None:
        self.start, self.stop = placed.start, placed.stop

    def see(self, memory: _Memory, card: Turned) -> tuple[_Memory | None, int]:
        raise NotImplementedError

    def finish(self, memory: _Memory) -> int:
        return 0


class _Neighbours(Watcher[tuple[int, int]]):
    """Remembers for how many more cards each group's latest card is within reach."""

    most = 1

    def __init__(self, placed: Placed, leaf: Neighbours) -> None:
        super().__init__(placed)
        self.memory, self.masks, self._leaf = (0, 0), leaf.groups, leaf

    def see(self, memory: tuple[int, int], card: Turned) -> tuple[tuple[int, int] | None, int]:
        is_first, is_second = (card.kind & group for group in self.masks)
        if (is_second and memory[0]) or (is_first and memory[1]):
            return None, 1
        distance = self._leaf.distance
        first = distance if is_first else max(0, memory[0] - 1)
        second = distance if is_second and self._leaf.either_way else max(0, memory[1] - 1)
        return (first, second), 0


class _Race(Watcher[tuple[int, int]]):
    """Remembers how many cards each group still needs."""

    most = 1

    def __init__(self, placed: Placed, leaf: Race) -> None:
        super().__init__(placed)
        self.memory, self.masks = leaf.goals, leaf.groups

    def see(self, memory: tuple[int, int], card: Turned) -> tuple[tuple[int, int] | None, int]:
        first = memory[0] - bool(card.kind & self.masks[0])
        second = memory[1] - bool(card.kind & self.masks[1])
        if second <= 0 or first <= 0:
            return None, int(second > 0)
        return (first, second), 0


class _Run(Watcher[tuple[int, int, int]]):
    """Remembers the current run's group and length, and the record."""

    def __init__(self, placed: Placed, leaf: Run, nameless: bool) -> None:
        super().__init__(placed)
        self.memory, self.needs_repeats = (0, 0, leaf.floor), nameless
        self.masks = (sum(leaf.groups),) if nameless else leaf.groups

    def see(self, memory: tuple[int, int, int], card: Turned) -> tuple[tuple[int, int, int], int]:
        previous, length, record = memory
        group = next((mask for mask in self.masks if card.kind & mask), 0)
        goes_on = group == previous and (card.repeats or not self.needs_repeats)
        length = 0 if not group else length + 1 if goes_on else 1
        return (group, length, max(record, length)), int(length > record)


class _Hand(Watcher[tuple[int, ...]]):
    """Remembers the count in each of a score's groups."""

    def __init__(self, placed: Placed, leaf: Score, stock: Stock) -> None:
        super().__init__(placed)
        self.masks, self._leaf = leaf.groups, leaf
        self._scores: dict[tuple[int, ...], int] = {}
        self.memory = _held_counts(placed, leaf, stock)
        self.points_at_start = self._score(self.memory) if leaf.rule.grows else 0

    def see(self, memory: tuple[int, ...], card: Turned) -> tuple[tuple[int, ...], int]:
        for index, group in enumerate(self.masks):
            if card.kind & group and memory[index] < self._leaf.rule.enough:
                after = (*memory[:index], memory[index] + 1, *memory[index + 1 :])
                grows = self._leaf.rule.grows
                return after, self._score(after) - self._score(memory) if grows else 0
        return memory, 0

    def finish(self, memory: tuple[int, ...]) -> int:
        return 0 if self._leaf.rule.grows else self._score(memory)

    def _score(self, counts: tuple[int, ...]) -> int:
        if counts not in self._scores:
            remaining = iter(counts)
            points = [
                worth * self._leaf.rule.score([next(remaining) for _ in chain])
                for chain, worth in self._leaf.worthy_chains()
            ]
            self._scores[counts] = max(points, default=0) if self._leaf.best_only else sum(points)
        return self._scores[counts]


class _NamelessGroups(Watcher[int]):
    """Counts the ranks or suits that reach a size, from the top, with no memory of its own."""

    def __init__(self, placed: Placed, leaf: Score, stock: Stock) -> None:
        super().__init__(placed)
        self.memory, self.masks = 0, (sum(leaf.groups),)
        self.counts_earlier_up_to = leaf.rule.enough
        self.points_at_start = leaf.rule.score(_held_counts(placed, leaf, stock))

    def see(self, memory: int, card: Turned) -> tuple[int, int]:
        reached = card.kind & self.masks[0] and card.earlier + 1 == self.counts_earlier_up_to
        return 0, int(bool(reached))


def can_be_nameless(placed: Placed, leaf: Leaf) -> Attribute | None:
    """Return the attribute that a leaf can follow without knowing which value is which."""
    if isinstance(leaf, Run):
        return leaf.attribute
    if isinstance(leaf, Score) and isinstance(leaf.rule, AtLeast) and placed.with_held:
        return leaf.attribute
    return None


def watcher_for(
    placed: Placed, leaf: Leaf, stock: Stock, nameless: Attribute | None
) -> _Neighbours | _Race | _Run | _Hand | _NamelessGroups:
    is_nameless = nameless is not None and can_be_nameless(placed, leaf) is nameless
    match leaf:
        case Neighbours():
            return _Neighbours(placed, leaf)
        case Race():
            return _Race(placed, leaf)
        case Run():
            return _Run(placed, leaf, is_nameless)
        case Score():
            return (_NamelessGroups if is_nameless else _Hand)(placed, leaf, stock)
        case _:
            # Matches name every rank at every position, so nothing would ever merge.
            raise OutOfReach


def _held_counts(placed: Placed, leaf: Score, stock: Stock) -> tuple[int, ...]:
    held = (stock.held.count(group) if placed.with_held else 0 for group in leaf.groups)
    return tuple(min(count, leaf.rule.enough) for count in held)
