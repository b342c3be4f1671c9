"""A distribution's figures."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate
from math import lcm


def summarise(
    chances: Mapping[int, Fraction], *, by: int | None = None
) -> tuple[dict[str, Fraction], dict[int, Fraction]]:
    """Return the figures, and the distribution in order.

    What the chances leave over is `never`. The other figures and the distribution are for when it
    does happen, except for `probability`: the chance of a value of at most `by`, out of all deals.
    """
    deals = lcm(*(chance.denominator for chance in chances.values()))
    counts = {v: p.numerator * (deals // p.denominator) for v, p in sorted(chances.items())}
    happens = sum(counts.values())
    figures = {}
    if counts:
        running = zip(counts, accumulate(counts.values()), strict=True)
        figures = {
            "mean": Fraction(sum(value * count for value, count in counts.items()), happens),
            "median": Fraction(next(value for value, total in running if 2 * total >= happens)),
            "min": Fraction(min(counts)),
            "max": Fraction(max(counts)),
        }
    if by is not None:
        figures["probability"] = Fraction(sum(n for v, n in counts.items() if v <= by), deals)
    if happens == deals:
        return figures, {value: chances[value] for value in counts}
    figures["never"] = Fraction(deals - happens, deals)
    return figures, {value: Fraction(count, happens) for value, count in counts.items()}
