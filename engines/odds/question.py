"""Any question of the language, on a deck from which some cards may be known."""

import hashlib
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, fields, is_dataclass
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING

from engines.cards.card import Card
from engines.cards.deck import Deck
from engines.errors import InputError
from engines.exact import planner
from engines.exact.budget import Budget
from engines.exact.repeats import repeated
from engines.exact.summary import summarise
from engines.language.reading import reading
from engines.language.tree import And, CardSet, Chance, HowMany, Measure, Near, Or, Place, Tree
from engines.measures.pack import Pile, Stock, pack_of
from engines.measures.problem import Problem, lower_question
from engines.measures.terms import ALWAYS, Placed, all_of, leaves, masks_of
from engines.question import Answer, Estimate, Tally
from engines.simulation.forecast import trial_seconds
from engines.simulation.outcomes import estimate_chance, estimate_spread

if TYPE_CHECKING:
    from engines.simulation.judge import Judge

_NOTHING = Pile(())


@dataclass(frozen=True)
class OddsQuestion:
    """With `by`, a distribution also gives the chance of a value of at most that."""

    tree: Tree
    deck: Deck
    seen: tuple[Card, ...] = ()
    holding: tuple[Card, ...] = ()
    by: int | None = None

    @property
    def reading(self) -> str:
        return reading(self.tree, self.deck, self.cards_left)

    @property
    def cards_left(self) -> int:
        return self.deck.size - len(self.seen) - len(self.holding)

    @cached_property
    def key(self) -> str:
        known = sorted(self.seen), sorted(self.holding)
        return _key("odds", self.deck, _canonical(self.tree, self.deck), known, self.by)

    @cached_property
    def trial_seconds(self) -> float:
        return trial_seconds(self._problem())

    @property
    def needs_second_deck(self) -> bool:
        return self._problem().needs_second_deck

    def distinctions(self, card: Card) -> Hashable:
        """Return something that is equal for cards which the question cannot tell apart."""
        return self._classes[card]

    def solve(self) -> Answer:
        problem, budget = self._problem(), Budget()
        stock, subject = problem.stock, problem.subject
        given = planner.chance(stock, problem.given, budget)
        if not given:
            raise InputError(
                "What follows “given” can never happen, so there is nothing to take a chance of. "
                "Loosen that condition, or leave it out."
            )
        details = {} if problem.given is ALWAYS else {"given": given}
        if isinstance(self.tree, Chance):
            chance = planner.chance(stock, all_of([subject, problem.given]), budget)
            chance = chance / given if details else chance
            if self.tree.repeat is None:
                return Answer({"probability": chance}, details=details)
            overall, was_rounded = repeated(chance, self.tree.repeat)
            rounded = frozenset(["probability"] if was_rounded else [])
            details["once"] = chance
            return Answer({"probability": overall}, details=details, rounded=rounded)
        if isinstance(subject, Placed):
            chances = planner.spread(stock, subject, problem.given, budget)
        else:
            chances = planner.waiting(stock, subject, problem.given, budget)
        if details:
            chances = {value: chance / given for value, chance in chances.items()}
        return Answer(*summarise(chances, by=self.by), details=details)

    def simulate(self, *, seed: int, block: int, trials: int) -> Tally:
        from engines.simulation.trials import run_block

        return run_block(self._problem(), seed=seed, block=block, trials=trials)

    def estimate(self, tally: Tally) -> Estimate:
        if isinstance(self.tree, Chance):
            return estimate_chance(self._problem(), tally)
        return estimate_spread(self._problem(), tally, by=self.by)

    def judge(self) -> "Judge":
        """Prepare to judge concrete deals of the cards that are left. This loads numba."""
        from engines.simulation.judge import Judge

        return Judge(self._problem())

    def _problem(self) -> Problem:
        problem = lower_question(_stock(self.deck, self.seen, self.holding), self.tree)
        # Kernels do not check their indices.
        if problem.depth > (size := problem.stock.left.size):
            raise InputError(f"There are only {size:,} cards to deal. Name a place within them.")
        return problem

    @cached_property
    def _classes(self) -> dict[Card, int]:
        pack = pack_of(self.deck)
        problem = lower_question(_stock(self.deck, (), ()), self.tree)
        classes = pack.classes(masks_of(leaves(problem.subject, problem.given)))
        several = [mask for mask in classes if mask & (mask - 1)]
        bits = pack.bits.items()
        return {card: next((m for m in several if m & bit), bit) for card, bit in bits}


@dataclass(frozen=True)
class NearnessCurve:
    """`series["chance"]` is the chance of `/proximity` for each number of cards between."""

    first: CardSet
    second: CardSet
    deck: Deck

    @property
    def key(self) -> str:
        return _key("nearness", self.deck, _canonical(Near(self.first, self.second, 0), self.deck))

    def solve(self) -> Answer:
        stock = _stock(self.deck, (), ())
        groups = stock.pack.mask(self.first.cards), stock.pack.mask(self.second.cards)
        nearness = planner.nearness(stock, groups)
        curve: dict[int, Fraction] = {}
        # Past near-certainty the curve has nothing more to show.
        while len(curve) < 2 or (len(curve) < self.deck.size - 1 and curve[len(curve) - 1] < 0.999):
            curve[len(curve)] = nearness.within(len(curve) + 1)
        return Answer({}, series={"chance": curve})


def measure_hand(measure: Measure, deck: Deck, cards: Sequence[Card]) -> int:
    """Return a measure's value on these very cards."""
    return OddsQuestion(HowMany(measure, Place(1, len(cards))), deck).judge().outcome(cards) or 0


def _stock(deck: Deck, seen: tuple[Card, ...], holding: tuple[Card, ...]) -> Stock:
    pack = pack_of(deck)
    if not seen and not holding:
        return Stock(pack, pack.whole, _NOTHING)
    return Stock(pack, pack.pile(deck.without(seen + holding)), pack.pile(Counter(holding)))


def _key(kind: str, deck: Deck, *parts: object) -> str:
    return f"{kind}:{hashlib.sha256(repr((deck.fingerprint, parts)).encode()).hexdigest()}"


def _canonical(node: object, deck: Deck) -> str:
    """Write a tree out, leaving aside how it was typed and any order that means nothing."""
    if isinstance(node, CardSet):
        return hex(pack_of(deck).mask(node.cards))
    if isinstance(node, tuple):
        return f"({','.join(_canonical(part, deck) for part in node)})"
    if not is_dataclass(node):
        return repr(node)
    if isinstance(node, And | Or):
        parts = sorted(_canonical(part, deck) for part in node.conditions)
    else:
        parts = [_canonical(getattr(node, f.name), deck) for f in fields(node) if f.compare]
    if isinstance(node, Near):
        parts[:2] = sorted(parts[:2])
    return f"{type(node).__name__}({','.join(parts)})"
