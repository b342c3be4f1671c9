"""Random numbers for kernels: SplitMix64 (Steele, Lea and Flood, 2014).

The state is one word, passed in and handed back, so that it stays in a register.
"""

import hashlib

import numpy as np

from engines.compiled import inlined

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_MIX = np.uint64(0x94D049BB133111EB)
_HALF = np.uint64(32)
_LOW_HALF = np.uint64(0xFFFFFFFF)


def block_state(*, seed: int, block: int) -> np.uint64:
    """Return the state from which one block of a seeded run starts."""
    digest = hashlib.sha256(f"{seed}:{block}".encode()).digest()
    return np.uint64(int.from_bytes(digest[:8], "big"))


@inlined
def next_word(state: np.uint64) -> tuple[np.uint64, np.uint64]:
    """Return the next state and 64 random bits."""
    state = state + _STEP
    word = (state ^ (state >> np.uint64(30))) * _FIRST_MIX
    word = (word ^ (word >> np.uint64(27))) * _SECOND_MIX
    return state, word ^ (word >> np.uint64(31))


@inlined
def draw_below(state: np.uint64, bound: int) -> tuple[np.uint64, int]:
    """Return the next state and a whole number below `bound`, which is at most 2**32.

    Scaling 32 bits by the bound would favour some results by one part in 2**32 / bound; the few
    products that cause it are drawn again (Lemire, 2019).
    """
    scale = np.uint64(bound)
    while True:
        state, word = next_word(state)
        product = (word >> _HALF) * scale
        remainder = product & _LOW_HALF
        if remainder >= scale or remainder >= (np.uint64(1) << _HALF) % scale:
            return state, np.int64(product >> _HALF)  # type: ignore[return-value]
