"""Cutting a list of playing cards into ranks, suits, dashes and counts."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from engines.cards.card import ACE, JACK, JOKER, KING, QUEEN, TEN, rank_symbol
from engines.cards.excerpt import Excerpt
from engines.cards.spelling import (
    COLOUR_WORDS,
    JOKER_WORDS,
    NUMBER,
    PLURAL_RANK_WORDS,
    RANK_SIGNS,
    RANK_WORDS,
    SUIT_SIGNS,
    SUIT_WORDS,
    read_number,
)
from engines.errors import InputError, nearest


class Cards(NamedTuple):
    """So many cards that have whichever of these are given: one of the ranks, a suit, a colour."""

    excerpt: Excerpt
    ranks: tuple[int, ...] = ()
    suit: int | None = None
    colour: int | None = None
    copies: int = 1
    # A rank and nothing else, which can be one end of a run.
    bare: bool = False


class Link(Enum):
    """Which cards a suit belongs to."""

    EITHER = auto()
    BEFORE = auto()  # `of spades`
    AFTER = auto()  # `Spades:`


class Suit(NamedTuple):
    excerpt: Excerpt
    suit: int
    link: Link


class Times(NamedTuple):
    """`3x` before a card, or `x3` after it."""

    excerpt: Excerpt
    copies: int
    follows: bool


class Dash(NamedTuple):
    excerpt: Excerpt


class Break(NamedTuple):
    excerpt: Excerpt


Token = Cards | Suit | Times | Dash | Break
FACE_RANKS = (JACK, QUEEN, KING)


def _any_word(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(words)})(?![a-z])"


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE | re.ASCII)


_RANK_WORD = _any_word(RANK_WORDS)
_SUIT_WORD = _any_word(SUIT_WORDS)
_SUIT = rf"(?:{_SUIT_WORD}|(?:suit |#)[0-9]+|[{''.join(SUIT_SIGNS)}])"
_START = r"(?<![a-z0-9])"
_FILLER = _any_word(("the", "and", "void", "none", "nothing", "empty"))

_ARTICLE = _pattern(rf"{_START}(?:an|a(?= (?:{_RANK_WORD}|jokers?\b|[0-9]+ of ))) ")
_BREAK = _pattern(rf"""(?:[\n,;/|&+.?!•·"'`()\[\]{{}}] ?)+|{_START}{_FILLER}""")
_DASH = _pattern(rf"-|{_START}{_any_word(('to', 'through'))}")
_TIMES = _pattern(rf"{_START}(?P<before>[0-9]+)(?:[x×]| [x×](?![0-9]))|[x×] ?(?P<after>[0-9]+)")
_SUIT_TOKEN = _pattern(rf"(?P<of>of )?(?P<suit>{_SUIT})(?P<colon> ?[:=])?")
_GROUP = _pattern(
    rf"{_START}(?:(?P<count>{NUMBER}|any|an?) )?(?:(?P<colour>{_any_word(COLOUR_WORDS)}) ?)?"
    rf"(?:(?P<rank>{_RANK_WORD}|{_any_word(JOKER_WORDS)})|(?P<face>face cards?\b)"
    rf"|(?P<suit>{_SUIT_WORD})(?! ?[:=])|(?(colour)(?:cards?\b)?|(?!)))"
)
_RANK = _pattern(rf"{_RANK_WORD}|10|[{''.join(sign for sign in RANK_SIGNS if len(sign) == 1)}]")
_LONE_SIGN = _pattern(
    # A rank before a suit sign, a rank inside a string of ranks, or a suit sign that is no label.
    r"(?:10|[2-9atjqk])(?=[shdc♠♥♦♣](?![a-z]))"
    r"|(?<=[a-z0-9])(?:10|[2-9]|[atjqk](?![a-z]{2}))|[atjqk](?=[0-9tjqk])"
    r"|[shdc♠♥♦♣](?![a-z:=]| [:=])"
)
_DIGITS = _pattern(r"(?<![0-9])[0-9]+")
# `K hearts` shows that the `10 hearts` beside it is one card too.
_RANK_BEFORE_SUIT_WORD = _pattern(rf"\b(?:[tjqk]|ace|jack|queen|king|a(?= \w+s\b)) {_SUIT_WORD}")
_SUITS = {**SUIT_SIGNS, **SUIT_WORDS}
_KNOWN_WORDS = (*RANK_WORDS, *SUIT_WORDS, *JOKER_WORDS, *COLOUR_WORDS)


def tokens(source: str, highest_rank: int) -> Iterator[Token]:
    """Cut up tidy text. Where the deck has ranks past the king, `14` is one of them."""
    position = 0
    labelled = started = among_ranks = False
    ranks_take_words = bool(_RANK_BEFORE_SUIT_WORD.search(source))
    while position < len(source):
        if source[position] == " ":
            position += 1
            continue
        token = (
            _lone_sign(source, position, highest_rank)
            or _times(source, position)
            or _group(source, position, counts_suits=not (labelled or ranks_take_words))
            or (not among_ranks and _article(source, position))
            or _punctuation(source, position)
            or _rank(source, position, highest_rank)
            or _suit(source, position)
        )
        if token is None:
            raise _unknown(source, position)
        if isinstance(token, Suit):
            labelled |= token.link is Link.AFTER or not started
        started |= isinstance(token, Cards | Suit)
        # The `A` of `K Q A joker` is an ace.
        among_ranks = token.bare if isinstance(token, Cards) else labelled
        position = token.excerpt.stop
        yield token


def _lone_sign(source: str, position: int, highest_rank: int) -> Token | None:
    """Read a sign that nothing after it can change. Most lists hold little else."""
    match = _LONE_SIGN.match(source, position)
    if match is None:
        return None
    excerpt, sign = Excerpt(source, position, match.end()), match[0].lower()
    if sign in SUIT_SIGNS:
        return Suit(excerpt, SUIT_SIGNS[sign], Link.EITHER)
    if highest_rank > KING:
        return _rank(source, position, highest_rank)
    return Cards(excerpt, (RANK_SIGNS[sign],), bare=True)


def _article(source: str, position: int) -> Token | None:
    match = _ARTICLE.match(source, position)
    return Break(Excerpt(source, *match.span())) if match else None


def _punctuation(source: str, position: int) -> Token | None:
    if match := _BREAK.match(source, position):
        return Break(Excerpt(source, *match.span()))
    if match := _DASH.match(source, position):
        return Dash(Excerpt(source, *match.span()))
    return None


def _times(source: str, position: int) -> Token | None:
    match = _TIMES.match(source, position)
    if match is None:
        return None
    copies = read_number(match["before"] or match["after"]) or 0
    return Times(Excerpt(source, *match.span()), copies, follows=bool(match["after"]))


def _rank(source: str, position: int, highest_rank: int) -> Token | None:
    if digits := _DIGITS.match(source, position):
        number = read_number(digits[0]) or 0
        by_number = highest_rank > KING or digits[0] == source
        if by_number and ACE <= number <= max(KING, highest_rank) and digits[0][0] != "0":
            return Cards(Excerpt(source, *digits.span()), (number,), bare=True)
    if match := _RANK.match(source, position):
        rank = RANK_SIGNS.get(match[0].lower()) or RANK_WORDS[match[0].lower()]
        return Cards(Excerpt(source, *match.span()), (rank,), bare=True)
    return None


def _suit(source: str, position: int) -> Token | None:
    match = _SUIT_TOKEN.match(source, position)
    if match is None:
        return None
    typed = match["suit"].lower()
    number = read_number(typed.lstrip("#suit "))
    suit = _SUITS[typed] if number is None else number - 1
    link = Link.BEFORE if match["of"] else Link.AFTER if match["colon"] else Link.EITHER
    return Suit(Excerpt(source, *match.span()), suit, link)


def _group(source: str, position: int, *, counts_suits: bool) -> Token | None:
    """Read `2 aces`, `a joker`, `a red king`, `3 face cards` or `any heart`."""
    match = _GROUP.match(source, position)
    if match is None:
        return None
    excerpt = Excerpt(source, position, position + len(match[0].rstrip()))
    count, colour, rank, suit = (
        (match[part] or "").lower() for part in ("count", "colour", "rank", "suit")
    )
    copies = read_number(count)
    plural = excerpt.text.lower().endswith("s")
    could_be_rank = count in RANK_SIGNS or count in RANK_WORDS
    if suit and not (count == "any" or (count and counts_suits)):
        return None
    if suit and copies is not None and could_be_rank:
        raise excerpt.refusal(
            f"Is {excerpt.shown} one card, or that many cards of the suit?",
            f"{count} of {suit}",
            f"{copies}x any {suit.removesuffix('s')}",
        )
    if rank and not (colour or plural) and (could_be_rank or not (count or rank in JOKER_WORDS)):
        # In `2 ace` and `ten jack`, each word is a rank.
        return None
    if plural and copies is None:
        raise _how_many(excerpt, rank)
    ranks = (RANK_WORDS.get(rank, JOKER),) if rank else FACE_RANKS if match["face"] else ()
    copies = 1 if copies is None else copies
    return Cards(excerpt, ranks, SUIT_WORDS.get(suit), COLOUR_WORDS.get(colour), copies)


def _how_many(excerpt: Excerpt, rank: str) -> InputError:
    counts = (1, 2, 3, 4) if rank in PLURAL_RANK_WORDS else (1, 2)
    choices = (f"{count} {excerpt.text}" for count in counts if excerpt.text.lower() == rank)
    return excerpt.refusal(f"Say how many cards {excerpt.shown} is, with a number.", *choices)


@lru_cache(maxsize=256)
def _known_word_like(word: str) -> str | None:
    return nearest(word, _KNOWN_WORDS)


def _unknown(source: str, position: int) -> InputError:
    if source[position] == "1":
        number = _pattern("1[1-3]?").match(source, position)
        excerpt = Excerpt(source, position, number.end() if number else position + 1)
        rank = rank_symbol(int(excerpt.text))
        return excerpt.refusal(
            f"{excerpt.shown} is not a rank in a list. Did you mean {rank}? "
            f"The ranks are A, 2 to 9, {rank_symbol(TEN)} (or 10), J, Q and K.",
            rank,
        )
    words = (word.span() for word in re.finditer(r"[^\W\d_]+|\S", source))
    excerpt = Excerpt(source, *next(span for span in words if span[1] > position))
    close = _known_word_like(excerpt.text[:20])
    hint = f"Did you mean {close}?" if close else "Type cards like 'As 10h' or 'Spades: A K 5'."
    return excerpt.refusal(
        f"I don't know the card {excerpt.shown}. {hint}", *([close] if close else [])
    )
