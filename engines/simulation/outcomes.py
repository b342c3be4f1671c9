"""From a tally of outcomes to an estimate. An outcome is 0 or 1, a value, or one of these."""

from itertools import accumulate

from engines.measures.problem import Problem
from engines.question import Estimate, Tally
from engines.simulation.intervals import chance_interval, mean_with_interval

# The deal did not meet `given`.
UNMET = -1
# What was waited for did not come.
NEVER = -2

_MOST_POINTS_A_CARD = 4


def highest_outcome(problem: Problem) -> int:
    return _MOST_POINTS_A_CARD * problem.stock.pack.deck.size


def estimate_chance(tally: Tally) -> Estimate:
    return _of_chance(tally, hits=tally[1], others={}, distribution={})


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
