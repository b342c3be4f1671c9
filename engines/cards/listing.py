"""Lists of cards: reading them, and settling which cards of the deck they are."""

from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby

from engines import limits
from engines.cards.card import NO_SUIT, Card, rank_name, rank_symbol
from engines.cards.deck import Deck
from engines.cards.mention import Mention
from engines.cards.names import names_of
from engines.cards.spelling import tidy
from engines.errors import InputError, LimitError

__all__ = ["Mention", "parse_cards", "read_cards", "settle"]

_Kinds = tuple[Card, ...]
_MOST_CHOICES = 5


@lru_cache(maxsize=32)
def read_cards(text: str, deck: Deck) -> tuple[Mention, ...]:
    """Return one mention for each card listed, in order. `settle` checks the number of copies."""
    if len(text) > limits.CARD_LIST_CHARACTERS:
        raise LimitError(f"A list of cards can have {limits.CARD_LIST_CHARACTERS:,} characters.")
    # Their patterns are slow to compile, and most one-off commands list no cards.
    from engines.cards.named_list import read_named_cards
    from engines.cards.playing_list import read_playing_cards

    return (read_playing_cards if deck.ranks else read_named_cards)(tidy(text), deck)


def parse_cards(text: str, deck: Deck) -> tuple[Card, ...]:
    """Read a list in which it matters exactly which card each one is.

    >>> from engines.cards.deck import STANDARD
    >>> [card.code for card in parse_cards("Spades: q-a Hearts: 10", STANDARD)]
    ['Qs', 'Ks', 'As', 'Th']
    """
    return settle(read_cards(text, deck), deck, lambda card: card)


def settle(
    mentions: Sequence[Mention],
    deck: Deck,
    distinctions: Callable[[Card], Hashable],
    taken: Iterable[Card] = (),
) -> tuple[Card, ...]:
    """Choose a card for each mention, in order, from the deck without those already `taken`.

    Cards with equal `distinctions` are as good as each other; any other choice is asked about.
    Lists that leave one deck should be settled in one call, so that the choices suit them all.
    """
    left = Counter(deck.without(taken))
    if all(len(mention.kinds) == 1 for mention in mentions):
        definite = tuple(mention.kinds[0] for mention in mentions)
        if all(copies <= left[card] for card, copies in Counter(definite).items()):
            return definite
    groups: dict[_Kinds, list[Mention]] = {}
    for mention in mentions:
        groups.setdefault(mention.kinds, []).append(mention)
    chosen = _share_out(groups, left, deck)
    for kinds, group in groups.items():
        if len(kinds) > 1:
            open_to = _open_to(kinds, chosen, left)
            _check_choice(group[0], open_to, chosen[kinds], distinctions, mentions, deck)
    cards = {kinds: share.elements() for kinds, share in chosen.items()}
    return tuple(next(cards[mention.kinds]) for mention in mentions)


def _share_out(
    groups: dict[_Kinds, list[Mention]], left: Counter[Card], deck: Deck
) -> dict[_Kinds, Counter[Card]]:
    """Give every group its cards out of `left`, moving earlier groups aside where that helps."""
    chosen: dict[_Kinds, Counter[Card]] = {}
    for kinds in sorted(groups, key=len):
        share = chosen[kinds] = Counter()
        wanted = len(groups[kinds])
        for card in kinds:
            if copies := min(wanted, left[card]):
                share[card] += copies
                left[card] -= copies
                wanted -= copies
        for missing in range(wanted, 0, -1):
            if not _make_room(kinds, chosen, left):
                raise _too_many(groups[kinds], missing, deck)
    return chosen


def _make_room(needy: _Kinds, chosen: dict[_Kinds, Counter[Card]], left: Counter[Card]) -> bool:
    """Find the group one more card, along a chain of groups that each pass one to the last.

    This is the augmenting path of a bipartite matching: without one, no sharing-out exists.
    """
    passes_to: dict[_Kinds, tuple[_Kinds, Card] | None] = {needy: None}
    waiting = deque([needy])
    while waiting:
        group = waiting.popleft()
        if spare := next((card for card in group if left[card]), None):
            left[spare] -= 1
            chosen[group][spare] += 1
            while step := passes_to[group]:
                receiver, card = step
                chosen[group] -= Counter([card])
                chosen[receiver][card] += 1
                group = receiver
            return True
        usable = set(group)
        for holder, share in chosen.items():
            held = None if holder in passes_to else next(filter(usable.__contains__, share), None)
            if held:
                passes_to[holder] = (group, held)
                waiting.append(holder)
    return False


def _open_to(kinds: _Kinds, chosen: dict[_Kinds, Counter[Card]], left: Counter[Card]) -> list[Card]:
    """Return the cards that the group could have in place of one of its own.

    They are those with a copy to spare, or one that another open group might give up.
    """
    rivals = [share for other, share in chosen.items() if len(other) > 1 and other != kinds]
    contested = set[Card]().union(*rivals)
    return [card for card in kinds if left[card] or card in contested]


def _check_choice(
    mention: Mention,
    open_to: list[Card],
    share: Counter[Card],
    distinctions: Callable[[Card], Hashable],
    mentions: Sequence[Mention],
    deck: Deck,
) -> None:
    if not open_to:
        return
    candidates = {*open_to, *share}
    if len(set(map(distinctions, candidates))) == 1:
        return
    spellings = [_spell(card, deck) for card in sorted(candidates)[:_MOST_CHOICES]]
    way_out = "Add the suit" if deck.ranks and len(mention.spelling) < 3 else "Name the card"
    source, start, stop = mention.excerpt
    raise InputError(
        f"It matters here which card '{mention.spelling}' is. {way_out}, like {spellings[0]}.",
        source,
        (start, stop),
        tuple(_rewritten(mentions, mention, spelling) for spelling in spellings),
    )


def _spell(card: Card, deck: Deck) -> str:
    names = names_of(deck)
    labels = (label for label in names.labels if label.cards == {card})
    return next(map(names.spell, labels), card.code)


def _rewritten(mentions: Sequence[Mention], open_one: Mention, spelling: str) -> str:
    """Write the mention's list again, with that one card spelled out."""
    listed = [each for each in mentions if each.excerpt.source == open_one.excerpt.source]
    spellings = [each.spelling for each in listed]
    spellings[listed.index(open_one)] = spelling
    repeats = ((text, len(list(run))) for text, run in groupby(spellings))
    return ", ".join(text if copies == 1 else f"{copies}x {text}" for text, copies in repeats)


def _too_many(group: list[Mention], missing: int, deck: Deck) -> InputError:
    mention = group[-missing]
    held = deck.count(mention.kinds)
    elsewhere = held - (len(group) - missing)
    listed = "once" if len(group) == 1 else f"{len(group):,} times"
    others = f", of which {elsewhere:,} went to other cards that you listed" if elsewhere else ""
    return mention.excerpt.refusal(
        f"You listed {_in_words(mention)} {listed}, but the deck has only {held:,}{others}."
    )


def _in_words(mention: Mention) -> str:
    first = mention.kinds[0]
    if len(mention.kinds) == 1 and first.suit != NO_SUIT:
        return f"the {first.words} ({first.code})"
    if first.suit != NO_SUIT and mention.spelling == rank_symbol(first.rank):
        return f"the rank {rank_name(first.rank)}"
    return f"'{mention.spelling}'"
