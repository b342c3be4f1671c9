"""/deck save, from a paste, a file or the form. A list is kept while it is asked about."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from bot.commands._decks import basics_only_note
from bot.framework.context import Context
from bot.framework.definition import Action, Upload
from bot.framework.problems import refusal_reply
from bot.replies.reply import INPUT_CHARACTERS, ActionButton, Form, Input, Reply
from bot.service.cache import digest
from bot.views.decks import saved_reply
from data import decks
from data.decks import Draft
from data.faults import StorageError
from engines import limits
from engines.cards.names import fold
from engines.cards.spelling import read_number, tidy
from engines.decklists.decklist import Decklist, FlattenedList
from engines.decklists.decoding import check_size, decode
from engines.decklists.reader import read_decklist
from engines.decklists.saved import SavedDeck, read_deck_name, succeeding
from engines.decklists.text import unflattened
from engines.errors import InputError, Refusal

# A longer list is read in a worker, so as not to hold up the event loop.
_SHORT_LIST = 500
_SUBMIT, _EDIT, _REPLACE = "deck_submit", "deck_edit", "deck_replace"


class _NameInUse(InputError):
    """Saving would overwrite a deck, and its owner has not said that it may."""


async def save(
    context: Context,
    name: str,
    list: str | None,
    file: Upload | None,
    hand: int | None,
    replace: bool,
) -> Reply | Form:
    if list is None and file is None:
        return _form(Draft(read_deck_name(name), "", hand, replace))
    if list is not None and file is not None:
        raise InputError("Give the cards in 'list' or in 'file', but not in both.")
    if file is None:
        # An option in Discord holds one line, so a break is written as at the terminal.
        lines = _pasted(list or "").replace("\\n", "\n")
        return await _save(context, Draft(name, lines, hand, replace))
    check_size(file.size)
    return await _save(context, Draft(name, decode(await file.read()), hand, replace))


def _pasted(text: str) -> str:
    content = text.encode(errors="ignore")
    check_size(len(content))
    return content.decode()


async def _save(context: Context, draft: Draft) -> Reply:
    try:
        return await _store(context, draft)
    except Refusal as refusal:
        return await _ask_back(context, draft, refusal)


async def _store(context: Context, draft: Draft) -> Reply:
    name = read_deck_name(draft.name)
    decklist = await _read(context, draft.text)

    def edit(old: SavedDeck | None) -> SavedDeck:
        new = succeeding(old, replace(decklist.deck, name=name), draft.hand)
        if old and not draft.may_replace:
            raise _NameInUse(
                f"You already have a deck called '{old.deck.name}' ({old.deck.size:,} cards). "
                f"Replace it with these {new.deck.size:,}? Press the button, or add replace:true."
            )
        return new

    old, new = await decks.change(context.database, context.request.user_id, name, edit)
    return saved_reply(new, old, decklist, basics_only_note(new.deck))


async def _read(context: Context, text: str) -> Decklist:
    if len(text) <= _SHORT_LIST:
        return read_decklist(text)
    return await context.solver.work(context.request, read_decklist, text)


async def _ask_back(context: Context, draft: Draft, refusal: Refusal) -> Reply:
    """Explain the refusal, with a button that carries on from what was given."""
    reply = refusal_reply(refusal)
    if isinstance(refusal, FlattenedList):
        guess = unflattened(draft.text)
        draft = draft._replace(text=guess if _fits_form(guess) else "")
    with suppress(StorageError):
        if isinstance(refusal, _NameInUse):
            token = await _keep(context, draft)
            buttons = [ActionButton("Replace it", _REPLACE, token, primary=True)]
            buttons += [ActionButton("Use another name", _EDIT, token)] * _fits_form(draft.text)
            return replace(reply, headline="Replace your deck?", buttons=tuple(buttons))
        if _fits_form(draft.text) and not isinstance(refusal, StorageError):
            button = ActionButton("Open the form", _EDIT, await _keep(context, draft), primary=True)
            return replace(reply, buttons=(button,))
    return reply


def _fits_form(text: str) -> bool:
    return len(text.encode("utf-16-le")) <= 2 * INPUT_CHARACTERS


async def _keep(context: Context, draft: Draft) -> str:
    name = tidy(draft.name)[: limits.DECK_NAME_CHARACTERS]
    return await decks.keep_draft(
        context.database, context.request.user_id, draft._replace(name=name)
    )


def _form(draft: Draft) -> Form:
    inputs = (
        Input("name", "Name", initial=draft.name, max_length=limits.DECK_NAME_CHARACTERS),
        Input(
            "list",
            "Cards, one entry to a line",
            placeholder="4 Lightning Bolt\n20 Mountain",
            initial=draft.text,
            multiline=True,
            max_length=INPUT_CHARACTERS,
        ),
        Input(
            "hand",
            "Cards in the opening hand",
            placeholder="7, or 5 for Yu-Gi-Oh",
            initial=str(draft.hand or ""),
            required=False,
            max_length=10,
        ),
    )
    # Leave to replace a deck holds only for the name that it was given for.
    return Form("Save a deck", inputs, _SUBMIT, _leave(draft.name) if draft.may_replace else "")


def _leave(name: str) -> str:
    return digest(fold(tidy(name)))[:16]


async def _submit(context: Context, leave: str, entries: Mapping[str, str]) -> Reply:
    name, hand = entries.get("name", ""), tidy(entries.get("hand", ""))
    draft = Draft(name, _pasted(entries.get("list", "")), None, may_replace=leave == _leave(name))
    size = read_number(hand)
    if hand and not (size and size <= limits.DECK_CARDS):
        problem = InputError("The opening hand must be a number of cards, such as 7.")
        return await _ask_back(context, draft, problem)
    return await _save(context, draft._replace(hand=size))


async def _edit(context: Context, token: str, entries: Mapping[str, str]) -> Form:
    return _form(await _draft(context, token))


async def _replace(context: Context, token: str, entries: Mapping[str, str]) -> Reply:
    reply = await _store(context, (await _draft(context, token))._replace(may_replace=True))
    # An old button must not be able to undo a later save.
    with suppress(StorageError):
        await decks.drop_draft(context.database, context.request.user_id, token)
    return reply


async def _draft(context: Context, token: str) -> Draft:
    draft = await decks.find_draft(context.database, context.request.user_id, token)
    if draft is None:
        raise InputError("That list has been used, has expired or is not yours. Run /deck save.")
    return draft


SAVING_ACTIONS = (
    Action(_SUBMIT, _submit, always_private=True),
    Action(_EDIT, _edit, always_private=True),
    Action(_REPLACE, _replace, always_private=True),
)
