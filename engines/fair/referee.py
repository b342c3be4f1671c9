"""Judges shuffle after shuffle with the simulation's kernel, preparing the question only once."""

from collections.abc import Sequence

from engines.measures.pack import Pile, Stock, pack_of
from engines.measures.problem import lower_question
from engines.odds import OddsQuestion
from engines.simulation.interpreter import evaluate
from engines.simulation.program import Program


class Referee:
    def __init__(self, question: OddsQuestion) -> None:
        pack = pack_of(question.deck)
        problem = lower_question(Stock(pack, pack.whole, Pile(())), question.tree)
        program = Program(problem.stock, problem.given, problem.subject)
        self._given, self._event = program.code(problem.given), program.code(problem.subject)
        self._constants, self._scratch = program.constants(), program.scratch()
        self._unshuffled = program.encode(question.deck.in_order())

    def happened(self, orders: Sequence[list[int]]) -> bool | None:
        """Judge one deck's order, or two decks'. None means that the `given` was not met."""
        decks = [self._unshuffled.take(order) for order in orders]
        table = self._constants, decks[0], decks[-1], 0, self._scratch
        return bool(evaluate(self._event, *table)) if evaluate(self._given, *table) else None
