"""Reading a list of playing cards: which suit goes with which rank, and which dash is a run."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise

from engines.cards.card import (
    ACE,
    JOKER,
    KING,
    RED,
    Attribute,
    Card,
    rank_name,
    rank_symbol,
    suit_name,
)
from engines.cards.deck import Deck
from engines.cards.excerpt import Excerpt
from engines.cards.mention import Mention, add_copies
from engines.cards.tokens import FACE_RANKS, Break, Cards, Dash, Link, Suit, Times, Token, tokens

# A run to the ace passes the king, but these are as likely to be meant downward: `5-a`, `k-a`.
_MAY_DESCEND = (3, 4, 5, KING)
# Reading stops once a list is far too long for its deck, even as `["As"], ["Kh"]`.
_TOKENS_A_CARD = 8
_ROOMY_DECK = 104


def read_playing_cards(source: str, deck: Deck) -> tuple[Mention, ...]:
    """Read tidy text as cards of a deck that has ranks and suits."""
    found = tokens(source, deck.ranks[-1])
    typed = list(islice(found, _TOKENS_A_CARD * max(deck.size, _ROOMY_DECK)))
    if excess := next(found, None):
        raise excess.excerpt.refusal(f"That lists more cards than the deck's {deck.size:,}.")
    _check_lone_suits(typed)
    mentions: list[Mention] = []
    known: dict[object, tuple[Card, ...]] = {}
    for cards in _counted(_with_runs(_with_suits(typed), deck)):
        wanted = (cards.ranks, cards.suit, cards.colour)
        if wanted not in known:
            known[wanted] = _kinds(cards, deck)
        add_copies(mentions, Mention(known[wanted], _spell(cards), cards.excerpt), cards.copies)
    return tuple(mentions)


def _check_lone_suits(typed: Sequence[Token]) -> None:
    """Refuse `hearts` by itself, which as an empty label would be dropped in silence."""
    suits = [token for token in typed if isinstance(token, Suit) and token.link is not Link.AFTER]
    if suits and not any(isinstance(token, Cards) for token in typed):
        excerpt = suits[0].excerpt
        raise excerpt.refusal(f"{excerpt.shown} is a suit. Add its ranks, like 'Hearts: A K 5'.")


def _with_suits(typed: Sequence[Token]) -> list[Token]:
    """Give each suit to the rank before it or, once suits are labels, to the ranks after it."""
    result: list[Token] = []
    label: int | None = None
    started = False
    for index, token in enumerate(typed):
        if isinstance(token, Cards):
            started = True
            result.append(_labelled(token, label))
        elif not isinstance(token, Suit):
            result.append(token)
        elif token.link is Link.BEFORE or (token.link is Link.EITHER and started and label is None):
            _give_suit(result, token)
        else:
            _check_label(typed, index)
            label = token.suit
            result.append(Break(token.excerpt))
    return result


def _labelled(cards: Cards, label: int | None) -> Cards:
    takes_label = label is not None and cards.suit is None and cards.ranks != (JOKER,)
    return cards._replace(suit=label) if takes_label else cards


def _give_suit(result: list[Token], suit: Suit) -> None:
    last = result[-1] if result else None
    free = isinstance(last, Cards) and (last.bare or last.suit is None)
    if not isinstance(last, Cards) or not free or last.ranks == (JOKER,):
        raise suit.excerpt.refusal(
            f"{suit.excerpt.shown} has no rank before it. Put every suit after its rank "
            "(As Th) or every suit first (SA HT)."
        )
    whole = last.excerpt.through(suit.excerpt)
    first = result[-3] if last.bare and _is_run(result, len(result) - 2) else None
    if not isinstance(first, Cards):
        result[-1] = last._replace(excerpt=whole, suit=suit.suit, bare=False)
    elif suit.link is Link.BEFORE:
        result[-3] = first._replace(suit=suit.suit)
        result[-1:] = [last._replace(excerpt=whole, suit=suit.suit), Break(suit.excerpt)]
    else:
        run = first.excerpt.through(last.excerpt)
        raise run.through(whole).refusal(
            f"Is {run.through(whole).shown} a run in one suit, or two cards?",
            f"{run.text} of {suit_name(suit.suit)} ",
            f"{first.excerpt.text} {whole.text}",
        )


def _check_label(typed: Sequence[Token], index: int) -> None:
    """Refuse the `T♥` of `♠A T♥`, which by the rule would be a spade and an empty suit."""
    suit, before = typed[index], typed[index - 1]
    if index == 0 or not isinstance(before, Cards) or before.excerpt.stop != suit.excerpt.start:
        return
    card = before.excerpt.through(suit.excerpt)
    apart = re.fullmatch(r"[\s,;-]", card.source[card.start - 1 : card.start])
    following = (typed[later] for later in range(index + 1, len(typed)))
    empty = not isinstance(next((t for t in following if isinstance(t, Cards | Suit)), None), Cards)
    if apart and empty and not card.text.endswith((":", "=")):
        raise card.refusal(
            f"This list puts its suits first, but {card.shown} has its suit last. "
            "Put every suit first (SA HT) or every suit after its rank (As Th)."
        )


def _is_bare(typed: Sequence[Token], index: int) -> bool:
    return 0 <= index < len(typed) and isinstance(cards := typed[index], Cards) and cards.bare


def _is_dash(typed: Sequence[Token], index: int) -> bool:
    return 0 <= index < len(typed) and isinstance(typed[index], Dash)


def _is_run(typed: Sequence[Token], index: int) -> bool:
    """Tell whether this is a dash between bare ranks, neither of which is between two dashes.

    A dash with no card on its far side is a bullet, or stands for an empty suit.
    """

    def chains(side: int) -> bool:
        far = index + 3 * side
        beyond = 0 <= far < len(typed) and isinstance(typed[far], Cards)
        return beyond and _is_dash(typed, index + 2 * side)

    between = _is_dash(typed, index) and _is_bare(typed, index - 1) and _is_bare(typed, index + 1)
    return between and not chains(-1) and not chains(1)


def _with_runs(typed: Sequence[Token], deck: Deck) -> Iterator[Token]:
    for index, token in enumerate(typed):
        if not isinstance(token, Dash):
            yield token
            continue
        doubled = _is_dash(typed, index + 1)
        if doubled and _is_bare(typed, index - 1) and _is_bare(typed, index + 2):
            dashes = token.excerpt.through(typed[index + 1].excerpt)
            raise dashes.refusal("Use one dash for a run, or a space between two cards.", "-", " ")
        if not _is_run(typed, index):
            yield token
            continue
        first, last = typed[index - 1], typed[index + 1]
        assert isinstance(first, Cards) and isinstance(last, Cards)
        excerpt = first.excerpt.through(last.excerpt)
        for rank in _ranks_between(first.ranks[0], last.ranks[0], excerpt, deck):
            yield first._replace(excerpt=excerpt, ranks=(rank,))
        beside = typed[max(0, index - 2) : index + 3]
        if any(isinstance(neighbour, Times) for neighbour in beside):
            raise excerpt.refusal(f"A count can't go with the run {excerpt.shown}. Repeat the run.")


def _ranks_between(first: int, last: int, run: Excerpt, deck: Deck) -> list[int]:
    """Return the deck's ranks that a run passes, without its two ends."""
    if first == last:
        one = run.text[: len(re.split(r"[ -]", run.text)[0])]
        raise run.refusal(f"Is {run.shown} two cards, or one?", f"{one} {one}", one)
    upward = [rank for rank in deck.ranks if first < rank < last]
    downward = [rank for rank in reversed(deck.ranks) if last < rank < first]
    if last != ACE or first > KING or KING not in deck.ranks:
        return upward or downward
    climbing = [rank for rank in deck.ranks if first < rank <= KING]
    if first not in _MAY_DESCEND or ACE + 1 not in deck.ranks:
        return climbing
    ways = ([first, *between, ACE] for between in (downward, climbing))
    raise run.refusal(
        f"Does {run.shown} go down to the ace, or up through the king?",
        *(" ".join(map(rank_symbol, way)) + _suit_words(run) for way in ways),
    )


