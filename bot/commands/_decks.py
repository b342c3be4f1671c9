"""The `deck` option: the deck that it names, its autocomplete, and what an answer must add."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from bot.framework.context import Context
from bot.framework.definition import MOST_SUGGESTIONS, SUGGESTION_CHARACTERS, Option, Suggestion
from data import decks
from data.faults import StorageError
from engines import limits
from engines.cards.deck import STANDARD, Deck
from engines.cards.deck_text import (
    BUILT_IN,
    looks_like_name,
    needs_no_saving,
    parse_deck,
    split_jokers,
    unknown_deck,
    with_jokers,
)
from engines.cards.list_deck import LAND
from engines.cards.list_text import LIST_EXAMPLE
from engines.cards.names import fold, names_of, unquoted
from engines.cards.spelling import tidy
from engines.errors import Refusal

_EXAMPLES = ("2 decks", "standard + 2 jokers", "10 ranks x 4 suits", LIST_EXAMPLE)
# Room for a saved deck's name and the jokers after it.
_LONGEST_SAVED = 2 * limits.DECK_NAME_CHARACTERS


async def resolve_deck(context: Context, text: str | None) -> Deck:
    """Return the deck that the option names. Only a saved deck needs the database."""
    if text is None:
        return STANDARD
    if len(text) > limits.QUESTION_CHARACTERS:
        return parse_deck(text)
    source = tidy(text)
    name, jokers = split_jokers(source)
    if len(source) > _LONGEST_SAVED or needs_no_saving(name):
        return parse_deck(source)
    user_id = context.request.user_id
    if saved := await decks.find(context.database, user_id, unquoted(name)):
        return with_jokers(saved.deck, jokers)
    if looks_like_name(name):
        summaries = await decks.summaries(context.database, user_id)
        raise unknown_deck(source, (summary.name for summary in summaries))
    return parse_deck(source)


def deck_notes(deck: Deck, texts: str | Iterable[str | None]) -> tuple[str, ...]:
    """Return what must be said of an answer, given what was typed for it."""
    typed = [texts] if isinstance(texts, str) else filter(None, texts)
    if deck.basic_lands_only and any(_uses_land_tag(deck, tidy(text)) for text in typed):
        return (basics_only_note(deck),)
    return ()


def basics_only_note(deck: Deck) -> str:
    """Say that `land` holds only the basic lands, or nothing if it does not."""
    if not deck.basic_lands_only:
        return ""
    how = (
        f"Put #{LAND} after the other lands to add them."
        if needs_no_saving(deck.name)
        else f"Add the rest with /deck tag name:{split_jokers(deck.name)[0]} tag:{LAND} cards:..."
    )
    return f"'{LAND}' is basics only ({deck.count(dict(deck.tags)[LAND])} cards). {how}"


def _uses_land_tag(deck: Deck, text: str) -> bool:
    names, position = names_of(deck), 0
    for word in re.finditer(r'[#"]|\w+', text):
        if word.start() >= position and (found := names.at(text, word.start())):
            if any(label.is_tag and label.text == LAND for label in found.labels):
                return True
            position = found.stop
    return False


async def suggest_saved(context: Context, typed: str) -> Sequence[Suggestion]:
    """Complete the name of one of the asker's own decks."""
    summaries = await decks.summaries(context.database, context.request.user_id)
    return _matching([_suggestion(*summary) for summary in summaries], typed)


async def _suggest_any(context: Context, typed: str) -> Sequence[Suggestion]:
    suggestions: list[Suggestion] = []
    with suppress(StorageError):
        suggestions += await suggest_saved(context, typed)
    usual = (*BUILT_IN, *map(parse_deck, _EXAMPLES))
    suggestions += _matching([_suggestion(deck.name, deck.size) for deck in usual], typed)
    with suppress(Refusal):
        # A picked choice replaces the text, so the reading is offered only if all of it fits.
        if 0 < len(typed.strip()) <= SUGGESTION_CHARACTERS and needs_no_saving(tidy(typed)):
            deck = parse_deck(typed)
            suggestions.insert(0, _suggestion(deck.name, deck.size))
    fitting = (each for each in suggestions if len(each.label) <= SUGGESTION_CHARACTERS)
    return list(dict.fromkeys(fitting))[:MOST_SUGGESTIONS]


def _suggestion(name: str, size: int) -> Suggestion:
    return Suggestion(name if name.startswith(f"{size} card") else f"{name} ({size} cards)", name)


def _matching(suggestions: list[Suggestion], typed: str) -> list[Suggestion]:
    wanted = fold(tidy(typed[:SUGGESTION_CHARACTERS]))
    matching = (each for each in suggestions if wanted in fold(each.value))
    ranked = sorted(matching, key=lambda each: not fold(each.value).startswith(wanted))
    return ranked[:MOST_SUGGESTIONS]


DECK = Option(
    "deck",
    "standard, spider, euchre, 2 decks + 2 jokers, a saved deck, or 60 cards: 24 land, 4 bolt",
    suggest=_suggest_any,
)
