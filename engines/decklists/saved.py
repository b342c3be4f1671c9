"""A saved deck, and what its owner can do to it: name it, tag its cards, replace its list."""

import re
from dataclasses import replace
from typing import NamedTuple

from engines import limits
from engines.cards.card import OTHER_CARD, Card
from engines.cards.deck import Deck
from engines.cards.deck_text import needs_no_saving, split_jokers
from engines.cards.list_deck import LAND, basic_lands, with_tag
from engines.cards.listing import read_cards
from engines.cards.names import fold, names_of, same_word, unquoted
from engines.cards.spelling import read_number, tidy
from engines.errors import InputError, LimitError

_VERB = re.compile(r"(?P<verb>only|remove) |(?P<none>none)$", re.I)


class SavedDeck(NamedTuple):
    """`own_tags` and `own_hand` tell what the owner set by hand, which outlasts a new list."""

    deck: Deck
    own_tags: tuple[str, ...] = ()
    own_hand: bool = False


def read_deck_name(text: str) -> str:
    """Return a name that a deck may be saved under."""
    name = " ".join(unquoted(tidy(text)).split())
    if len(name) > limits.DECK_NAME_CHARACTERS:
        raise LimitError(
            f"A deck's name can have {limits.DECK_NAME_CHARACTERS} characters. "
            "The cards go in 'list' or 'file'."
        )
    if not name.strip("?.! "):
        raise InputError("Give the deck a name, such as 'burn'.")
    if needs_no_saving(fold(name)) or needs_no_saving(name) or _adds_jokers(name):
        raise InputError(
            f"'{name}' already means a built-in deck, so that name can't be taken. Choose another.",
            name,
            (0, len(name)),
            () if _adds_jokers(name) else (f"my {name}",),
        )
    return name


def _adds_jokers(name: str) -> bool:
    try:
        return split_jokers(name)[0] != name.rstrip("?.! ")
    except InputError:
        return True


def read_tag(text: str) -> str:
    tag = " ".join(unquoted(tidy(text).lstrip("#! ")).split())
    if not any(map(str.isalpha, tag)) or read_number(tag) is not None:
        raise InputError("A tag needs a word that is not a number, such as 'removal' or '2-drop'.")
    return tag


def tagged(deck: Deck, tag: str) -> frozenset[Card]:
    return next((cards for name, cards in deck.tags if same_word(name, tag)), frozenset())


def retagged(saved: SavedDeck, tag: str, cards: str) -> SavedDeck:
    """Add the listed cards to a tag. The list may start with `only` or `remove`, or be `none`."""
    deck, source = saved.deck, tidy(cards)
    tag = next((name for name, _ in deck.tags if same_word(name, tag)), tag)
    verb = None if names_of(deck).at(source, 0) else _VERB.match(source)
    listed = _listed(source, verb.end() if verb else 0, deck)
    if verb is None:
        if not listed:
            raise InputError("List the cards to tag, with commas between them.")
        members = tagged(deck, tag) | listed
    else:
        members = tagged(deck, tag) - listed if verb[0].lower() == "remove " else listed
    own_tags = [name for name in saved.own_tags if not same_word(name, tag)]
    own_tags += [tag] if members else []
    return saved._replace(deck=with_tag(deck, tag, members), own_tags=tuple(own_tags))


def _listed(source: str, start: int, deck: Deck) -> frozenset[Card]:
    try:
        mentions = read_cards(source[start:], deck)
    except InputError as error:
        span = error.span and (error.span[0] + start, error.span[1] + start)
        choices = tuple(source[:start] + choice for choice in error.choices)
        raise InputError(error.message, source, span, choices) from None
    return frozenset[Card]().union(*{mention.kinds for mention in mentions})


def succeeding(old: SavedDeck | None, deck: Deck, hand: int | None) -> SavedDeck:
    """Save a new list, keeping the old one's own hand size, and own tags on the cards that stay."""
    if hand is not None and hand > deck.size:
        raise InputError(f"An opening hand of {hand:,} is more than the {deck.size:,} cards.")
    if hand is None and old and old.own_hand and old.deck.opening_hand <= deck.size:
        hand = old.deck.opening_hand
    deck = replace(deck, opening_hand=hand or min(deck.opening_hand, deck.size))
    by_name = {fold(card.name): card for card in deck.copies if card != OTHER_CARD}
    kept = []
    for tag in old.own_tags if old else ():
        names = {fold(card.name) for card in tagged(old.deck, tag)} if old else set()
        staying = {by_name[name] for name in names & by_name.keys()}
        # With only basics left of it, the owner's word on what is a land no longer says anything.
        if staying - (basic_lands(deck) if same_word(tag, LAND) else frozenset()):
            deck = with_tag(deck, tag, staying | tagged(deck, tag))
            kept.append(tag)
    return SavedDeck(deck, tuple(kept), own_hand=hand is not None)
