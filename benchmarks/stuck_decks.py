"""What the decks at which a strict climb sticks have in common.

Decks stuck one point short are set beside decks that reached the same score and went on, so that
what marks being stuck is not confused with what marks a score of 77.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean, stdev

from benchmarks.timing import print_table
from engines.cards.card import Card
from engines.cards.deck import STANDARD
from engines.perfect import kernels
from engines.perfect.puzzle import Puzzle
from engines.simulation.generator import block_state

_CLIMBS = 20_000
_PUZZLE = Puzzle(STANDARD)
_PLACES = [(left, right) for left in range(52) for right in (left + 1, left + 2) if right < 52]

Order = Sequence[Card]


def _climbs() -> Iterator[tuple[Order | None, int]]:
    """Yield each strict climb's deck at 77, if it had that score, and the score it ended on."""
    table = kernels.lay_table(_PUZZLE, block_state(seed=1, block=0))
    swaps, unshuffled = kernels.every_swap(STANDARD.size), STANDARD.in_order()
    for _ in range(_CLIMBS):
        kernels.shuffle(table)
        kernels.climb(table, swaps, 1, 77, 10**9)
        order = [unshuffled[index] for index in table.order]
        one_short = table.progress[kernels.SCORE] == 77
        kernels.climb(table, swaps, 1, 78, 10**9)
        yield order if one_short else None, int(table.progress[kernels.SCORE])


def _near_itself(cards: Order) -> list[int]:
    """Return a rank for each place in which it meets itself."""
    return [cards[left].rank for left, right in _PLACES if cards[left].rank == cards[right].rank]


def _at_an_end(cards: Order) -> list[int]:
    return [cards[0].rank, cards[-1].rank]


def _share(ranks: set[int], having: list[int]) -> float:
    return 100 * len(ranks.intersection(having)) / len(ranks)


# Each takes a deck and the two ranks that do not meet in it.
_TRAITS: dict[str, Callable[[Order, set[int]], float]] = {
    "% of the two missing ranks that lie at an end": lambda cards, missing: _share(
        missing, _at_an_end(cards)
    ),
    "% of the other ranks that do": lambda cards, missing: _share(
        set(STANDARD.ranks) - missing, _at_an_end(cards)
    ),
    "% of the two missing ranks that meet themselves": lambda cards, missing: _share(
        missing, _near_itself(cards)
    ),
    "% of the other ranks that meet themselves": lambda cards, missing: _share(
        set(STANDARD.ranks) - missing, _near_itself(cards)
    ),
    "% of decks with a missing rank at an end or meeting itself": lambda cards, missing: (
        100 * (not missing.isdisjoint(_at_an_end(cards) + _near_itself(cards)))
    ),
    "places in which a rank meets itself": lambda cards, _: len(_near_itself(cards)),
}


def _mean(values: list[float]) -> str:
    return f"{fmean(values):.2f} ± {1.96 * stdev(values) / len(values) ** 0.5:.2f}"


def main() -> None:
    climbs = list(_climbs())
    ends = sorted(Counter(score for _, score in climbs).items(), reverse=True)
    print_table(["final score", "climbs"], [(score, f"{count:,}") for score, count in ends])
    groups = [
        [(cards, set(_PUZZLE.missing(cards)[0])) for cards, end in climbs if cards and end == score]
        for score in (77, 78)
    ]
    header = ["at 77", f"stuck ({len(groups[0]):,})", f"went on to 78 ({len(groups[1]):,})"]
    rows = (
        [name, *(_mean([trait(*deck) for deck in group]) for group in groups)]
        for name, trait in _TRAITS.items()
    )
    print_table(header, rows)
