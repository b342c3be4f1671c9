"""How time and memory grow when the deck, the hands and the counts are ten times the usual."""

import tracemalloc
from contextlib import suppress

from benchmarks.asking import parsed, solve_afresh
from benchmarks.timing import best_seconds, milliseconds, print_table
from engines.errors import OutOfReach

# Each number in braces is multiplied by the scale.
QUESTIONS = [
    ("{2} aces in {5} cards", "{1} decks"),
    ("exactly {10} hcp in {13} cards", "{1} decks"),
    ("exactly a straight in 7 cards", "{1} decks"),
    ("every hand has {1} aces in 4 hands of {13}", "{1} decks"),
    ("some hand has a void in 4 hands of 13", "{1} decks"),
    (
        "{3} land and {1} bolt and {1} shock and {1} spike in {10} cards",
        "{60} cards: {24} land, {4} bolt, {4} shock, {4} spike",
    ),
    ("at most {9} bumpiness in {13} cards", "{1} decks"),
    ("at most {17} bumpiness in {61} cards", "{2} decks"),
    ("a 7 next to a queen", "{1} decks"),
    ("4 red cards in a row", "{1} decks"),
    ("2 of the same rank in a row", "{1} decks"),
    ("no matches calling A to K", "{1} decks"),
]


def _scaled(template: str, scale: int) -> str:
    return template.format(*(number * scale for number in range(100)))


def _cost(text: str, deck: str) -> str:
    question = parsed(text, deck)

    def attempt() -> bool:
        with suppress(OutOfReach):
            return bool(solve_afresh(question))
        return False

    seconds = best_seconds(attempt, runs=20)
    tracemalloc.start()
    exact = attempt()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    cost = f"{milliseconds(seconds)}, {peak / 2**20:,.2f} MiB"
    return cost if exact else f"estimated, after {cost}"


def main() -> None:
    print_table(
        ["question at the usual size", "time and peak memory", "ten times the size"],
        (
            [f"`{_scaled(text, 1)}`", *(_cost(_scaled(text, k), _scaled(deck, k)) for k in (1, 10))]
            for text, deck in QUESTIONS
        ),
    )
