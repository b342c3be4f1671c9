"""A card as someone typed it, which may leave open exactly which card it is."""

from typing import NamedTuple

from engines import limits
from engines.cards.card import Card
from engines.cards.excerpt import Excerpt


class Mention(NamedTuple):
    """One physical card. It is one of `kinds`: a rank without a suit, or a tag, has several."""

    kinds: tuple[Card, ...]
    # How to type this one card by itself.
    spelling: str
    excerpt: Excerpt


def add_copies(mentions: list[Mention], mention: Mention, copies: int) -> None:
    """Extend a list of mentions, unless no deck could hold them all."""
    if len(mentions) + copies > limits.DECK_CARDS:
        raise mention.excerpt.refusal(
            f"With {mention.excerpt.shown}, that is more cards than the deck holds."
        )
    mentions.extend([mention] * copies)
