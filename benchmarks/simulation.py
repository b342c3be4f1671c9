"""Trials per second on one core, beside a plain Python loop and a vectorised numpy one."""

import random
from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

from benchmarks.asking import parsed
from benchmarks.timing import best_seconds, print_table

RANKS = [rank for rank in range(1, 14) for _ in range(4)]
ACE, SEVEN, QUEEN = 1, 7, 12
# Batches that stay in the processor's cache suit numpy best.
_BATCH = 5_000

Run = Callable[[int], float]


def python_proximity(trials: int) -> float:
    deck, hits = RANKS.copy(), 0
    for _ in range(trials):
        random.shuffle(deck)
        sevens = (place for place, rank in enumerate(deck) if rank == SEVEN)
        hits += any(QUEEN in deck[max(0, place - 2) : place + 3] for place in sevens)
    return hits / trials


def python_draws(trials: int) -> float:
    deck, cards = RANKS.copy(), 0
    for _ in range(trials):
        random.shuffle(deck)
        cards += deck.index(ACE) + 1
    return cards / trials


def _in_batches(score: Callable[[NDArray[np.int8]], float], trials: int) -> float:
    generator, decks = np.random.default_rng(), np.tile(np.array(RANKS, np.int8), (_BATCH, 1))
    batches = range(trials // _BATCH)
    return sum(score(generator.permuted(decks, axis=1, out=decks)) for _ in batches) / len(batches)


def numpy_proximity(decks: NDArray[np.int8]) -> float:
    sevens, queens = decks == SEVEN, decks == QUEEN
    near = [
        (sevens[:, gap:] & queens[:, :-gap] | queens[:, gap:] & sevens[:, :-gap]).any(axis=1)
        for gap in (1, 2)
    ]
    return float((near[0] | near[1]).mean())


def numpy_draws(decks: NDArray[np.int8]) -> float:
    return float((decks == ACE).argmax(axis=1).mean()) + 1


def _race(label: str, text: str, plain: Run, vectorised: Run) -> list[str]:
    question = parsed(text)

    def ours(trials: int) -> float:
        return question.estimate(question.simulate(seed=1, block=0, trials=trials)).value or 0

    exact = next(iter(question.solve().values.values()))
    rates = []
    for run, trials in ((ours, 2_000_000), (plain, 10_000), (vectorised, 100_000)):
        if abs(run(trials) / exact - 1) > 0.05:
            raise SystemExit(f"A simulation of {label} is far from the exact value.")
        rates.append(trials / best_seconds(partial(run, trials)))
    others = (f"{rate:,.0f} ({rates[0] / rate:.0f} times fewer)" for rate in rates[1:])
    return [f"`{label}`", f"{rates[0]:,.0f}", *others]


def main() -> None:
    contests = [
        ("/proximity 7 Q", "a 7 within 2 of a queen", python_proximity, numpy_proximity),
        ("/draws ace", "how many cards until an ace", python_draws, numpy_draws),
    ]
    print_table(
        ["trials a second", "Oddsmith", "plain Python", "numpy"],
        (_race(*contest[:3], partial(_in_batches, contest[3])) for contest in contests),
    )
