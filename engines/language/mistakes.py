"""Refusals for text that does not parse. Each points at a word and says what could stand there.

The choices here are guesses: parser.py keeps only those that turn out to be whole questions.
"""

import re
from collections.abc import Iterator, Sequence, Set
from difflib import get_close_matches

from engines.cards.card import SPADES, Card, rank_name
from engines.cards.names import QUOTED, names_of, unquoted
from engines.cards.spelling import (
    COLOUR_WORDS,
    JOKER_WORDS,
    NUMBER_WORDS,
    RANK_SIGNS,
    RANK_WORDS,
    SUIT_WORDS,
)
from engines.errors import InputError
from engines.language.lexemes import Kind, Lexeme, Source, Span
from engines.language.set_names import label_name, listed, rank_plural, with_article
from engines.language.templates import keywords
from engines.words import shortened

_CARD_WORDS = (*RANK_WORDS, *SUIT_WORDS, *COLOUR_WORDS, *JOKER_WORDS, "face")
_RUN_TOGETHER = re.compile(r"(?:10|[2-9atjqk])[shdc]?", re.IGNORECASE)
_MARKED_NAME = re.compile(rf"#?{QUOTED}|#\w+")
_HOLE_CARDS = re.compile(r"(([2-9atjqk])(?!\2)[2-9atjqk])([so])")
_NAMES_SHOWN = 5
_STARTS = (Kind.ARTICLE, Kind.THE, Kind.NO, Kind.BOUND, Kind.PATTERN)
_PLACE = "a place such as 'in 5 cards'"


def spade_or_plural(source: Source, span: Span, rank: int) -> InputError:
    card, plural = Card(rank, SPADES).words, rank_plural(rank)
    message = f"Is {source.shown(span)} the {card}, or {plural}?"
    return source.problem(message, span, (card, plural))


def unknown_word(source: Source, span: Span) -> InputError:
    if marked := _MARKED_NAME.match(source.text, span[0]):
        span = marked.span()
    word, shown = source.at(span).lower(), f"'{shortened(unquoted(source.at(span)))}'"
    cards = _RUN_TOGETHER.findall(source.at(span))
    if source.deck.suits and (hole := _HOLE_CARDS.fullmatch(word)):
        both = " and ".join(with_article(_spelled(sign)) for sign in hole[1])
        suits = "exactly 1 suit" if hole[3] == "s" else "2 different suits"
        message = f"Spell out {shown}. To play one hand against another, use /equity."
        return source.problem(message, span, (f"{both} and {suits}",))
    if source.deck.suits and len(cards) > 1 and "".join(cards).lower() == word not in keywords():
        return several_cards(source, span, [_spelled(card) for card in cards])
    if word in keywords() and not _name_like(source, word):
        return _broken_phrase(source, span)
    guesses = _guesses(source, word)
    if not source.deck.suits and (marked or not guesses or _name_like(source, word)):
        message = f"This deck has no card or tag called {shown}."
    else:
        message = (
            f"I don't know the word {shown}." if word[0].isalnum() else f"I can't read {shown}."
        )
    advice = f"Did you mean '{unquoted(guesses[0])}'?" if guesses else what_the_deck_has(source)
    return source.problem(f"{message} {advice}", span, guesses)


def several_cards(source: Source, span: Span, names: Sequence[str]) -> InputError:
    """Ask about cards that stand side by side with nothing to join them."""
    each = (
        f"{names.count(name)} {name}" if names.count(name) > 1 else with_article(name)
        for name in dict.fromkeys(names)
    )
    message = f"Does {source.shown(span)} mean each of these cards, or any one of them?"
    before = re.search(r"\b(?:an?|the) $", source.text[: span[0]], re.IGNORECASE)
    whole = (before.start() if before else span[0], span[1])
    choices = ((whole, " and ".join(each)), (span, "/".join(dict.fromkeys(names))))
    return source.doubt(message, span, map(source.edited, choices))


def what_the_deck_has(source: Source) -> str:
    if source.deck.suits:
        return "Cards are named as in 'aces', 'hearts', 'red kings', '7h' or 'J/Q/K'."
    labels = sorted(names_of(source.deck).labels, key=lambda label: not label.is_tag)
    names = [label.text for label in labels[:_NAMES_SHOWN]]
    if len(labels) > _NAMES_SHOWN:
        names.append(f"{len(labels) - _NAMES_SHOWN} more")
    return f"It has {listed(names, 'and')}."


def _spelled(card: str) -> str:
    if card.lower() in RANK_SIGNS:
        return rank_name(RANK_SIGNS[card.lower()])
    return card[:-1] + "♠" if card[-1] in "sS" else card


def _name_like(source: Source, word: str) -> str | None:
    label = names_of(source.deck).nearest(word.strip('#"'))
    return label_name(label, source.deck).one if label else None


def _guesses(source: Source, word: str) -> list[str]:
    """Return likely spellings, the deck's own words first. Two swapped letters count as close."""
    name = _name_like(source, word)
    known = sorted({*keywords(), *NUMBER_WORDS})
    card_words = list(_CARD_WORDS) if source.deck.suits else []
    shuffled = [each for each in card_words + known if sorted(each) == sorted(word) != [word]]
    close = get_close_matches(word, card_words, n=1, cutoff=0.7)
    close += get_close_matches(word, known, n=3, cutoff=0.75)
    close.sort(key=lambda each: abs(len(each) - len(word)) > 1)
    return [each for each in dict.fromkeys((name, *shuffled, *close)) if each and each != word]


