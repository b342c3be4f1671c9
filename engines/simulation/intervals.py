"""95% intervals for what a simulation counted."""

from collections.abc import Mapping
from math import sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def chance_interval(*, hits: int, trials: int) -> tuple[float, float]:
    """Return Wilson's score interval, which keeps a sensible width with no hits or all."""
    if not trials:
        return 0.0, 1.0
    centre = (hits + _Z**2 / 2) / (trials + _Z**2)
    reach = _Z * sqrt(hits * (trials - hits) / trials + _Z**2 / 4) / (trials + _Z**2)
    return (centre - reach if hits else 0.0), (centre + reach if hits < trials else 1.0)


def mean_with_interval(
    histogram: Mapping[int, int] | Mapping[float, int], *, least: float, most: float
) -> tuple[float, tuple[float, float]]:
    """Return the mean of at least one trial, and its interval within what is possible."""
    trials = sum(histogram.values())
    mean = sum(value * count for value, count in histogram.items()) / trials
    squares = sum((value - mean) ** 2 * count for value, count in histogram.items())
    if not squares:
        # Trials that all agree show no spread, so bound the share that could have differed.
        _, unseen = chance_interval(hits=0, trials=trials)
        return mean, (mean - unseen * (mean - least), mean + unseen * (most - mean))
    reach = _student(trials - 1) * sqrt(squares / (trials - 1) / trials)
    return mean, (max(least, mean - reach), min(most, mean + reach))


def _student(freedom: int) -> float:
    """Return the 97.5% point of Student's t, by Fisher's expansion past the first two."""
    if freedom <= 2:
        return (12.706, 4.303)[freedom - 1]
    first = (_Z**3 + _Z) / 4
    second = (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    third = (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384
    return _Z + first / freedom + second / freedom**2 + third / freedom**3
