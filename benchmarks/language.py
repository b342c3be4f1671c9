"""How long parsing holds the event loop, for usual questions and the worst that were found."""

from contextlib import suppress
from functools import partial

from benchmarks.timing import best_seconds, milliseconds, print_table
from engines.cards.deck import STANDARD, Deck
from engines.cards.deck_text import parse_deck
from engines.errors import Refusal
from engines.language.parser import _read_question

_LONGEST = "a 2 and " * 60 + "a 3 in 5 cards"


def _parse(text: str, deck: Deck) -> None:
    with suppress(Refusal):
        # This goes past the memory of recent questions.
        _read_question(text, deck, deck.size)


def main() -> None:
    two_places = "an ace and a king in 5 cards and no hearts in cards 6 to 10"
    cases = (
        ("2 aces in 5 cards", "2 aces in 5 cards", STANDARD),
        ("three conditions in two places", two_places, STANDARD),
        ("a misspelt word, with its suggestion checked", "2 acse in 5 cards", STANDARD),
        ("61 conditions", _LONGEST, STANDARD),
        ("a list of 250 numbers", "2," * 250, STANDARD),
        ("61 conditions on 2,000 different cards", _LONGEST, parse_deck("500 ranks x 4 suits")),
    )
    rows = (
        (name, milliseconds(best_seconds(partial(_parse, text, deck))))
        for name, text, deck in cases
    )
    print_table(("Question", "Parsing"), rows)
