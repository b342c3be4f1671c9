"""A term about one hand, turned into the smallest automaton that gives its value."""

from typing import NamedTuple

import numpy as np

from engines.cards.card import Attribute
from engines.compiled import Integers
from engines.errors import OutOfReach
from engines.exact.budget import PYTHON_STEP, TABLE_WORDS, Budget
from engines.exact.sweep import automata
from engines.exact.sweep.automata import DEAD, ENDS_CHAIN, ENDS_GROUP, INSIDE_GROUP
from engines.measures.pack import Stock
from engines.measures.tables import rule_table
from engines.measures.terms import UNBOUNDED, Gate, Score, Term, leaves, masks_of

_MOST_EDGES = TABLE_WORDS // 4
_EDGE_WORK = 60


class Automaton(NamedTuple):
    """See `automata`. `sized` says that it also refuses hands of the wrong size."""

    edges: Integers
    states: Integers
    outcomes: Integers
    sized: bool


class Layers:
    """The classes of card that some terms can tell apart, in the order that they are swept."""

    def __init__(self, stock: Stock, *terms: Term) -> None:
        found = leaves(*terms)
        pack = stock.pack
        self.stock = stock
        self.classes = pack.classes(masks_of(found))
        # A group has to be remembered from its first class to its last, so keep groups together.
        # Ranks come first because a chain of whole ranks can be read in no other order.
        if not any(isinstance(leaf, Score) and leaf.attribute is Attribute.RANK for leaf in found):
            self.classes.sort(key=lambda mask: pack.first_card(mask).suit)
        self.copies = [stock.left.count(mask) for mask in self.classes]
        self._of_group = {mask: [layer] for layer, mask in enumerate(self.classes)}

    def lanes(self, score: Score, *, with_held: bool) -> list[Integers]:
        """Return the `steps` of a score's chains. Chains that never overlap share one lane."""
        lanes: list[list[int]] = []
        ends: list[int] = []
        for chain, worth in score.worthy_chains():
            groups = [layers for group in chain if (layers := self._layers_of(group))]
            if not groups:
                continue
            lane = next((lane for lane, end in enumerate(ends) if end < groups[0][0]), len(ends))
            if lane == len(ends):
                lanes.append([0] * (3 * len(self.classes)))
                ends.append(0)
            steps = lanes[lane]
            for layers in groups:
                for layer in layers:
                    held = self.stock.held.count(self.classes[layer]) if with_held else 0
                    steps[3 * layer : 3 * layer + 3] = INSIDE_GROUP, worth, held
                steps[3 * layers[-1]] = ENDS_GROUP
            ends[lane] = groups[-1][-1]
            steps[3 * ends[lane]] = ENDS_CHAIN
        return [np.array(steps, np.int64).reshape(-1, 3) for steps in lanes]

    def _layers_of(self, group: int) -> list[int]:
        if group not in self._of_group:
            self._of_group[group] = [i for i, mask in enumerate(self.classes) if mask & group]
        return self._of_group[group]


