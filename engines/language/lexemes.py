"""The pieces that a question is cut into, and the text that they point back to."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Any, NamedTuple

from engines.cards.deck import Deck
from engines.cards.excerpt import Excerpt
from engines.errors import InputError

Span = tuple[int, int]
# What to put in place of a span. An empty span inserts.
Edit = tuple[Span, str]


class Kind(IntEnum):
    """The terminals of grammar.lark."""

    # The frame of a question.
    LEAD = auto()
    HOW_MANY = auto()
    UNTIL = auto()
    GIVEN = auto()
    THEN = auto()
    TIMES = auto()
    DEALS = auto()
    STREAK = auto()
    # Logic.
    JOIN = auto()
    NOT = auto()
    OPEN = auto()
    CLOSE = auto()
    VERB = auto()
    DISTINCT = auto()
    # Places.
    PLACE = auto()
    SUBJECT = auto()
    POSITION = auto()
    AT_POSITION = auto()
    HANDS = auto()
    HAND_HAS = auto()
    # Quantities.
    NUMBER = auto()
    ORDINAL = auto()
    ARTICLE = auto()
    THE = auto()
    NO = auto()
    ALL = auto()
    EVERY = auto()
    ONLY = auto()
    BOUND = auto()
    BOUND_AFTER = auto()
    BETWEEN = auto()
    FROM = auto()
    TO = auto()
    NUMBER_OR = auto()
    # Sets.
    RANK = auto()
    SUIT = auto()
    COLOUR = auto()
    GROUP = auto()
    CARDS = auto()
    OF = auto()
    NON = auto()
    PAST = auto()
    OR_HIGHER = auto()
    OR_LOWER = auto()
    SLASH = auto()
    RANK_SLASH = auto()
    SET_OR = auto()
    SET_OPEN = auto()
    SET_CLOSE = auto()
    # What is asked of the cards.
    MEASURE = auto()
    CALLING = auto()
    PATTERN = auto()
    PAIR_OF = auto()
    FACT = auto()
    RELATION = auto()
    TOGETHER = auto()
    IN_A_ROW = auto()
    # These never reach the grammar, unless they are out of place.
    COMMA = auto()
    APPEARS = auto()
    NEITHER = auto()
    ASIDE = auto()
    REFUSED = auto()
    END = auto()


class Lexeme(NamedTuple):
    """A word or phrase. The type of its meaning goes with its kind: see phrases.py."""

    kind: Kind
    text: str
    span: Span
    meaning: Any = None

    def becoming(self, kind: Kind, meaning: object = None) -> "Lexeme":
        return Lexeme(kind, self.text, self.span, self.meaning if meaning is None else meaning)


@dataclass(frozen=True)
class Source:
    """The tidied text of a question, its deck, and how many cards are left in that."""

    text: str
    deck: Deck
    left: int

    def at(self, span: Span) -> str:
        return self.text[span[0] : span[1]]

    def shown(self, span: Span) -> str:
        return Excerpt(self.text, *span).shown

    def edited(self, *edits: Edit) -> str:
        text = self.text
        for (start, stop), words in sorted(edits, key=lambda edit: edit[0], reverse=True):
            text = text[:start] + words + text[stop:]
        return " ".join(text.split())

    def problem(self, message: str, span: Span, instead: Iterable[str] = ()) -> InputError:
        """Refuse, pointing at the span and offering other words for it."""
        return self.doubt(message, span, [self.edited((span, words)) for words in instead])

    def doubt(self, message: str, span: Span, choices: Iterable[str]) -> InputError:
        """Refuse, pointing at the span and offering whole questions."""
        return InputError(message, self.text, span, tuple(choices))


def bracket(span: Span) -> tuple[Edit, Edit]:
    return ((span[0], span[0]), "("), ((span[1], span[1]), ")")
