"""From a tally of outcomes to an estimate. An outcome is 0 or 1, a value, or one of these."""

from dataclasses import replace
from itertools import accumulate
from math import ceil, exp, lgamma, log

from engines.measures.problem import Problem
from engines.measures.terms import ALWAYS
from engines.question import Estimate, Tally
from engines.simulation.intervals import chance_interval, mean_with_interval

# The deal did not meet `given`.
UNMET = -1
# What was waited for did not come.
NEVER = -2

_MOST_POINTS_A_CARD = 4
_TINY = 1e-12


def highest_outcome(problem: Problem) -> int:
    return _MOST_POINTS_A_CARD * problem.stock.pack.deck.size


def estimate_chance(problem: Problem, tally: Tally) -> Estimate:
    """Under a condition, a run of repeated deals has no fixed length and might never finish.

    So there the tally is of single deals, and the binomial sum is applied to their estimate.
    """
    once = _of_chance(tally, hits=tally[1], others={}, distribution={})
    if problem.times is None or problem.given is ALWAYS:
        return once
    trials, counted = once.trials // problem.deals, ceil(once.counted / problem.deals)
    if once.value is None:
        return replace(once, trials=trials)
    # The sum rises to one peak, near the middle of the range of times, and falls again.
    low, high = once.interval
    peak = min(high, max(low, sum(problem.times) / 2 / problem.deals))
    value, *others = (
        _binomial(p, problem.deals, *problem.times) for p in (once.value, low, high, peak)
    )
    # Rounding must not turn a bound into a certainty.
    interval = min(value, *others, 1 - _TINY), max(value, *others, _TINY)
    return Estimate("probability", value, interval, trials, counted, {"probability": value})


def _binomial(chance: float, deals: int, fewest: int, most: int) -> float:
    """Return the chance of so many hits."""
    hit, miss = (log(max(share, _TINY)) for share in (chance, 1 - chance))
    total = 0.0
    for hits in range(fewest, most + 1):
        orders = lgamma(deals + 1) - lgamma(hits + 1) - lgamma(deals - hits + 1)
        total += exp(orders + hits * hit + (deals - hits) * miss)
    return min(1.0, total)


def estimate_spread(problem: Problem, tally: Tally, *, by: int | None) -> Estimate:
    """Estimate the figures that `exact.summary` gives exactly."""
    counts = {value: count for value, count in sorted(tally.items()) if value >= 0 and count}
    happened, counted = sum(counts.values()), tally.total() - tally[UNMET]
    most = problem.stock.left.size if problem.waits else highest_outcome(problem)
    figures: dict[str, float] = {"never": tally[NEVER] / counted} if tally[NEVER] else {}
    mean, interval = None, (0.0, float(most))
    if counts:
        mean, interval = mean_with_interval(counts, least=0, most=most)
        running = zip(counts, accumulate(counts.values()), strict=True)
        median = next(value for value, total in running if 2 * total >= happened)
        figures |= {"mean": mean, "median": median, "min": min(counts), "max": max(counts)}
    distribution = {value: count / happened for value, count in counts.items()}
    if by is None:
        return Estimate("mean", mean, interval, tally.total(), happened, figures, distribution)
    hits = sum(count for value, count in counts.items() if value <= by)
    return _of_chance(tally, hits=hits, others=figures, distribution=distribution)


def _of_chance(
    tally: Tally, *, hits: int, others: dict[str, float], distribution: dict[int, float]
) -> Estimate:
    counted = tally.total() - tally[UNMET]
    values = {**others, "probability": hits / counted} if counted else {}
    interval = chance_interval(hits=hits, trials=counted)
    value = values.get("probability")
    return Estimate("probability", value, interval, tally.total(), counted, values, distribution)
