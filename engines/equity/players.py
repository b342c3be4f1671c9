"""Reads the players of a showdown: where one ends, and whether it is a hand or a range."""

import re
from collections.abc import Sequence
from functools import lru_cache

from engines import limits
from engines.cards.card import Card
from engines.cards.deck import STANDARD
from engines.cards.excerpt import Excerpt
from engines.cards.listing import Mention, read_cards
from engines.cards.spelling import tidy
from engines.equity.games import Game
from engines.equity.masks import mask_of
from engines.equity.range_names import range_name
from engines.equity.ranges import Range
from engines.equity.terms import Term, read_terms
from engines.equity.validation import MOST_PLAYERS, check_player_count
from engines.errors import InputError, LimitError
from engines.words import counted

# A bare `v` is no part of any card, but it is of `seven`, `five` and `knave`.
_VERSUS = re.compile(r" ?(?:versus|against|vs|v/s|(?<![a-z])v(?![a-z]))\.? ?", re.IGNORECASE)
# These join hands into one range. `and` might do that, or might bring in another player.
_COMMA = re.compile(r"[,;]|\bor\b", re.IGNORECASE)
_AND = re.compile(r"&|\band\b", re.IGNORECASE)
# To a list of cards, the plus of `AhQh+` would be mere punctuation.
_AND_UP = re.compile(r"\S\+(?!\S)|\+\W*$")
_LINE_BREAK = re.compile(r"(?<![,;\n])\n+(?![,;])")
# No list of nine hands is longer, however they are spelled.
_LONGEST_CARDS = 30 * MOST_PLAYERS * Game.OMAHA.hole_cards


@lru_cache(maxsize=64)
def read_players(text: str, game: Game) -> tuple[Range, ...]:
    if len(text) > limits.SHOWDOWN_CHARACTERS:
        raise LimitError(
            f"The hands can have at most {limits.SHOWDOWN_CHARACTERS:,} characters."
            " Shorten the ranges, as in 22+ or A5s-A2s."
        )
    source = tidy(text)
    whole = Excerpt(source, 0, len(source))
    sides = _split(whole, _VERSUS)
    if len(sides) == 1 and not _listed_cards(whole.text):
        sides = _split(whole, _LINE_BREAK)
    if len(sides) == 1:
        return _players_without_versus(whole, game)
    check_player_count(len(sides))
    if game is not Game.OMAHA and all(map(_looks_like_omaha, sides)):
        raise InputError(f"These hands have 4 cards, and {game.words} deals 2. Add game:omaha.")
    return tuple(player for side in sides for player in _side(side, game))


def _split(whole: Excerpt, separator: re.Pattern[str]) -> list[Excerpt]:
    ends = [end for found in separator.finditer(whole.source) for end in found.span()]
    starts, stops = [0, *ends[1::2]], [*ends[::2], whole.stop]
    return [Excerpt(whole.source, *span) for span in zip(starts, stops, strict=True)]


def _looks_like_omaha(side: Excerpt) -> bool:
    cards = _listed_cards(side.text)
    # Between the second card and the third, a range of two hands has its only comma.
    commas = len(_COMMA.findall(side.text))
    return len(cards) == Game.OMAHA.hole_cards and commas != 1


def _side(side: Excerpt, game: Game) -> list[Range]:
    """Read what stands on one side of a `vs`."""
    cards = _listed_cards(side.text)
    if len(cards) == game.hole_cards or game is Game.OMAHA:
        return _hands(side, cards, game)
    if cards and not _falls_into_hands(cards, game):
        raise _wrong_size(side, cards, game)
    terms = list(read_terms(side, game))
    ranges = _split_at_spaces(terms)
    if len(ranges) > 1:
        parts = [part[0].excerpt.through(part[-1].excerpt).text for part in ranges]
        raise side.refusal(
            f"Is {side.shown} one range, or {len(parts)} players?",
            ",".join(parts),
            " vs ".join(parts),
        )
    if not terms:
        raise side.refusal("A player is missing here. Put a hand or range on each side of 'vs'.")
    return [_range(terms, game)]


def _players_without_versus(whole: Excerpt, game: Game) -> tuple[Range, ...]:
    cards = _listed_cards(whole.text)
    # `AhAs,AdAc KsKh` has both commas and spaces between hands: a range, and then a hand.
    kinds_of_gap = {
        bool(_COMMA.search(gap) or _AND.search(gap)) for gap in _gaps_between_hands(cards, game)
    }
    if game is Game.OMAHA or (cards and len(kinds_of_gap) < 2):
        return tuple(_hands(whole, cards, game))
    terms = list(read_terms(whole, game))
    ranges = _split_at_spaces(terms)
    is_one_list = len(ranges) == 1 or (len(ranges) < len(terms) and _AND.search(whole.text))
    if is_one_list and 1 < len(terms) <= MOST_PLAYERS:
        typed = [term.excerpt.text for term in terms]
        raise whole.refusal(
            "Commas join hands into one range, and a showdown needs at least two players.",
            " vs ".join(typed),
            f"{','.join(typed)} vs random",
        )
    if is_one_list:
        raise _lone_player(whole, game)
    check_player_count(len(ranges))
    return tuple(_range(part, game) for part in ranges)


