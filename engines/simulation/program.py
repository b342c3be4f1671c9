"""Terms, written out as a program for `interpreter`."""

from collections.abc import Iterable

import numpy as np

from engines.cards.card import Card
from engines.compiled import Integers
from engines.measures.pack import Stock
from engines.measures.tables import rule_table
from engines.measures.terms import (
    Called,
    Gate,
    Leaf,
    Neighbours,
    Placed,
    Race,
    Run,
    Score,
    Term,
    Twinned,
    leaves,
    masks_of,
)
from engines.simulation import interpreter
from engines.simulation.interpreter import LABELS, NO_GROUP, SO_FAR, START, STOP

_ARGUMENT_COUNT = 4


class Program:
    """Holds what the code for some terms shares. Write all the code before using `constants`."""

    def __init__(self, stock: Stock, *terms: Term) -> None:
        self._stock = stock
        found = leaves(*terms)
        self._classes = stock.pack.classes(masks_of(found))
        # One class more than the deck has: a card that is in no group at all.
        self.blank = len(self._classes)
        self._constants: list[int] = []
        self._codes: dict[tuple[int, bool], Integers] = {}
        self._most_groups = max((len(leaf.groups) for leaf in found), default=0)
        self._lines = 0
        self._class_of = {
            stock.pack.cards[index]: number
            for number, mask in enumerate(self._classes)
            for index in _bits(mask)
        }

    def code(self, term: Term) -> Integers:
        code = self._written(term, with_held=True)
        self._lines = max(self._lines, len(code))
        return code

    def constants(self) -> Integers:
        return np.array(self._constants, np.int64)

    def scratch(self) -> Integers:
        return np.zeros(self._lines + self._most_groups + 2, np.int64)

    def unshuffled(self) -> Integers:
        copies = [self._stock.left.count(mask) for mask in self._classes]
        return np.repeat(np.arange(len(copies), dtype=np.int64), copies)

    def encode(self, cards: Iterable[Card]) -> Integers:
        return np.array([self._class_of[card] for card in cards], np.int64)

    def _written(self, term: Term, *, with_held: bool) -> Integers:
        """Return a term's code, written once however many hands share it."""
        if isinstance(term, Placed):
            code = self._written(term.term, with_held=term.with_held).copy()
            code[:, START], code[:, STOP] = term.start, term.stop
            return code
        if (id(term), with_held) not in self._codes:
            if isinstance(term, Gate):
                parts = [self._written(part, with_held=with_held) for part in term.parts]
                operation, *rest = interpreter.GATE, 0, len(term.parts), term.low, term.high
            else:
                parts, (operation, *rest) = [], self._describe(term, with_held)
            line = np.zeros((1, interpreter.ARGUMENTS + _ARGUMENT_COUNT), np.int64)
            line[0, : LABELS + len(rest)] = operation, 0, SO_FAR, *rest
            self._codes[id(term), with_held] = np.concatenate([*parts, line])
        return self._codes[id(term), with_held]

    def _describe(self, leaf: Leaf, with_held: bool) -> list[int]:
        """Return a leaf's operation, then where its labels are, then its arguments."""
        match leaf:
            case Neighbours(groups, distance, either_way):
                return [interpreter.NEIGHBOURS, self._bit_labels(groups), distance, either_way]
            case Race(groups, goals):
                return [interpreter.RACE, self._bit_labels(groups), *goals]
            case Run(groups, floor):
                return [interpreter.RUN, self._labels(groups), floor]
            case Called(groups, calls):
                return [interpreter.CALLED, self._labels(groups), self._keep(calls), len(calls)]
            case Twinned(groups):
                return [interpreter.TWINNED, self._labels(groups)]
            case Score():
                return [interpreter.SCORE, self._labels(leaf.groups), *self._score(leaf, with_held)]

    def _score(self, score: Score, with_held: bool) -> list[int]:
        pack, held = self._stock.pack, self._stock.held
        records = self._keep(
            entry
            for chain, worth in score.worthy_chains()
            for index, group in enumerate(chain, 1)
            for entry in (held.count(group) if with_held else 0, worth, index == len(chain))
        )
        table = rule_table(pack, score, most_cards=pack.deck.size)
        rule = self._keep([table.shape[1], *table.ravel().tolist()])
        return [records, len(score.groups), rule, score.best_only]

    def _labels(self, groups: tuple[int, ...]) -> int:
        labels = [NO_GROUP] * (self.blank + 1)
        for label, group in enumerate(groups):
            for index in _bits(group):
                labels[self._class_of[self._stock.pack.cards[index]]] = label
        return self._keep(labels)

    def _bit_labels(self, groups: tuple[int, int]) -> int:
        first, second = groups
        return self._keep(bool(c & first) + 2 * bool(c & second) for c in [*self._classes, 0])

    def _keep(self, numbers: Iterable[int]) -> int:
        start = len(self._constants)
        self._constants += numbers
        return start


def _bits(mask: int) -> Iterable[int]:
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1
