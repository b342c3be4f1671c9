"""Saved decks, which follow their owner from server to server, and lists that await an answer."""

import json
import secrets
import time
from collections.abc import Callable
from typing import NamedTuple

from data.database import Database, Row, Transaction
from engines import limits
from engines.cards.card import Card
from engines.cards.deck import Deck
from engines.cards.names import fold
from engines.decklists.saved import SavedDeck
from engines.errors import LimitError

_DRAFTS_EACH = 3
_DRAFT_SECONDS = 24 * 60 * 60
_ONE_DECK = "FROM decks WHERE user_id = ? AND key = ?"


class Summary(NamedTuple):
    name: str
    size: int


class Draft(NamedTuple):
    """All that was given to /deck save."""

    name: str
    text: str
    hand: int | None
    may_replace: bool


async def find(database: Database, user_id: str, name: str) -> SavedDeck | None:
    row = await database.fetch_one(f"SELECT name, deck {_ONE_DECK}", (user_id, fold(name)))
    return _decode(row)


async def summaries(database: Database, user_id: str) -> list[Summary]:
    query = "SELECT name, size FROM decks WHERE user_id = ? ORDER BY key"
    return [Summary(*row) for row in await database.fetch_all(query, (user_id,))]


async def change(
    database: Database, user_id: str, name: str, edit: Callable[[SavedDeck | None], SavedDeck]
) -> tuple[SavedDeck | None, SavedDeck]:
    """Store what `edit` makes of the deck of that name, if any, and return the old and the new.

    It is one transaction, so two changes at once cannot lose either. `edit` may refuse.
    """
    key = fold(name)
    async with database.transaction() as transaction:
        old = _decode(await transaction.fetch_one(f"SELECT name, deck {_ONE_DECK}", (user_id, key)))
        if old is None:
            await _check_room(transaction, user_id)
        new = edit(old)
        await transaction.execute(
            "INSERT OR REPLACE INTO decks (user_id, key, name, size, deck) VALUES (?, ?, ?, ?, ?)",
            (user_id, key, new.deck.name, new.deck.size, _encode(new)),
        )
    return old, new


async def delete(database: Database, user_id: str, name: str) -> SavedDeck | None:
    """Remove a deck, and return it."""
    async with database.transaction() as transaction:
        row = await transaction.fetch_one(f"SELECT name, deck {_ONE_DECK}", (user_id, fold(name)))
        await transaction.execute(f"DELETE {_ONE_DECK}", (user_id, fold(name)))
    return _decode(row)


async def keep_draft(database: Database, user_id: str, draft: Draft) -> str:
    """Keep a list for a day, and return its token. Only someone's last few are kept."""
    token, now = secrets.token_hex(12), int(time.time())
    async with database.transaction() as transaction:
        await transaction.execute(
            "INSERT INTO deck_drafts (user_id, token, name, list, hand, may_replace, made_at)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            (user_id, token, *draft, now),
        )
        await transaction.execute(
            "DELETE FROM deck_drafts WHERE made_at < ? OR id IN"
            " (SELECT id FROM deck_drafts WHERE user_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            (now - _DRAFT_SECONDS, user_id, _DRAFTS_EACH),
        )
    return token


async def find_draft(database: Database, user_id: str, token: str) -> Draft | None:
    row = await database.fetch_one(
        "SELECT name, list, hand, may_replace FROM deck_drafts"
        " WHERE user_id = ? AND token = ? AND made_at >= ?",
        (user_id, token, int(time.time()) - _DRAFT_SECONDS),
    )
    if row is None:
        return None
    return Draft(row["name"], row["list"], row["hand"], bool(row["may_replace"]))


async def drop_draft(database: Database, user_id: str, token: str) -> None:
    query = "DELETE FROM deck_drafts WHERE user_id = ? AND token = ?"
    await database.execute(query, (user_id, token))


async def forget(transaction: Transaction, user_id: str) -> int:
    """Erase someone's decks and drafts, and return how many decks there were."""
    await transaction.execute("DELETE FROM deck_drafts WHERE user_id = ?", (user_id,))
    return await transaction.execute("DELETE FROM decks WHERE user_id = ?", (user_id,))


async def _check_room(transaction: Transaction, user_id: str) -> None:
    rows = await transaction.fetch_all("SELECT key FROM decks WHERE user_id = ?", (user_id,))
    if len(rows) >= limits.SAVED_DECKS:
        raise LimitError(
            f"You have {limits.SAVED_DECKS} saved decks, which is the most that I keep. "
            "Make room with /deck delete."
        )


def _encode(saved: SavedDeck) -> str:
    deck = saved.deck
    places = {card: place for place, card in enumerate(deck.copies)}
    stored = {
        "cards": [(card.name, copies) for card, copies in deck.contents],
        "tags": [(tag, sorted(places[card] for card in cards)) for tag, cards in deck.tags],
        "hand": deck.opening_hand,
        "basic_lands_only": deck.basic_lands_only,
        "own_tags": saved.own_tags,
        "own_hand": saved.own_hand,
    }
    return json.dumps(stored, ensure_ascii=False, separators=(",", ":"))


def _decode(row: Row | None) -> SavedDeck | None:
    if row is None:
        return None
    stored = json.loads(row["deck"])
    contents = tuple((Card(name=name), copies) for name, copies in stored["cards"])
    tags = tuple(
        (tag, frozenset(contents[place][0] for place in places)) for tag, places in stored["tags"]
    )
    deck = Deck(contents, row["name"], tags, stored["hand"], stored["basic_lands_only"])
    return SavedDeck(deck, tuple(stored["own_tags"]), stored["own_hand"])
