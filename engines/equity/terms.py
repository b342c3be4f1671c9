"""Reads the terms of a range: `QQ+`, `A5s-A2s`, `AhKh@50`, `pocket aces`, `random`."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from engines.cards.card import Card
from engines.cards.excerpt import Excerpt
from engines.cards.spelling import PLURAL_RANK_WORDS, RANK_SIGNS, RANK_WORDS, SUIT_SIGNS
from engines.equity.games import Game
from engines.equity.masks import RANKS, height, mask_of
from engines.equity.ranges import FULL_WEIGHT, WEIGHT_DECIMALS, every_hand, hands_of
from engines.errors import InputError, nearest


class Term(NamedTuple):
    excerpt: Excerpt
    hands: tuple[int, ...]
    weight: int
    # What stands between it and the term before.
    gap: str


class _Class(NamedTuple):
    """All hands of two heights, or only the suited (`s`) or offsuit (`o`) ones."""

    high: int
    low: int
    suitedness: str


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE | re.ASCII)


_RANKS = {**RANK_SIGNS, **RANK_WORDS}
_SINGULAR = "|".join(word for word in RANK_WORDS if word not in PLURAL_RANK_WORDS)
_RANK = rf"(?:(?:{_SINGULAR})\b|{'|'.join(RANK_SIGNS)})"
_SUIT = f"[{''.join(SUIT_SIGNS)}]"
_PAIR_OF = "pocket |(?:a )?pair of "
_END = rf"(?!\w|{_SUIT})"

# `AhKd`, `♥A♦K` and `AKhd`.
_CARDS = tuple(
    _pattern(
        form.format(
            f"(?P<first>{_RANK})",
            f"(?P<first_suit>{_SUIT})",
            f"(?P<second>{_RANK})",
            f"(?P<second_suit>{_SUIT})",
        )
        + _END
    )
    for form in ("{0}{1}[ -]?{2}{3}", "{1}{0}[ -]?{3}{2}", "{0}{2}{1}{3}")
)
_CLASS = _pattern(
    rf"(?:(?:{_PAIR_OF})?(?P<plural>{'|'.join(PLURAL_RANK_WORDS)})"
    rf"|(?:{_PAIR_OF})(?P<sign>{_RANK})'?s"
    rf"|(?:pocket )?(?P<first>{_RANK})[ -]?(?P<second>{_RANK})"
    rf"(?: ?(?P<mark>suited|unsuited|off-?suit(?:ed)?|off|[so]))?){_END}"
)
_ANY_ACE = _pattern(rf"(?:any ace|ax(?P<mark>[so])?){_END}")
_ANY_PAIR = _pattern(rf"(?:any (?:pocket )?pair|(?:pocket )?pairs){_END}")
_ANY_HAND = _pattern(
    r"(?:(?:a )?random(?: hand| cards)?|any(?: (?:two|2)(?: cards)?| hand|(?! \w))|xx|100 ?%)"
    + _END
)
_AND_UP = _pattern(r" ?\+| or better\b")
_DASH = _pattern(" ?- ?| to ")
_WEIGHT = _pattern(rf" ?(?P<sign>[@:]) ?(?P<number>[0-9]*\.?[0-9]+)?(?: ?%)?{_END}")
_GAP = _pattern(r"""(?:[ \n,;.?!"'()\[\]/|&]|\b(?:and|or)\b)+""")
_WORD = _pattern(r"[^\s,;]+")

_TOP_SHARE = _pattern(r"(?:top )?[0-9.]+ ?%")
_HALF_SUITED = _pattern(rf"(?P<first>{_RANK})(?P<second>{_RANK})(?P<suit>{_SUIT})")
_KNOWN_WORDS = (*PLURAL_RANK_WORDS, "random", "pocket", "suited", "offsuit", "versus")
_ACE = RANKS - 1


def read_terms(text: Excerpt, game: Game) -> Iterator[Term]:
    """Read tidy text to its end. Each term has at least one hand, and only hands of the deck."""
    gap = _take(_GAP, text, text.start)
    start, missing = gap.end() if gap else text.start, ~game.cards
    while start < text.stop:
        before = gap[0] if gap else ""
        named, stop = _hands(text, start, game)
        weight = _take(_WEIGHT, text, stop)
        excerpt = Excerpt(text.source, start, weight.end() if weight else stop)
        gap = _take(_GAP, text, excerpt.stop)
        if gap is None and excerpt.stop < text.stop:
            raise _unknown(text, start)
        hands = tuple([hand for hand in named if not hand & missing])
        if not hands:
            raise excerpt.refusal(
                f"{excerpt.shown} is empty in {game.words}, which has no cards below the six."
            )
        yield Term(excerpt, hands, _weight(weight) if weight else FULL_WEIGHT, before)
        start = gap.end() if gap else text.stop


def _take(pattern: re.Pattern[str], text: Excerpt, position: int) -> re.Match[str] | None:
    return pattern.match(text.source, position, text.stop)


def _hands(text: Excerpt, start: int, game: Game) -> tuple[tuple[int, ...], int]:
    """Return the hands that are named from `start` on, and where their name ends."""
    if match := _take(_ANY_HAND, text, start):
        return every_hand(game.cards), match.end()
    for form in _CARDS:
        if match := _take(form, text, start):
            return (_one_hand(match),), match.end()
    if match := _take(_ANY_PAIR, text, start):
        classes, stop = _and_up(_Class(0, 0, "")), match.end()
    elif match := _take(_ANY_ACE, text, start):
        classes, stop = _and_up(_Class(_ACE, 0, (match["mark"] or "").lower())), match.end()
    else:
        classes, stop = _classes(text, start)
    return tuple(hand for named in classes for hand in hands_of(*named)), stop


def _one_hand(match: re.Match[str]) -> int:
    first, second = (
        Card(_RANKS[match[card].lower()], SUIT_SIGNS[match[f"{card}_suit"].lower()])
        for card in ("first", "second")
    )
    if first == second:
        raise _excerpt(match).refusal(
            f"{first.code} (the {first.words}) is used twice in one hand. Change either of them."
        )
    return mask_of((first, second))


def _classes(text: Excerpt, start: int) -> tuple[list[_Class], int]:
    first = _take(_CLASS, text, start)
    if first is None:
        raise _unknown(text, start)
    if plus := _take(_AND_UP, text, first.end()):
        return _and_up(_class(first)), plus.end()
    dash = _take(_DASH, text, first.end())
    if dash and (last := _take(_CLASS, text, dash.end())):
        run = _excerpt(first).through(_excerpt(last))
        return _between(_class(first), _class(last), run), last.end()
    return [_class(first)], first.end()


def _class(match: re.Match[str]) -> _Class:
    pair = match["plural"] or match["sign"]
    ranks = (pair, pair) if pair else match.group("first", "second")
    low, high = sorted(height(_RANKS[rank.lower()]) for rank in ranks)
    mark = (match["mark"] or "").lower()
    suitedness = "s" if mark.startswith("s") else "o" if mark and high != low else ""
    if high == low and suitedness:
        excerpt = _excerpt(match)
        raise excerpt.refusal(
            f"{excerpt.shown} is empty, because a pair cannot be suited.",
            excerpt.text[: -len(mark)].strip(),
        )
    return _Class(high, low, suitedness)


def _and_up(named: _Class) -> list[_Class]:
    """A pair rises to aces. Any other hand keeps its high card, and the kicker rises."""
    if named.high == named.low:
        return [_Class(pair, pair, "") for pair in range(named.low, RANKS)]
    return [named._replace(low=kicker) for kicker in range(named.low, named.high)]


def _between(one: _Class, other: _Class, run: Excerpt) -> list[_Class]:
    first, last = sorted((one, other))
    kickers = range(first.low, last.low + 1)
    gap = first.high - first.low
    if first.suitedness == last.suitedness:
        if last.high - last.low == gap:
            return [_Class(kicker + gap, kicker, first.suitedness) for kicker in kickers]
        if first.high == last.high != last.low:
            return [first._replace(low=kicker) for kicker in kickers]
    raise run.refusal(
        f"The two ends of {run.shown} do not match. Make them two pairs (99-22), or hands that are"
        " suited alike and share their high card (A5s-A2s) or their gap (T9s-65s)."
    )


def _weight(match: re.Match[str]) -> int:
    excerpt = _excerpt(match)
    percent = Decimal(match["number"] or "NaN")
    if not match["number"] or percent > 100 or len(match["number"]) > 20:
        raise excerpt.refusal("A weight is a percentage from 0 to 100, as in QQ@50.")
    if match["sign"] == ":":
        meant = [percent * 100, percent] if percent <= 1 else [percent]
        raise excerpt.refusal(
            "Write a weight as a percentage after @, as in QQ@50.",
            *dict.fromkeys(f"@{number.normalize():f}" for number in meant),
        )
    weight = percent * FULL_WEIGHT / 100
    if weight % 1:
        raise excerpt.refusal(
            f"A weight can have at most {WEIGHT_DECIMALS} decimals.",
            f"@{percent:.{WEIGHT_DECIMALS}f}",
        )
    return int(weight)


def _excerpt(match: re.Match[str]) -> Excerpt:
    return Excerpt(match.string, *match.span())


def _unknown(text: Excerpt, start: int) -> InputError:
    if share := _take(_TOP_SHARE, text, start):
        return _excerpt(share).refusal(
            "Poker tools disagree on which hands are the top percent. Name them, as in 77+,AJs+."
        )
    found = _take(_WORD, text, start)
    word = _excerpt(found) if found else text
    if half := _HALF_SUITED.fullmatch(word.text):
        first, second, suit = half.groups()
        return word.refusal(
            f"{word.shown} gives one suit for two cards. Give each card its own.",
            *([first + suit + second + suit] if first.lower() != second.lower() else []),
        )
    close = nearest(word.text[:20], _KNOWN_WORDS)
    return word.refusal(
        f"I don't know the hand {word.shown}. Type two cards, like AhKd, or a range, like"
        " QQ+,AKs,A5s-A2s or random.",
        *([close] if close and close != word.text.lower() else []),
    )
