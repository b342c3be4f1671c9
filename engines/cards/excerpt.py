"""A part of some typed text, which a refusal can quote, point at and offer to replace."""

from typing import NamedTuple

from engines.errors import InputError
from engines.words import shortened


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
