"""Replies about saved decks."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import groupby

from bot.replies.figures import Figure
from bot.replies.reply import CommandButton, Download, Field, Reply, Tone
from bot.replies.text import Bold, Code, Text, joined
from data.decks import Summary
from engines.cards.card import Card
from engines.cards.deck import Deck
from engines.cards.names import Label, deck_labels, fold, names_of, same_word
from engines.decklists.decklist import Decklist
from engines.decklists.reader import write_decklist
from engines.decklists.saved import SavedDeck, tagged
from engines.words import counted, shortened

# What fits in a message's body and in a field, with room to spare for escaping.
_BODY_CHARACTERS = 2500
_FIELD_CHARACTERS = 700


def saved_reply(new: SavedDeck, old: SavedDeck | None, decklist: Decklist, basics: str) -> Reply:
    deck = new.deck
    outside = ", ".join(f"{zone.value} ({copies:,})" for zone, copies in decklist.left_out)
    lines = [
        f"{len(deck.contents):,} different, with an opening hand of {deck.opening_hand:,}.",
        outside and f"Left out of the shuffled deck: {outside}.",
        *decklist.notes,
        *(_replacing_notes(new, old) if old else ()),
        basics,
    ]
    tags = _some(f"{tag} ({deck.count(cards):,})" for tag, cards in deck.tags)
    return Reply(
        headline=f"{'Replaced' if old else 'Saved'} {deck.name}: {_cards(deck.size)}",
        body=joined([*lines, ("Try ", Code(_example(deck)))]),
        fields=(Field("Tags", tags),) if tags else (),
        buttons=(_show_button(deck),),
        record=_record(deck)
        | {
            "left_out": {zone.value: copies for zone, copies in decklist.left_out},
            "notes": list(filter(None, lines[1:])),
        },
    )


def _replacing_notes(new: SavedDeck, old: SavedDeck) -> Iterable[str]:
    if new.own_tags:
        before = {fold(card.name) for card in old.deck.copies}
        added = _names(card for card in new.deck.copies if fold(card.name) not in before)
        yield f"Your tags were kept: {_some(new.own_tags)}."
        yield added and f"New cards, which those tags may need: {added}."
    if dropped := [tag for tag in old.own_tags if tag not in new.own_tags]:
        yield f"Your tags whose cards have gone were dropped: {_some(dropped)}."


def _example(deck: Deck) -> str:
    names = names_of(deck)
    card = names.spell(names.labels[0])
    return f"/odds question:1+ {card} in my opening hand deck:{deck.name}"


def tagged_reply(deck: Deck, tag: str, basics: str) -> Reply:
    cards = tagged(deck, tag)
    if not cards:
        return Reply(f"{deck.name} has no tag '{tag}' now", basics, record=_record(deck))
    shared = any(same_word(tag, card.name) and {card} != cards for card in deck.copies)
    lines = [
        _names(card for card in deck.copies if card in cards),
        f"A card has that name too, so type #{tag} for the tag." if shared else "",
        basics,
    ]
    return Reply(
        headline=f"'{tag}' is {_cards(deck.count(cards))} of {deck.name}",
        body=joined(lines),
        footer="Cards add to a tag. To change it, start with 'only' or 'remove', or give 'none'",
        buttons=(_show_button(deck),),
        record=_record(deck),
    )


def shown_reply(deck: Deck, chances: Mapping[int, Fraction], basics: str) -> Reply:
    figures = {size: Figure.of(chance) for size, chance in chances.items()}
    labels = deck_labels(deck)
    names = [label for label in labels if not label.is_tag]
    tags = [label for label in labels if label.is_tag]
    card_rows, tag_rows = (_rows(deck, group, figures) for group in (names, tags))
    card_text, tag_text = _fitted(card_rows, _BODY_CHARACTERS), _fitted(tag_rows, _FIELD_CHARACTERS)
    cut = _length(card_rows) > _BODY_CHARACTERS or _length(tag_rows) > _FIELD_CHARACTERS
    heading = f"The chance of at least one in an opening hand of {deck.opening_hand:,}:"
    whole = "\n".join([heading, *map(" ".join, card_rows), "Tags:", *map(" ".join, tag_rows), ""])
    return Reply(
        headline=f"{deck.name}: {_cards(deck.size)}",
        body=joined([heading, card_text]),
        fields=(Field("Tags", joined([tag_text, basics])),) if tags else (),
        footer="Exact" + " · the file has the whole list" * cut,
        downloads=(Download("chances.txt", whole.encode()),) if cut else (),
        tone=Tone.EXACT,
        record=_record(deck)
        | {
            "opening_hand": {
                kind: {label.text: figures[deck.count(label.cards)].json for label in group}
                for kind, group in (("cards", names), ("tags", tags))
            }
        },
    )


_Row = tuple[str, str]


def _rows(deck: Deck, labels: Sequence[Label], figures: Mapping[int, Figure]) -> list[_Row]:
    """Give a row to each number of copies: cards with as many copies are as likely."""
    sizes = {label: deck.count(label.cards) for label in labels}
    ordered = sorted(labels, key=sizes.__getitem__, reverse=True)
    return [
        (figures[size].percent, f"{size:,} × " + " · ".join(label.text for label in group))
        for size, group in groupby(ordered, key=sizes.__getitem__)
    ]


def _length(rows: Sequence[_Row]) -> int:
    return sum(len(chance) + len(names) + 2 for chance, names in rows)


def _fitted(rows: Sequence[_Row], room: int) -> Text:
    lines: list[Text] = []
    for chance, names in rows:
        room -= len(chance) + 2
        lines.append((Bold(chance), " ", shortened(names, max(room, 1))))
        room -= len(names)
        if room < 0:
            break
    return joined(lines)


def listed_reply(summaries: Sequence[Summary]) -> Reply:
    record = {"decks": [{"name": name, "cards": size} for name, size in summaries]}
    if not summaries:
        return Reply(
            "You have no saved decks", ("Save one with ", Code("/deck save")), record=record
        )
    lines = "\n".join(f"{name} ({_cards(size)})" for name, size in summaries)
    cut = len(lines) > _BODY_CHARACTERS
    return Reply(
        headline=f"You have {counted(len(summaries), 'saved deck')}",
        body=shortened(lines, _BODY_CHARACTERS),
        downloads=(Download("decks.txt", f"{lines}\n".encode()),) if cut else (),
        record=record,
    )


def deleted_reply(deck: Deck) -> Reply:
    return Reply(
        headline=f"Deleted {deck.name}",
        body="Its cards and tags are in this file, which /deck save reads if you want it back.",
        downloads=(Download("deck.txt", write_decklist(deck).encode()),),
        record={"deleted": deck.name},
    )


def _record(deck: Deck) -> dict[str, object]:
    return {
        "reading": deck.name,
        "exact": True,
        "values": {"cards": str(deck.size)},
        "hand": deck.opening_hand,
        "tags": {tag: deck.count(cards) for tag, cards in deck.tags},
    }


def _show_button(deck: Deck) -> CommandButton:
    options: dict[str, str | bool] = {"name": deck.name, "private": True}
    return CommandButton("Show its chances", "deck show", options, owner_only=True)


def _cards(count: int) -> str:
    return counted(count, "card")


def _names(cards: Iterable[Card]) -> str:
    return _some(card.words for card in cards)


def _some(parts: Iterable[str]) -> str:
    return shortened(" · ".join(parts), _FIELD_CHARACTERS)
