"""How much work an exact answer may take before the question is simulated instead.

Work is counted, not timed, so that a question is exact or estimated alike on every machine.
A unit is about a nanosecond of a modest core.
"""

from engines.errors import OutOfReach
from engines.limits import JOB_BYTES, JOB_SECONDS

# Half of a job's time, which leaves room for a slower or busier machine.
_WORK = JOB_SECONDS * 10**9 // 2
# How many 64-bit words one table of states may fill. A few such tables exist at a time.
TABLE_WORDS = JOB_BYTES // 64
# What one small step in plain Python costs.
PYTHON_STEP = 1_000


class Budget:
    def __init__(self) -> None:
        self.left = _WORK

    def expect(self, work: float) -> None:
        """Give up now if a forecast does not fit."""
        if work > self.left:
            raise OutOfReach

    def spend(self, work: int) -> None:
        self.expect(work)
        self.left -= work
