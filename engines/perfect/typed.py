"""Reading a whole deck in the order in which someone typed it."""

from collections import Counter

from engines.cards.card import Card, rank_symbol
from engines.cards.listing import read_cards, settle
from engines.errors import InputError
from engines.perfect.puzzle import Puzzle

_MOST_NAMED = 6


def read_order(text: str, puzzle: Puzzle) -> tuple[Card, ...]:
    """Return every card of the deck, from the top. One typed without a suit is given none."""
    deck = puzzle.deck
    mentions = read_cards(text, deck)
    if len(mentions) != deck.size:
        typed, held = Counter(mention.kinds[0].rank for mention in mentions), Counter(puzzle.copies)
        raise InputError(
            f"To score a deck I need all {deck.size:,} of its cards in order, and that is "
            f"{len(mentions):,}.{_named('Missing', held - typed)}{_named('Extra', typed - held)} "
            "Ranks alone will do. For another deck, add the deck option."
        )
    settle(mentions, deck, lambda card: card.rank)
    return tuple(kinds[0] if len(kinds) == 1 else Card(kinds[0].rank) for kinds, *_ in mentions)


def _named(label: str, ranks: Counter[int]) -> str:
    if not 0 < ranks.total() <= _MOST_NAMED:
        return ""
    return f" {label}: {', '.join(map(rank_symbol, ranks.elements()))}."
