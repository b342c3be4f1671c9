"""Scores over a deck's ranks and suits."""

from collections.abc import Iterable
from itertools import groupby

from engines.cards.card import Attribute
from engines.measures.pack import Pack
from engines.measures.rules import AtLeast, Rule
from engines.measures.terms import Score


def each_group(pack: Pack, attribute: Attribute, rule: Rule, *, best_only: bool = False) -> Score:
    """Score every rank, suit or colour by itself."""
    chains = tuple((mask,) for mask in pack.groups[attribute].values())
    return Score(rule, chains, attribute, best_only=best_only)


def groups_of(pack: Pack, attribute: Attribute, cards: int) -> Score:
    """Count the ranks, suits or colours that show at least so many cards."""
    return each_group(pack, attribute, AtLeast(cards))


def along_ranks(pack: Pack, rule: Rule, stretches: Iterable[Iterable[int]]) -> Score:
    """Score each stretch of ranks, whatever the suits."""
    ranks = pack.groups[Attribute.RANK]
    chains = tuple(tuple(ranks[rank] for rank in stretch) for stretch in stretches)
    return Score(rule, chains, Attribute.RANK)


def along_suits(pack: Pack, rule: Rule, stretches: Iterable[Iterable[int]]) -> Score:
    """Score each stretch of ranks in each suit by itself."""
    chains = along_ranks(pack, rule, stretches).chains
    suits = pack.groups[Attribute.SUIT].values()
    return Score(
        rule, tuple(tuple(rank & suit for rank in chain) for suit in suits for chain in chains)
    )


def neighbouring_ranks(pack: Pack) -> list[list[int]]:
    """Return the deck's ranks, cut wherever one is missing, as between the ace and euchre's 9."""
    stretches = groupby(enumerate(pack.deck.ranks), key=lambda entry: entry[1] - entry[0])
    return [[rank for _, rank in stretch] for _, stretch in stretches]
