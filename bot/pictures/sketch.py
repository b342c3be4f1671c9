"""Chances as text: bars for a terminal, and percentages for labels."""

from collections.abc import Sequence
from typing import NamedTuple

MOST_ROWS = 24
_BAR_WIDTH = 32
_EIGHTHS = " ▏▎▍▌▋▊▉"


class Row(NamedTuple):
    label: str
    chance: float
    note: str = ""


def short_percent(chance: float) -> str:
    """Return a percentage to one decimal, which is 0% or 100% only if the chance is."""
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.999 < chance < 1:
        return ">99.9%"
    return f"{chance:.0%}" if chance in (0, 1) else f"{chance:.1%}"


def text_bars(title: str, rows: Sequence[Row], *, full: float) -> str:
    """Return one bar for each row. A chance of `full` fills the width."""
    width = max(len(row.label) for row in rows)
    lines = [
        f"{row.label:>{width}} {short_percent(row.chance):>6} {_bar(row.chance / (full or 1))}"
        + (f" ← {row.note}" if row.note else "")
        for row in rows
    ]
    return "\n".join([title, *map(str.rstrip, lines)])


def _bar(share: float) -> str:
    whole, eighths = divmod(round(share * _BAR_WIDTH * 8), 8)
    return ("█" * whole + _EIGHTHS[eighths]).rstrip()
