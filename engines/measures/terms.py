"""Terms: a question with its sets as masks and its logic as sums. Each has a whole-number value."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from engines.cards.card import Attribute
from engines.measures.rules import EachCard, Rule

UNBOUNDED = 1 << 30


@dataclass(frozen=True, slots=True)
class Score:
    """A rule's points over each chain of groups, added up. No two groups share a card.

    The groups of a chain are ranks, or the cards of one suit, in rising order of rank.
    """

    rule: Rule
    chains: tuple[tuple[int, ...], ...]
    # What the groups are, where they are whole ranks, suits or colours.
    attribute: Attribute | None = None
    # A multiplier for each chain, where they differ.
    worth: tuple[int, ...] = ()
    # Take the best chain instead of the sum.
    best_only: bool = False

    @property
    def groups(self) -> tuple[int, ...]:
        return tuple(group for chain in self.chains for group in chain)

    def worthy_chains(self) -> Iterator[tuple[tuple[int, ...], int]]:
        return zip(self.chains, self.worth or (1,) * len(self.chains), strict=True)


@dataclass(frozen=True, slots=True)
class Neighbours:
    """1 if a card of the second group lies at most `distance` after one of the first."""

    groups: tuple[int, int]
    distance: int
    either_way: bool


@dataclass(frozen=True, slots=True)
class Race:
    """1 if the first group reaches its goal while the second is short of its own."""

    groups: tuple[int, int]
    goals: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Run:
    """By how much the longest row of cards from one group passes `floor`."""

    groups: tuple[int, ...]
    floor: int = 0
    attribute: Attribute | None = None


@dataclass(frozen=True, slots=True)
class Called:
    """How many cards are in the group called for them. `calls` cycles from the top of the deck."""

    groups: tuple[int, ...]
    calls: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Twinned:
    """How many cards share a group with the card opposite them in a second shuffle."""

    groups: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Gate:
    """1 if the parts add up to between `low` and `high`. And, or and not are all gates."""

    parts: tuple[Term, ...]
    low: int
    high: int = UNBOUNDED


@dataclass(frozen=True, slots=True)
class Placed:
    """A term's value on the cards from position `start` (the top is 0) up to `stop`."""

    term: Term
    start: int
    stop: int
    with_held: bool

    @property
    def place(self) -> tuple[int, int, bool]:
        return self.start, self.stop, self.with_held

    @property
    def size(self) -> int:
        return self.stop - self.start


Leaf = Score | Neighbours | Race | Run | Called | Twinned
Term = Leaf | Gate | Placed

ALWAYS = Gate((), 0)


def cards_in(mask: int) -> Score:
    return Score(EachCard(), ((mask,),))


def counted_set(term: Term) -> int | None:
    """Return the mask if the term just counts one set's cards, which has shortcuts of its own."""
    match term:
        case Score(EachCard(), ((mask,),), worth=()):
            return mask
    return None


def all_of(parts: Iterable[Term]) -> Term:
    return _gathered([part for part in parts if part is not ALWAYS], every=True)


def any_of(parts: Iterable[Term]) -> Term:
    return _gathered(list(parts), every=False)


def none_of(*parts: Term) -> Term:
    if len(parts) == 1 and isinstance(parts[0], Placed):
        return Placed(none_of(parts[0].term), *parts[0].place)
    return Gate(parts, 0, 0)


def _gathered(parts: list[Term], *, every: bool) -> Term:
    """Join conditions, those about one place first, so that an engine can judge them as one."""

    def join(terms: list[Term]) -> Term:
        return terms[0] if len(terms) == 1 else Gate(tuple(terms), len(terms) if every else 1)

    by_place: dict[tuple[int, int, bool], list[Term]] = {}
    others = []
    for part in parts:
        if isinstance(part, Placed):
            by_place.setdefault(part.place, []).append(part.term)
        else:
            others.append(part)
    placed: list[Term] = [Placed(join(terms), *place) for place, terms in by_place.items()]
    return join(placed + others)


def value_of(term: Term, known: Callable[[Term], int]) -> int:
    """Work the gates out, asking `known` for the value of anything else."""
    if isinstance(term, Gate):
        return term.low <= sum([value_of(part, known) for part in term.parts]) <= term.high
    return known(term)


def placings(term: Term) -> Iterator[Placed]:
    if isinstance(term, Placed):
        yield term
    elif isinstance(term, Gate):
        for part in term.parts:
            yield from placings(part)


def leaves(*terms: Term) -> list[Leaf]:
    """Return the terms' leaves. A term that many hands share is listed once."""
    found: list[Leaf] = []
    visited = set()
    waiting = list(terms)
    while waiting:
        term = waiting.pop()
        if id(term) in visited:
            continue
        visited.add(id(term))
        if isinstance(term, Gate):
            waiting += term.parts
        elif isinstance(term, Placed):
            waiting.append(term.term)
        else:
            found.append(term)
    return found


def masks_of(found: Iterable[Leaf]) -> set[int]:
    return {group for leaf in found for group in leaf.groups}