def _broken_phrase(source: Source, span: Span) -> InputError:
    """Refuse a word of the language that is missing the rest of its phrase."""
    word = source.at(span).lower()
    example = _PHRASE_EXAMPLES.get(word)
    advice = f"It is used as in {example}." if example else "See /help odds for the ways to ask."
    instead = ("and", "") if word == "with" else ()
    return source.problem(
        f"I can't tell what {source.shown(span)} means here. {advice}", span, instead
    )


_PHRASE_EXAMPLES = {
    word: example
    for words, example in {
        "in first top": "'in 5 cards', 'in cards 8 to 13' or 'in my opening hand'",
        "hand hands": "'in my opening hand' or 'some hand has a void in 4 hands of 13'",
        "by turn on play": "'by turn 3 on the play' or 'by turn 3 on the draw'",
        "next": "'a 7 next to a queen' or 'in the next 3 cards'",
        "within": "'a 7 within 2 of a queen'",
        "followed": "'a 7 followed by a queen'",
        "same": "'5 of the same suit'",
        "different": "'exactly 3 different suits' or 'an ace and a heart as different cards'",
        "until": "'how many cards until an ace'",
        "deal deals": "'a pair in 5 cards, at least 2 times in 3 deals'",
        "at least most more": "'at least 2 aces', 'at most 2 aces' or 'more than 1 ace'",
        "row": "'4 red cards in a row'",
        "with second deck": "'a match with a second deck'",
        "calling": "'no matches calling A to K'",
        "kind": "'three of a kind'",
        "full": "'a full house' or 'a full suit'",
    }.items()
    for word in words.split()
}


def out_of_place(
    source: Source, row: Sequence[Lexeme], index: int, expected: Set[Kind]
) -> InputError:
    """Refuse a lexeme that the grammar does not allow after those before it."""
    lexeme, before = row[index], row[max(index - 1, 0)]
    depth = sum((each.kind is Kind.OPEN) - (each.kind is Kind.CLOSE) for each in row[:index])
    if lexeme.kind is Kind.CLOSE and depth == 0:
        return source.problem("This bracket was never opened.", lexeme.span, ("",))
    if depth > 0 and Kind.CLOSE in expected and lexeme.kind in (Kind.END, Kind.GIVEN):
        opening = next(each for each in row if each.kind is Kind.OPEN)
        advice = "" if lexeme.kind is Kind.END else f" Close it before {source.shown(lexeme.span)}."
        return source.problem(f"This bracket is not closed.{advice}", opening.span)
    if lexeme.kind is Kind.GIVEN and any(each.kind is Kind.GIVEN for each in row[:index]):
        message = "A question has one 'given'. Join what is known with 'and'."
        return source.problem(message, lexeme.span, ("and",))
    wanted = listed(list(_wanted(source, expected)) or ["the end"])
    if lexeme.kind is Kind.END:
        if not index:
            return source.problem(f"There is nothing here to read. It needs {wanted}.", (0, 0))
        message = f"Something is missing after {source.shown(before.span)}: {wanted}."
        return source.problem(message, before.span)
    where = f"after {source.shown(before.span)}" if index else "at the start"
    message = f"I didn't expect {source.shown(lexeme.span)} {where}. There I can read {wanted}."
    return source.doubt(message, lexeme.span, _repairs(source, before, lexeme))


def _wanted(source: Source, expected: Set[Kind]) -> Iterator[str]:
    labels = names_of(source.deck).labels
    cards = label_name(labels[0], source.deck).one if labels else "aces"
    finished = Kind.JOIN in expected and Kind.PLACE in expected
    if finished:
        yield from (_PLACE, "'and'", "'or'", "'given'")
    elif Kind.NOT in expected and Kind.OPEN in expected:
        yield f"a condition such as '2 {cards} in 5 cards'"
    elif Kind.SET_OR in expected:
        yield "more cards, joined by 'or' or '/'"
    elif Kind.DEALS in expected:
        yield "a number of deals, such as 'in 3 deals'"
    elif Kind.GROUP in expected:
        pattern = " or a pattern such as 'flush'" if Kind.PATTERN in expected and not labels else ""
        yield f"cards such as '{cards}'{pattern}"
    elif Kind.RANK in expected:
        yield "a rank such as 'K'"
    elif Kind.TIMES in expected:
        yield "'times', as in '2 times in 3 deals'"
    elif Kind.NUMBER in expected:
        yield "a number"
    elif Kind.GIVEN in expected:
        yield from (_PLACE, "'given'")


def _repairs(source: Source, before: Lexeme, lexeme: Lexeme) -> Iterator[str]:
    """Guess at one small word that is missing or wrong."""
    here, earlier = (lexeme.span[0],) * 2, (before.span[0],) * 2
    if lexeme.kind is Kind.JOIN:
        yield source.edited((lexeme.span, " or "))
    elif lexeme.kind is Kind.DEALS:
        yield source.edited((here, " at least once "))
        if "hand" in lexeme.text.lower():
            yield source.edited((lexeme.span, f"in {lexeme.meaning} hands of 13"))
    elif before.kind is Kind.NUMBER and lexeme.kind is Kind.CARDS:
        yield source.edited((earlier, " in "))
    elif Kind.NUMBER in (before.kind, lexeme.kind) or lexeme.kind in _STARTS:
        start = earlier if before.kind in (Kind.NUMBER, Kind.ARTICLE) else here
        yield from (source.edited((start, word)) for word in (" and ", " or "))
    elif before.kind is Kind.ARTICLE:
        yield from (source.edited((earlier, word)) for word in (" and ", " or "))