class Judges:
    """Builds automata for a hand of `size` cards, or of any size if that is None."""

    def __init__(self, layers: Layers, size: int | None, with_held: bool, budget: Budget) -> None:
        self._layers = layers
        self._budget = budget
        self._with_held = with_held and layers.stock.held.size > 0
        most = layers.stock.left.size if size is None else size
        self._most_cards = most + layers.stock.held.size
        self.widths = np.array([min(most, copies) + 1 for copies in layers.copies], np.int64)
        if size is None:
            edges = np.zeros(self.widths.sum(), np.int64)
            states = np.ones(len(layers.copies) + 1, np.int64)
        else:
            edges, states = automata.hand_of(size, np.array(layers.copies, np.int64), self.widths)
        self.any_hand = Automaton(edges, states, np.zeros(1, np.int64), sized=True)

    def judge(self, term: Term) -> Automaton:
        """Build the automaton whose outcome is the term's value."""
        if isinstance(term, Gate):
            return self._gate(term)
        combine = np.maximum if isinstance(term, Score) and term.best_only else np.add
        total = self.any_hand
        for part in self._parts(term, UNBOUNDED):
            edges, states, left, right = self._side_by_side(total, part)
            total = self._minimised(edges, states, combine(left, right), sized=True)
        return total

    def digits(self, high: Automaton, low: Automaton, radix: int) -> Automaton:
        """Run two automata as one, whose outcome has theirs as its digits."""
        edges, states, high_outcomes, low_outcomes = self._side_by_side(high, low)
        outcomes = high_outcomes * radix + low_outcomes
        return self._minimised(edges, states, outcomes, high.sized or low.sized)

    def only(self, automaton: Automaton, outcome: int) -> Automaton:
        """Refuse the hands that have any other outcome."""
        outcomes = np.where(automaton.outcomes == outcome, outcome, DEAD)
        return self._minimised(automaton.edges, automaton.states, outcomes, automaton.sized)

    def sized(self, automaton: Automaton) -> Automaton:
        return automaton if automaton.sized else self.digits(self.any_hand, automaton, 1)

    def scorer(self, score: Score) -> tuple[Automaton, Integers] | None:
        """Build an automaton whose edges' gains add up to the score, if one lane can."""
        lanes = self._layers.lanes(score, with_held=self._with_held)
        if score.best_only or len(lanes) != 1:
            return None
        edges, states, outcomes, gains = self._unroll(score, lanes[0], cap=0)
        return Automaton(edges, states, outcomes, sized=False), gains

    def _gate(self, gate: Gate) -> Automaton:
        cap = gate.low if gate.high == UNBOUNDED else gate.high + 1
        parts = [part for term in gate.parts for part in self._parts(term, cap)] or [self.any_hand]
        if len(parts) == 1:
            edges, states, sums, sized = parts[0]
            outcomes = automata.settled(sums, np.zeros_like(sums), gate.low, gate.high, -1)
            return self._minimised(edges, states, outcomes, sized)
        # Knowing the hand's size from the start lets each step forget what no longer fits.
        total = parts.pop(0) if parts[0].sized else self.any_hand
        most = [max(part.outcomes.tolist()) for part in parts]
        more = sum(most)
        for index, part in enumerate(parts):
            more = more - most[index] if index + 1 < len(parts) else -1
            edges, states, left, right = self._side_by_side(total, part)
            sums = automata.settled(left, right, gate.low, gate.high, more)
            total = self._minimised(edges, states, sums, sized=True)
        return total

    def _parts(self, term: Term, cap: int) -> list[Automaton]:
        if isinstance(term, Gate):
            return [self._gate(term)]
        assert isinstance(term, Score)
        lanes = self._layers.lanes(term, with_held=self._with_held)
        unrolled = (self._unroll(term, steps, cap)[:3] for steps in lanes)
        return [self._minimised(*automaton, sized=False) for automaton in unrolled]

    def _unroll(
        self, score: Score, steps: Integers, cap: int
    ) -> tuple[Integers, Integers, Integers, Integers]:
        table = rule_table(self._layers.stock.pack, score, most_cards=self._most_cards)
        built = automata.unroll(table, steps, self.widths, cap, score.best_only, _MOST_EDGES)
        return self._paid_for(built)

    def _side_by_side(
        self, left: Automaton, right: Automaton
    ) -> tuple[Integers, Integers, Integers, Integers]:
        return self._paid_for(automata.side_by_side(left[:3], right[:3], self.widths, _MOST_EDGES))

    def _paid_for(
        self, built: tuple[Integers, Integers, Integers, Integers]
    ) -> tuple[Integers, Integers, Integers, Integers]:
        edges, states = built[:2]
        if not len(states):
            raise OutOfReach
        self._budget.spend(len(edges) * _EDGE_WORK + len(states) * PYTHON_STEP)
        return built

    def _minimised(
        self, edges: Integers, states: Integers, outcomes: Integers, sized: bool
    ) -> Automaton:
        return Automaton(*automata.minimised(edges, states, outcomes, self.widths), sized)
