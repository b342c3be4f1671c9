"""The sweep's answers: a chance, a distribution, or a chance for every size of hand."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import comb, factorial, prod
from typing import NamedTuple

import numpy as np

from engines.compiled import Integers
from engines.exact.budget import PYTHON_STEP, TABLE_WORDS, Budget
from engines.exact.modular import Moduli, moduli_for
from engines.exact.sweep.automata import highest_total
from engines.exact.sweep.dealing import Table, deal_all
from engines.exact.sweep.judges import Automaton, Judges, Layers
from engines.exact.sweep.seating import Demand, Seat, Seating, demands
from engines.measures.pack import Stock
from engines.measures.rules import EachCard
from engines.measures.terms import ALWAYS, UNBOUNDED, Gate, Placed, Score, Term, value_of

_NO_GAINS = np.empty(0, np.int64)
# The forecast of states ignores that hands share one deck, so it can be far too high.
_HOPELESS_STATES = 10**13


class _Scoring(NamedTuple):
    """A score kept as the power of a polynomial. Scores from `limit` up are dropped."""

    seat: Seat
    gains: Integers
    limit: int


def chance(stock: Stock, condition: Term, budget: Budget) -> Fraction:
    match condition:
        case Placed(Gate((Score() as score,), low, high)) if (
            max(map(len, score.chains or [()])) > 1
        ):
            # One long chain has many scores, which are cheaper as powers than as states.
            limit = low if high == UNBOUNDED else high + 1
            measure = Placed(score, *condition.place)
            below = _sweep(stock, measure, ALWAYS, 1, budget, limit)
            if high == UNBOUNDED:
                return 1 - sum((p for value, p in below.items() if value < low), Fraction())
            return sum((p for value, p in below.items() if low <= value <= high), Fraction())
    # "Some hand has" drops no deal early, but its opposite drops one as soon as any hand has.
    dropped = [sum(d.required is not None for d in demands(condition, truth)) for truth in (0, 1)]
    truth = int(dropped[1] >= dropped[0])
    found = _sweep(stock, None, condition, truth, budget).get(0, Fraction())
    return found if truth else 1 - found


def spread(stock: Stock, measure: Placed, condition: Term, budget: Budget) -> dict[int, Fraction]:
    """Return, for each value of the measure, the chance of that value and the condition."""
    return _sweep(stock, measure, condition, 1, budget)


def chance_by_size(stock: Stock, term: Term, budget: Budget) -> list[Fraction]:
    """Return the chance that the term holds of the top 0, 1, 2, ... cards and those held."""
    layers, size = Layers(stock, term), stock.left.size
    judges = Judges(layers, None, True, budget)
    failing = judges.only(judges.judge(term), 0)
    if not failing.states[0]:
        return [Fraction(1)] * (size + 1)
    cards_taken = Score(EachCard(), tuple(zip(layers.classes)))
    scorer = Judges(layers, None, False, budget).scorer(cards_taken)
    assert scorer is not None
    seats = [Seat(judges, automaton) for automaton in (failing, judges.any_hand, scorer[0])]
    table = _table(layers, seats, [False, False], [[True, False]], scorer[1])
    moduli = moduli_for(comb(size, size // 2))
    ((_, remainders),) = _deal(table, size + 1, moduli, budget)
    orders = prod(map(factorial, layers.copies)) % moduli.product
    hands = (moduli.recover(entry, orders) for entry in remainders)
    return [1 - Fraction(count, comb(size, cards)) for cards, count in enumerate(hands)]


def _sweep(
    stock: Stock,
    measure: Placed | None,
    condition: Term,
    truth: int,
    budget: Budget,
    limit: int = UNBOUNDED,
) -> dict[int, Fraction]:
    """Count the deals in which the condition has this truth, by the measure's value (or 0)."""
    layers = Layers(stock, condition, *([measure] if measure else []))
    wanted = list(demands(condition, truth))
    scoring = _scoring(layers, measure, limit, budget) if measure else None
    if measure and not scoring:
        wanted.insert(0, Demand(measure, -1, None))
    watched = measure.place if measure and scoring else None
    seating = Seating(layers, wanted, watched, budget)
    seats = [segment.seat for segment in seating.segments] + list(seating.spanning.values())
    if not all(seat.automaton.states[0] for seat in seats):
        return {}
    _forecast(seating, budget)
    places = [*seating.spanning, *([watched] if watched else [])]
    table = _table(
        layers,
        [*seats, scoring.seat] if scoring else seats,
        [segment.like_previous for segment in seating.segments],
        [[place in segment.inside for segment in seating.segments] for place in places],
        scoring.gains if scoring else _NO_GAINS,
    )
    # Choosing cards for the segments and choosing positions for the classes give the same
    # chances, so count whichever has fewer ways.
    sizes = [segment.size for segment in seating.segments]
    orders, other_orders = sorted(prod(map(factorial, parts)) for parts in (layers.copies, sizes))
    deals = factorial(stock.left.size) // other_orders
    moduli = moduli_for(deals)
    orders %= moduli.product
    counts: Counter[int] = Counter()
    for row, remainders in _deal(table, scoring.limit if scoring else 1, moduli, budget):
        values = {
            id(placed): value
            for seat, state in zip(seats, row, strict=False)
            for placed, value in seat.values(seat.automaton.outcomes.item(state))
        }
        if _value(condition, values) == truth:
            for power, entry in enumerate(remainders, values.get(id(measure), 0)):
                if any(entry):
                    counts[power] += moduli.recover(entry, orders)
    return {value: Fraction(count, deals) for value, count in counts.items()}


