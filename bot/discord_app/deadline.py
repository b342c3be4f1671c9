"""How long an answer may be waited for before Discord has to be told that it is coming."""

import math

PATIENCE_SECONDS = 1.5
_LEAST_SECONDS = 0.1
# How fast the two clocks are allowed to drift apart, in seconds a second.
_DRIFT = 0.001


class Deadline:
    """Takes the time that an interaction has spent on its way out of the wait.

    This machine's clock may differ from Discord's by any amount. So the quickest delivery of late
    stands for no delay at all, and the others are measured against it.
    """

    def __init__(self) -> None:
        self._quickest = math.inf
        self._measured_at = 0.0

    def patience(self, *, created: float, now: float) -> float:
        allowance = _DRIFT * max(0.0, now - self._measured_at)
        self._quickest = min(now - created, self._quickest + allowance)
        self._measured_at = now
        delay = now - created - self._quickest
        return max(_LEAST_SECONDS, PATIENCE_SECONDS - delay)
