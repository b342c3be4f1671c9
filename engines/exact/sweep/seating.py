"""Who sits round the table: an automaton for each place, and for each segment of the deck.

The places cut the deck into segments, and only how many cards of each class fall in each segment
matters. A place that is one whole segment judges it; one that spans several reads their sum.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from engines.exact.budget import Budget
from engines.exact.sweep.judges import Automaton, Judges, Layers
from engines.measures.terms import Gate, Placed, Term

_Place = tuple[int, int, bool]


@dataclass
class Seat:
    """An automaton whose outcome has a binary digit for each of `judged`, the last one lowest.

    A measure can be larger than 1, so it is only ever first.
    """

    judges: Judges
    automaton: Automaton
    judged: list[Placed] = field(default_factory=list)

    def values(self, outcome: int) -> Iterator[tuple[Placed, int]]:
        for index in reversed(range(len(self.judged))):
            outcome, value = divmod(outcome, 2) if index else (0, outcome)
            yield self.judged[index], value


class Segment(NamedTuple):
    size: int
    seat: Seat
    # The places, other than its own, that it is part of.
    inside: frozenset[_Place]
    like_previous: bool


class Demand(NamedTuple):
    """A term to be judged: the gate that it feeds, and the value that it must have, if any."""

    placed: Placed
    gate: int
    required: int | None


def demands(term: Term, required: int | None, gate: int = 0) -> Iterator[Demand]:
    """List the placed terms. Where the whole needs one's value, other deals can be dropped."""
    if isinstance(term, Placed):
        yield Demand(term, gate, required)
    elif isinstance(term, Gate):
        parts = len(term.parts)
        sums = [total for total in range(parts + 1) if (term.low <= total <= term.high) == required]
        each = 0 if sums == [0] else 1 if sums == [parts] else None
        for part in term.parts:
            yield from demands(part, each, id(term))


class Seating:
    """`watched` is a further place, with no term of its own, that must be whole segments."""

    def __init__(
        self, layers: Layers, wanted: list[Demand], watched: _Place | None, budget: Budget
    ) -> None:
        self._layers, self._budget = layers, budget
        self._judges: dict[tuple[int, bool], Judges] = {}
        self._automata: dict[object, Automaton] = {}
        by_place: dict[_Place, list[Demand]] = defaultdict(list)
        for demand in wanted:
            by_place[demand.placed.place].append(demand)
        self.spanning = {place: self._seat(place, found) for place, found in by_place.items()}
        self.segments: list[Segment] = []
        families: dict[object, list[tuple[int, Seat, frozenset[_Place]]]] = defaultdict(list)
        for inside, size in self._cut([*by_place, *([watched] if watched else [])]).items():
            whole = [p for p in inside if p[1] - p[0] == size and p in self.spanning]
            if whole:
                own = min(whole)
                seat, role = self.spanning.pop(own), tuple(d.gate for d in by_place[own])
                inside -= {own} - {watched}
            else:
                judges = self.judges(size, with_held=False)
                seat, role = Seat(judges, judges.any_hand), ()
            # Gates do not mind the order of their parts, so these segments can change places.
            families[id(seat.automaton), role, inside].append((size, seat, inside))
        for family in families.values():
            self.segments += [Segment(*entry, index > 0) for index, entry in enumerate(family)]

    def judges(self, size: int, *, with_held: bool) -> Judges:
        key = size, with_held and self._layers.stock.held.size > 0
        if key not in self._judges:
            self._judges[key] = Judges(self._layers, *key, self._budget)
        return self._judges[key]

    def _cut(self, places: list[_Place]) -> dict[frozenset[_Place], int]:
        """Return the size of each segment, by the places that it is in. Unseen cards come last."""
        sizes: dict[frozenset[_Place], int] = defaultdict(int)
        cuts = sorted({position for place in places for position in place[:2]})
        self._budget.spend(100 * len(cuts) * len(places))
        for start, stop in pairwise(cuts):
            if inside := frozenset(p for p in places if p[0] <= start and stop <= p[1]):
                sizes[inside] += stop - start
        unseen = self._layers.stock.left.size - sum(sizes.values())
        if unseen or not sizes:
            sizes[frozenset()] = unseen
        return sizes

    def _seat(self, place: _Place, wanted: list[Demand]) -> Seat:
        start, stop, with_held = place
        judges = self.judges(stop - start, with_held=with_held)
        key = id(judges), *((id(demand.placed.term), demand.required) for demand in wanted)
        if key not in self._automata:
            self._automata[key] = self._judge_all(judges, wanted)
        return Seat(judges, self._automata[key], [demand.placed for demand in wanted])

    def _judge_all(self, judges: Judges, wanted: list[Demand]) -> Automaton:
        combined = None
        for placed, _, required in wanted:
            automaton = judges.judge(placed.term)
            if required is not None:
                automaton = judges.only(automaton, required)
            if not automaton.states[0]:
                return automaton
            combined = automaton if combined is None else judges.digits(combined, automaton, 2)
            if not combined.states[0]:
                return combined
        assert combined is not None
        return judges.sized(combined)