def _scoring(layers: Layers, measure: Placed, limit: int, budget: Budget) -> _Scoring | None:
    assert isinstance(measure.term, Score)
    judges = Judges(layers, measure.size, measure.with_held, budget)
    if not (scorer := judges.scorer(measure.term)):
        return None
    automaton, gains = scorer
    most = highest_total(automaton.edges, automaton.states, gains, judges.widths)
    return _Scoring(Seat(judges, automaton), gains, max(1, min(limit, most + 1)))


def _forecast(seating: Seating, budget: Budget) -> None:
    """Give up before dealing if the hands have far too many states between them."""
    states, alike = 1, 0
    for segment in seating.segments:
        alike = alike + 1 if segment.like_previous else 1
        if segment.seat.judged:
            # Segments that can change places have a multiset of states between them.
            states = states * (max(segment.seat.automaton.states.tolist()) + alike - 1) // alike
    budget.expect(budget.left * states // _HOPELESS_STATES)


def _table(
    layers: Layers,
    seats: Sequence[Seat],
    like_previous: list[bool],
    reads: list[list[bool]],
    gains: Integers,
) -> Table:
    distinct: list[Automaton] = []
    starts: dict[int, Integers] = {}
    offset = 0
    for seat in reversed(seats):
        if id(seat.automaton) not in starts:
            sizes = seat.automaton.states[:-1] * seat.judges.widths
            starts[id(seat.automaton)] = sizes.cumsum() - sizes + offset
            distinct.append(seat.automaton)
            offset += len(seat.automaton.edges)
    return Table(
        np.concatenate([automaton.edges for automaton in distinct]),
        np.array([starts[id(seat.automaton)] for seat in seats]),
        np.array([seat.judges.widths for seat in seats]),
        gains,
        np.array(like_previous, np.int64),
        np.array(reads, np.int64).reshape(len(reads), len(like_previous)),
        np.array(layers.copies, np.int64),
    )


def _deal(
    table: Table, scores: int, moduli: Moduli, budget: Budget
) -> Iterator[tuple[list[int], list[list[int]]]]:
    """Yield each final row of states, with the remainders of its ways for each score."""
    primes = moduli.primes
    rows, ways, work = deal_all(table, scores, primes, moduli.factors, TABLE_WORDS, budget.left)
    budget.spend(work + (2 * rows.size + ways.size // 4) * PYTHON_STEP)
    by_score = ways.reshape(len(rows), len(primes), scores).transpose(0, 2, 1)
    return zip(rows.tolist(), by_score.tolist(), strict=True)


def _value(term: Term, values: dict[int, int]) -> int:
    return value_of(term, lambda placed: values[id(placed)])
