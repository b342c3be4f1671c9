"""A part of some typed text, which a refusal can quote, point at and offer to replace."""

from typing import NamedTuple

from engines.errors import InputError

_QUOTED_CHARACTERS = 60


def shortened(text: str) -> str:
    """Cut text down to what a message has room to quote."""
    return text if len(text) <= _QUOTED_CHARACTERS else text[: _QUOTED_CHARACTERS - 1] + "…"


class Excerpt(NamedTuple):
    source: str
    start: int
    stop: int

    @property
    def text(self) -> str:
        return self.source[self.start : self.stop]

    @property
    def shown(self) -> str:
        return f"'{shortened(self.text)}'"

    def through(self, last: "Excerpt") -> "Excerpt":
        return Excerpt(self.source, self.start, last.stop)

    def refusal(self, message: str, *replacements: str) -> InputError:
        """Point at this part, with one choice for each thing that might stand in its place."""
        before, after = self.source[: self.start], self.source[self.stop :]
        choices = tuple(before + replacement + after for replacement in replacements)
        return InputError(message, self.source, (self.start, self.stop), choices)
