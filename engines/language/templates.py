"""Finding the language's phrases in a sentence.

A template is a row of slots. `a|b` takes either word, a closing `?` makes the slot optional, `#`
takes a number and `#th` an ordinal. Then its meaning is a function of those numbers.
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from engines.cards.spelling import NUMBER_WORDS
from engines.language.lexemes import Kind
from engines.language.phrases import entries


class Phrase(NamedTuple):
    slots: tuple[tuple[frozenset[str], bool], ...]
    kind: Kind
    meaning: Any


@cache
def _by_first_word() -> Mapping[str, Sequence[Phrase]]:
    index = defaultdict(list)
    for template, kind, meaning in entries():
        phrase = Phrase(tuple(map(_slot, template.split())), kind, meaning)
        for words, optional in phrase.slots:
            for word in words:
                index[word].append(phrase)
            if not optional:
                break
    return dict(index)


@cache
def _slot(text: str) -> tuple[frozenset[str], bool]:
    return frozenset(text.removesuffix("?").split("|")), text.endswith("?")


@cache
def keywords() -> frozenset[str]:
    """Every word that some phrase uses."""
    phrases = (phrase for phrases in _by_first_word().values() for phrase in phrases)
    return frozenset().union(*{words for phrase in phrases for words, _ in phrase.slots})


def clashes_with_keywords(name: str) -> bool:
    """Tell whether a card's name could run into the words beside it, or be taken for them."""
    words = re.findall(r"\w+|[^\w\s'-]", name.lower())
    if any(not word.isalnum() for word in words) or not words:
        return True
    ends = (words[0], words[-1])
    return any(
        word in keywords() or word in NUMBER_WORDS or (word.isdigit() and len(word) < 5)
        for word in ends
    )


class Fit(NamedTuple):
    """A phrase found in a sentence: where it ends, and which words filled its number slots."""

    stop: int
    numbers: tuple[int, ...]
    phrase: Phrase


def longest_phrase(words: Sequence[frozenset[str]], start: int, limit: int) -> Fit | None:
    """Find the longest phrase that begins with word `start` and ends by `limit`.

    Each of `words` holds what that word answers to: itself, and `#` or `#th` if it is a number.
    """
    best = None
    known = keywords()
    for phrase in _starting_with(tuple([word & known for word in words[start : start + 3]])):
        fit = _fit(phrase, 0, words, start, limit)
        if fit and (best is None or fit.stop > best.stop):
            best = fit
    return best


@lru_cache(maxsize=4096)
def _starting_with(words: tuple[frozenset[str], ...]) -> tuple[Phrase, ...]:
    """Narrow the phrases down a word at a time: a hundred of them begin with `in`."""
    if len(words) == 1:
        index = _by_first_word()
        return tuple(phrase for word in sorted(words[0]) for phrase in index.get(word, ()))
    return tuple(phrase for phrase in _starting_with(words[:-1]) if _may_fit(phrase, 0, words))


def _may_fit(phrase: Phrase, slot: int, words: tuple[frozenset[str], ...]) -> bool:
    if not words:
        return True
    for index in range(slot, len(phrase.slots)):
        wanted, optional = phrase.slots[index]
        if not wanted.isdisjoint(words[0]) and _may_fit(phrase, index + 1, words[1:]):
            return True
        if not optional:
            return False
    return True


def _fit(
    phrase: Phrase, slot: int, words: Sequence[frozenset[str]], at: int, limit: int
) -> Fit | None:
    for index in range(slot, len(phrase.slots)):
        wanted, optional = phrase.slots[index]
        if at < limit and not wanted.isdisjoint(words[at]):
            rest = _fit(phrase, index + 1, words, at + 1, limit)
            if rest:
                is_number = "#" in wanted or "#th" in wanted
                return Fit(rest.stop, (at, *rest.numbers), phrase) if is_number else rest
        if not optional:
            return None
    return Fit(at, (), phrase)