def _suit_words(run: Excerpt) -> str:
    suit = re.search(r" of .*", run.text, re.IGNORECASE)
    return suit[0] if suit else ""


def _counted(typed: Iterable[Token]) -> Iterator[Cards]:
    """Apply each `3x` to the card after it, and each `x3` to the card before it."""
    row: list[Token | None] = [None, *typed, None]
    for (before, token), after in zip(pairwise(row), row[2:], strict=False):
        if isinstance(token, Times) and not isinstance(before if token.follows else after, Cards):
            raise token.excerpt.refusal(f"{token.excerpt.shown} needs a card, as in '3x As'.")
        if isinstance(token, Cards):
            if isinstance(before, Times) and not before.follows:
                token = token._replace(copies=token.copies * before.copies)
            if isinstance(after, Times) and after.follows:
                token = token._replace(copies=token.copies * after.copies)
            yield token


def _kinds(cards: Cards, deck: Deck) -> tuple[Card, ...]:
    if cards.suit is not None and cards.colour is None and len(cards.ranks) == 1:
        card = Card(cards.ranks[0], cards.suit)
        if card in deck.copies:
            return (card,)
    suits = deck.suits if cards.suit is None else (cards.suit,)
    fitting = (
        [Card(JOKER)]
        if cards.ranks == (JOKER,)
        else [Card(rank, suit) for suit in suits for rank in cards.ranks or deck.ranks]
    )
    kinds = tuple(
        card
        for card in fitting
        if card in deck.copies and cards.colour in (None, Attribute.COLOUR.of(card))
    )
    if not kinds:
        raise cards.excerpt.refusal(f"The deck has no {_describe(cards)}.")
    return kinds


def _describe(cards: Cards) -> str:
    """Name one such card in words: `red king`, `ace of spades`, `heart`."""
    colour = "" if cards.colour is None else "red " if cards.colour == RED else "black "
    suit = "" if cards.suit is None else suit_name(cards.suit)
    if not cards.ranks:
        return colour + (suit.removesuffix("s") or "card")
    noun = "face card" if cards.ranks == FACE_RANKS else rank_name(cards.ranks[0])
    return colour + noun + (suit and f" of {suit}")


def _spell(cards: Cards) -> str:
    if cards.colour is not None or len(cards.ranks) != 1:
        return f"any {_describe(cards)}"
    rank = cards.ranks[0]
    return rank_symbol(rank) if cards.suit is None else Card(rank, cards.suit).code
