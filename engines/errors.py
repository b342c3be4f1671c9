"""Refusals: what the asker is told when a request cannot be answered."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import ClassVar


@dataclass(eq=False)
class Refusal(Exception):
    """A problem that the asker can put right. The message names the cause and a way out.

    `source` is the typed text at fault and `span` the (start, stop) of the offending part.
    Each of `choices` is a whole replacement for `source`, ready to send.
    """

    message: str
    source: str = ""
    span: tuple[int, int] | None = None
    choices: tuple[str, ...] = ()

    kind: ClassVar[str]

    def __post_init__(self) -> None:
        # An exception is rebuilt from `args` when it comes back from a worker.
        self.args = (self.message, self.source, self.span, self.choices)

    def __str__(self) -> str:
        return self.message


class InputError(Refusal):
    """The text is wrong, or could mean several things."""

    kind = "input"


class LimitError(Refusal):
    """The request is past one of the limits. The message says what would fit."""

    kind = "limit"


class OutOfReach(Exception):
    """Counting exactly would not fit the limits, so the question should be simulated."""


def nearest(word: str, known: Iterable[str]) -> str | None:
    """Return the known word that `word` is most likely a slip for, if any is close."""
    by_folded = {candidate.casefold(): candidate for candidate in known}
    close = get_close_matches(word.casefold(), by_folded, n=1, cutoff=0.7)
    return by_folded[close[0]] if close else None