@lru_cache(maxsize=256)
def _listed_cards(text: str) -> tuple[Mention, ...]:
    """Return the cards, if the text is a list in which each has its rank and suit."""
    if len(text) > _LONGEST_CARDS or _AND_UP.search(text):
        return ()
    try:
        cards = read_cards(text, STANDARD)
    except InputError:
        return ()
    return cards if all(len(mention.kinds) == 1 for mention in cards) else ()


def _gaps_between_hands(cards: Sequence[Mention], game: Game) -> list[str]:
    size = game.hole_cards
    return [
        last.excerpt.source[last.excerpt.stop : first.excerpt.start]
        for last, first in zip(cards[size - 1 :: size], cards[size::size], strict=False)
    ]


def _falls_into_hands(cards: Sequence[Mention], game: Game) -> bool:
    return len(cards) % game.hole_cards == 0 and all(_gaps_between_hands(cards, game))


def _hands(text: Excerpt, cards: Sequence[Mention], game: Game) -> list[Range]:
    """Cut a list of cards into hands, if it is plain where each one ends."""
    if not cards:
        raise text.refusal(
            "In Omaha each player is four cards with their suits, like AsAhKsKh."
            " Ranges work in hold'em and short deck."
        )
    size = game.hole_cards
    if not _falls_into_hands(cards, game):
        raise _wrong_size(text, cards, game)
    if len(cards) == size and text.text == text.source:
        raise _lone_player(text, game)
    hands = [_kinds(cards[start : start + size]) for start in range(0, len(cards), size)]
    for hand in hands:
        if twice := [card for card in hand if hand.count(card) > 1]:
            raise text.refusal(
                f"{twice[0].code} (the {twice[0].words}) is used twice in one hand."
                " Change either of them."
            )
    return [Range.of({mask_of(hand): 1}, "".join(card.code for card in hand)) for hand in hands]


def _kinds(cards: Sequence[Mention]) -> list[Card]:
    return [mention.kinds[0] for mention in cards]


def _wrong_size(text: Excerpt, cards: Sequence[Mention], game: Game) -> InputError:
    size, codes = game.hole_cards, [card.code for card in _kinds(cards)]
    hands = ["".join(codes[start : start + size]) for start in range(0, len(codes), size)]
    choices = [] if len(cards) % size else [" vs ".join(hands)]
    if choices and game is not Game.OMAHA and text.text != text.source:
        choices.append(",".join(hands))
    if game is not Game.OMAHA and re.fullmatch(r"(\w|10)s", text.text):
        # `7s` may well have meant sevens.
        choices.append(codes[0][0] * 2)
    way_out = "Put 'vs' between players" if len(cards) > size else "Add what is missing"
    if game is Game.OMAHA and len(cards) == 2:
        way_out += ", or use game:holdem"
    elif game is not Game.OMAHA and len(cards) % 4 == 0:
        way_out += ", or use game:omaha for hands of four"
    return text.refusal(
        f"{text.shown} is {counted(len(cards), 'card')}, but a hand in {game.words}"
        f" has {size}, and a showdown needs two hands or more. {way_out}.",
        *choices,
    )


def _lone_player(text: Excerpt, game: Game) -> InputError:
    return text.refusal(
        f"A showdown needs at least two players, and {text.shown} is one. Add another after 'vs'.",
        *([] if game is Game.OMAHA else [f"{text.text} vs random"]),
    )


def _split_at_spaces(terms: Sequence[Term]) -> list[list[Term]]:
    ranges: list[list[Term]] = []
    for term in terms:
        if not (ranges and _COMMA.search(term.gap)):
            ranges.append([])
        ranges[-1].append(term)
    return ranges


def _range(terms: Sequence[Term], game: Game) -> Range:
    held = _weighted(tuple((term.hands, term.weight) for term in terms), game)
    if held is None:
        text = terms[0].excerpt.through(terms[-1].excerpt)
        raise text.refusal(
            f"The range {text.shown} is empty: every hand in it has weight 0. Raise a weight."
        )
    return held


@lru_cache(maxsize=32)
def _weighted(groups: tuple[tuple[tuple[int, ...], int], ...], game: Game) -> Range | None:
    """A hand that is named twice takes its last weight."""
    named = {hand: weight for hands, weight in groups for hand in hands}
    weights = {hand: weight for hand, weight in named.items() if weight}
    return Range.of(weights, range_name(weights, game)) if weights else None
