"""Options that many commands share."""

from bot.framework.definition import Kind, Option
from engines import limits

TRIALS = Option(
    "trials",
    "Also shuffle this many times for real, to compare (at most 100 million)",
    Kind.INTEGER,
    minimum=1,
    maximum=limits.TRIALS,
)
SEED = Option(
    "seed",
    "Repeat an earlier run: the same seed gives the same shuffles",
    Kind.INTEGER,
    minimum=0,
)
