"""One concrete deal, judged by the same kernel that runs simulations."""

from collections.abc import Sequence

from engines.cards.card import Card
from engines.compiled import Integers
from engines.measures.problem import Problem
from engines.measures.terms import Called, Placed, Race, Term, Twinned, leaves, masks_of, placings
from engines.simulation.interpreter import evaluate
from engines.simulation.program import Program


class Judge:
    def __init__(self, problem: Problem, cards: Sequence[Card], second: Sequence[Card]) -> None:
        self._problem, self._cards = problem, cards
        terms = [problem.given, problem.subject, *placings(problem.subject)]
        self._program = program = Program(problem.stock, *terms)
        self._codes = {id(term): program.code(term) for term in terms}
        self._constants, self._scratch = program.constants(), program.scratch()
        self._deck, self._second = program.encode(cards), program.encode(second)

    def value(self, term: Term) -> int:
        """Return the value of the problem's `given` or its subject."""
        return self._value(term, self._deck)

    def deciding(self) -> tuple[int, ...]:
        """Return the positions of the cards that settled the subject.

        Where some cards made the difference, these are the earliest that suffice. Where it was
        settled by what did not come, they are all the cards that were looked for.
        """
        parts = list(placings(self._problem.subject))
        positions = {position for placed in parts for position in self._witnesses(placed)}
        return tuple(sorted(positions or {p for placed in parts for p in self._relevant(placed)}))

    def _witnesses(self, placed: Placed) -> list[int]:
        found = leaves(placed)
        if len(found) == 1 and isinstance(found[0], Race):
            return self._finish_of_race(placed, found[0])
        verdict, deck = self.value(placed), self._deck.copy()
        deck[placed.start : placed.stop] = self._program.blank
        if self._value(placed, deck) == verdict:
            return []
        deck, kept = self._deck.copy(), []
        for position in reversed(range(placed.start, placed.stop)):
            deck[position] = self._program.blank
            if self._value(placed, deck) != verdict:
                deck[position] = self._deck[position]
                kept.append(position)
        return kept

    def _finish_of_race(self, placed: Placed, race: Race) -> list[int]:
        bits, needed, runners = self._problem.stock.pack.bits, list(race.goals), []
        for position in self._relevant(placed):
            runners.append(position)
            card = bits[self._cards[position]]
            needed = [
                goal - bool(card & mask) for goal, mask in zip(needed, race.groups, strict=True)
            ]
            if min(needed) <= 0:
                break
        return runners

    def _relevant(self, placed: Placed) -> list[int]:
        # Any card could have been a match, so marking those that could would mark the whole deck.
        masks = masks_of(leaf for leaf in leaves(placed) if not isinstance(leaf, Called | Twinned))
        bits, positions = self._problem.stock.pack.bits, range(placed.start, placed.stop)
        looked_for = [p for p in positions if any(bits[self._cards[p]] & mask for mask in masks)]
        return [] if len(looked_for) == self._problem.stock.left.size else looked_for

    def _value(self, term: Term, deck: Integers) -> int:
        code = self._codes[id(term)]
        return evaluate(code, self._constants, deck, self._second, 0, self._scratch)
