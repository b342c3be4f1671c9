"""What is left of a question after some cards: its state in a walk.

Each card moves the watchers on, and every part that is settled is folded into its gate and
forgotten. Two beginnings of a deck that leave the same residue need not be told apart again.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

from engines.cards.card import Attribute
from engines.exact.walk.watchers import Turned, Watcher, can_be_nameless, watcher_for
from engines.measures.pack import Stock
from engines.measures.terms import UNBOUNDED, Gate, Placed, Term, leaves, placings


class _Watching(NamedTuple):
    watcher: Watcher[Any]
    memory: object


class _OpenGate(NamedTuple):
    """The unsettled parts must still add up to between `low` and `high`."""

    parts: tuple[_Part, ...]
    low: int
    high: int


_Part = _Watching | _OpenGate
# A part's residue, or None if it is settled, and the points that it has just given.
_Step = tuple[_Part | None, int]


class Residue(NamedTuple):
    measure: _Part | None
    value: int
    condition: _Part | None


class Reader:
    """Follows a measure, if there is one, and a condition that must hold for the deal to count."""

    def __init__(self, stock: Stock, measure: Placed | None, condition: Term) -> None:
        self._stock = stock
        self.watchers: list[Watcher[Any]] = []
        placed = [*placings(condition), *([measure] if measure else [])]
        found = {can_be_nameless(place, leaf) for place in placed for leaf in leaves(place)}
        # Ranks are the most numerous, so they gain the most from being nameless.
        self.nameless = next((attribute for attribute in Attribute if attribute in found), None)
        started = self._start(measure, None) if measure else (None, 0)
        self.first = _combined(started, 0, self._start(condition, None))

    def _start(self, term: Term, placed: Placed | None) -> _Step:
        if isinstance(term, Placed):
            return self._start(term.term, term)
        if isinstance(term, Gate):
            return _gate((self._start(part, placed) for part in term.parts), term.low, term.high)
        assert placed is not None
        watcher: Watcher[Any] = watcher_for(placed, term, self._stock, self.nameless)
        if not placed.size:
            return None, watcher.points_at_start + watcher.finish(watcher.memory)
        self.watchers.append(watcher)
        return _Watching(watcher, watcher.memory), watcher.points_at_start


def after(residue: Residue, card: Turned, position: int) -> Residue | int | None:
    """Return the new residue; or the value, once all is settled; or None if the condition fails."""
    measure = _advance(residue.measure, card, position) if residue.measure else (None, 0)
    condition = _advance(residue.condition, card, position) if residue.condition else (None, 1)
    return _combined(measure, residue.value, condition)


def _combined(measure: _Step, value: int, condition: _Step) -> Residue | int | None:
    if condition == (None, 0):
        return None
    if measure[0] is None and condition[0] is None:
        return value + measure[1]
    return Residue(measure[0], value + measure[1], condition[0])


def _advance(part: _Part, card: Turned, position: int) -> _Step:
    if isinstance(part, _OpenGate):
        return _gate([_advance(inner, card, position) for inner in part.parts], part.low, part.high)
    watcher = part.watcher
    if position < watcher.start:
        return part, 0
    memory, points = watcher.see(part.memory, card)
    if memory is None:
        return None, points
    if position + 1 == watcher.stop:
        return None, points + watcher.finish(memory)
    return _Watching(watcher, memory), points


def _gate(steps: Iterable[_Step], low: int, high: int) -> _Step:
    parts = []
    gained = possible = 0
    for part, points in steps:
        gained += points
        if part is not None:
            parts.append(part)
            possible += 1 if isinstance(part, _OpenGate) else part.watcher.most
    low = max(0, low - gained)
    high = high if high == UNBOUNDED else high - gained
    if high < 0 or possible < low:
        return None, 0
    if not low and (high == UNBOUNDED or possible <= high):
        return None, 1
    return _OpenGate(tuple(parts), low, high), 0
