"""What every question offers, whichever engine answers it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Protocol

# How many trials ended in each outcome. What an outcome's number means is up to the question.
Tally = Counter[int]


@dataclass(frozen=True)
class Answer:
    """An exact result.

    `values` and `distribution` are the JSON keys of those names. `details` and `series` hold
    further numbers for the reply; like the rest, they follow from the question's `key` alone.
    """

    values: Mapping[str, Fraction]
    distribution: Mapping[int, Fraction] = field(default_factory=dict)
    details: Mapping[str, Fraction] = field(default_factory=dict)
    series: Mapping[str, Mapping[int, Fraction]] = field(default_factory=dict)
    # The names in `values` that were rounded, because they run past `limits.EXACT_DIGITS`.
    rounded: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Estimate:
    """What a simulation found.

    `value` estimates the entry of `values` called `name`, and `interval` is its 95% interval.
    `counted` is how many of the trials could be used; with none, `value` is None.
    """

    name: str
    value: float | None
    interval: tuple[float, float]
    trials: int
    counted: int
    values: Mapping[str, float] = field(default_factory=dict)
    distribution: Mapping[int, float] = field(default_factory=dict)


class Question(Protocol):
    """A frozen, picklable question. Only `solve` and `simulate` do heavy work or load numba."""

    @property
    def reading(self) -> str:
        """The question as it was understood, in words."""

    @property
    def key(self) -> str:
        """Text that is the same for every spelling of this question, and for no other question."""

    @property
    def trial_seconds(self) -> float:
        """A cautious forecast of one trial's time, which depends on the question alone."""

    def solve(self) -> Answer:
        """Count exactly. Raise `OutOfReach` if that will not fit the limits."""

    def simulate(self, *, seed: int, block: int, trials: int) -> Tally:
        """Run one block of trials. The same arguments always give the same tally."""

    def estimate(self, tally: Tally) -> Estimate:
        """Sum up the tallies of all blocks."""
