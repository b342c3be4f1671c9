"""/deck: save the decks that you play, tag their cards, and look at them."""

from collections.abc import Sequence
from itertools import islice

from bot.commands._deck_saving import SAVING_ACTIONS, save
from bot.commands._decks import (
    basics_only_note,
    resolve_deck,
    suggest_saved,
)
from bot.framework.context import Context
from bot.framework.definition import (
    MOST_SUGGESTIONS,
    SUGGESTION_CHARACTERS,
    Command,
    Kind,
    Option,
    Suggestion,
)
from bot.replies.reply import Reply
from bot.views.decks import deleted_reply, listed_reply, shown_reply, tagged_reply
from data import decks
from engines import limits
from engines.cards.deck_text import needs_no_saving
from engines.cards.list_text import is_list
from engines.cards.names import fold, names_of, unquoted
from engines.cards.spelling import tidy
from engines.decklists.opening import opening_chances
from engines.decklists.saved import SavedDeck, read_tag, retagged
from engines.errors import InputError, nearest
from engines.words import shortened


async def tag(context: Context, name: str, tag: str, cards: str) -> Reply:
    word = read_tag(tag)
    await _owned(context, name)

    def edit(old: SavedDeck | None) -> SavedDeck:
        if old is None:
            raise InputError("That deck has just been deleted.")
        return retagged(old, word, cards)

    _, new = await decks.change(context.database, context.request.user_id, _key(name), edit)
    return tagged_reply(new.deck, word, basics_only_note(new.deck))


async def show(context: Context, name: str) -> Reply:
    typed = is_list(tidy(name))
    deck = await resolve_deck(context, name) if typed else (await _owned(context, name)).deck
    chances = await context.solver.work(context.request, opening_chances, deck)
    return shown_reply(deck, chances, basics_only_note(deck))


async def list_decks(context: Context) -> Reply:
    return listed_reply(await decks.summaries(context.database, context.request.user_id))


async def delete(context: Context, name: str) -> Reply:
    deleted = await decks.delete(context.database, context.request.user_id, _key(name))
    if deleted is None:
        raise await _no_such_deck(context, name, offer=False)
    return deleted_reply(deleted.deck)


def _key(name: str) -> str:
    return unquoted(tidy(name))


async def _owned(context: Context, name: str) -> SavedDeck:
    saved = await decks.find(context.database, context.request.user_id, _key(name))
    if saved is None:
        raise await _no_such_deck(context, name)
    return saved


async def _no_such_deck(context: Context, name: str, *, offer: bool = True) -> InputError:
    """Without `offer`, the likely deck gets no button: one press should not delete it."""
    typed = shortened(_key(name))
    if needs_no_saving(typed):
        return InputError(f"'{typed}' is built in. This is for the decks in /deck list.")
    summaries = await decks.summaries(context.database, context.request.user_id)
    close = nearest(typed, (summary.name for summary in summaries))
    advice = f"The nearest is '{close}'." if close else "See /deck list, or use /deck save."
    choices = (close,) if close and offer else ()
    return InputError(f"You have no deck called '{typed}'. {advice}", name, None, choices)


async def _suggest_tag(context: Context, typed: str) -> Sequence[Suggestion]:
    deck = (await _owned(context, str(context.options.get("name", "")))).deck
    tags = (tag for tag, _ in deck.tags)
    return [Suggestion(tag, tag) for tag in tags if fold(typed) in fold(tag)][:MOST_SUGGESTIONS]


async def _suggest_cards(context: Context, typed: str) -> Sequence[Suggestion]:
    """Complete the last name of the list, while all of the list fits in a choice."""
    names = names_of((await _owned(context, str(context.options.get("name", "")))).deck)
    before, comma, last = typed[:SUGGESTION_CHARACTERS].rpartition(",")
    wanted, listed = fold(last), fold(before)
    cards = ((label, fold(label.text)) for label in names.labels if not label.is_tag)
    fitting = (label for label, name in cards if wanted in name and name not in listed)
    lists = (f"{before}{comma} {names.spell(label)}".strip() for label in fitting)
    short = (text for text in islice(lists, MOST_SUGGESTIONS) if len(text) <= SUGGESTION_CHARACTERS)
    return [Suggestion(text, text) for text in short]


_NAME = Option("name", "One of your saved decks", required=True, suggest=suggest_saved)
_SAVE_OPTIONS = (
    Option("name", "What to call the deck", required=True),
    Option("list", "A short list, or a ydke:// link. Leave it out to get a form to paste into"),
    Option("file", "An export: text, .dek, .ydk or CSV", Kind.FILE),
    Option(
        "hand",
        "Cards in the opening hand (7; 5 for Yu-Gi-Oh)",
        Kind.INTEGER,
        minimum=1,
        maximum=limits.DECK_CARDS,
    ),
    Option("replace", "Overwrite your deck of that name without asking", Kind.FLAG, default=False),
)
_TAG_OPTIONS = (
    _NAME,
    Option("tag", "The group's name, such as removal", required=True, suggest=_suggest_tag),
    Option("cards", "The cards to add, separated by commas", required=True, suggest=_suggest_cards),
)

COMMANDS = (
    Command(
        "deck save",
        "Save a decklist, to use in any deck option",
        save,
        _SAVE_OPTIONS,
        examples=("/deck save name:burn list:20 Mountain, 4 Bolt, 4 Shock, 32 other replace:true",),
        help=(
            "Reads exports from Magic Arena, Moxfield, Archidekt, MTGO and Pokémon TCG Live, "
            ".ydk files and ydke:// links, CSV with a count and a name, and plain lines like "
            "'4 Bolt'. Sideboards, extra decks and commanders stay out. Give only a name to get "
            "a form that keeps a paste's lines. Your decks follow you to every server."
        ),
        always_private=True,
    ),
    Command(
        "deck tag",
        "Name a group of cards in a saved deck, to ask about it",
        tag,
        _TAG_OPTIONS,
        examples=("/deck tag name:burn tag:removal cards:Bolt, Shock",),
        help=(
            "Adds the cards to the tag. Start them with 'only' to replace what it held or with "
            "'remove' to take them out, or give 'none' to drop the tag. Basic lands are tagged "
            "'land' already; add your other lands to it."
        ),
        always_private=True,
    ),
    Command(
        "deck show",
        "Each card's and tag's chance in an opening hand",
        show,
        (_NAME,),
        examples=("/deck show name:burn",),
    ),
    Command(
        "deck list", "Your saved decks", list_decks, examples=("/deck list",), always_private=True
    ),
    Command(
        "deck delete",
        "Delete a saved deck",
        delete,
        (_NAME,),
        examples=("/deck delete name:burn",),
        help="The reply holds the deck as a file, which /deck save can read back.",
        always_private=True,
    ),
)
ACTIONS = SAVING_ACTIONS
