"""Small things that every message needs."""

_QUOTED_CHARACTERS = 60


def counted(count: int, noun: str) -> str:
    """Return `1 card` or `2,000 cards`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def shortened(text: str, most: int = _QUOTED_CHARACTERS) -> str:
    """Cut text down, by default to what a message has room to quote."""
    return text if len(text) <= most else text[: most - 1] + "…"
