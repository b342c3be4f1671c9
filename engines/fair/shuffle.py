"""Fisher-Yates, drawing on HMAC-SHA256 of the dealer's secret and the taker's word."""

import hmac
import struct
from collections.abc import Iterator
from itertools import count

_RANGE = 2**32


def stream(secret: bytes, word: str) -> Iterator[int]:
    """Yield 32-bit numbers without end. Neither the secret nor the word alone foretells them."""
    for block in count():
        yield from struct.unpack(">8I", hmac.digest(secret, f"{block}:{word}".encode(), "sha256"))


def shuffled(size: int, numbers: Iterator[int]) -> list[int]:
    """Return the positions of an unshuffled deck in a new order, each order as likely as any.

    From the bottom up, each place swaps with one at or above it. A number past the last whole
    multiple of the choices is thrown away, since it would favour the first of them.
    """
    order = list(range(size))
    for last in range(size - 1, 0, -1):
        choices = last + 1
        while (number := next(numbers)) >= _RANGE - _RANGE % choices:
            pass
        other = number % choices
        order[last], order[other] = order[other], order[last]
    return order
