"""The chance of a yes-or-no question, in the short form in which a bet or a round keeps it."""

import json
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple, Self

from bot.replies.figures import Figure
from bot.replies.reply import Field, Tone
from bot.replies.text import Code, Text, joined
from bot.service.result import Result

# Room for any count over the 52! orders of a deck. Ledgers would choke on much longer fractions.
_LONGEST_FRACTION = 160
_PLACES = 40


class KnownChance(NamedTuple):
    """An estimate has `trials`, and a 95% `interval`. A very long fraction is kept rounded."""

    figure: Figure
    trials: int = 0
    interval: tuple[float, float] = (0.0, 1.0)

    @classmethod
    def of(cls, result: Result) -> Self:
        figure = result.values["probability"]
        if result.estimated and result.simulation:
            estimate = result.simulation.estimate
            return cls(figure, estimate.counted, estimate.interval)
        return cls(figure._replace(text="") if len(figure.text) > _LONGEST_FRACTION else figure)

    def stored(self) -> str:
        return json.dumps(self)

    @classmethod
    def restored(cls, text: str) -> Self:
        figure, trials, (low, high) = json.loads(text)
        return cls(Figure(*figure), trials, (low, high))

    @property
    def estimated(self) -> bool:
        return self.trials > 0

    @property
    def is_certain(self) -> bool:
        """Whether it is 0 or 1, or, for an estimate, whether every trial went the same way."""
        return not (Decimal(self.figure.near) and Decimal(self.figure.rest))

    @property
    def fraction(self) -> Fraction:
        if self.figure.exact:
            return self.figure.fraction
        near, rest = (Decimal(part) for part in (self.figure.near, self.figure.rest))
        smaller = Fraction(f"{min(near, rest):.{_PLACES}f}")
        return smaller if near <= rest else 1 - smaller

    @property
    def words(self) -> str:
        """`48.63% (1 in 2.06)`, or `about 48.6% (an estimate)`."""
        if self.estimated:
            return f"about {self.figure.percent} (an estimate)"
        return f"{self.figure.percent} ({self.figure.one_in})"

    @property
    def tone(self) -> Tone:
        return Tone.ESTIMATE if self.estimated else Tone.EXACT

    def field(self, *notes: Text) -> Field:
        if self.estimated:
            low, high = (Figure.of(bound).percent for bound in self.interval)
            run = f"95% interval {low} to {high}, from {self.trials:,} trials"
            return Field("Estimated chance of yes", joined([self.words, run, *notes]))
        fraction = (" = ", Code(self.figure.short)) if self.figure.exact else ""
        return Field("Exact chance of yes", joined([(self.words, fraction), *notes]))

    def record(self) -> dict[str, object]:
        return {"exact": self.figure.exact, "values": {"probability": self.figure.json}}
