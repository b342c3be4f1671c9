"""Exact questions about hands, side by side with icepool, which needs Python 3.12."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec
from statistics import geometric_mean

from benchmarks.asking import parsed, solve_afresh
from benchmarks.timing import best_seconds, milliseconds, print_table

MAGIC = "60 cards: 24 land, 4 bolt, 4 shock, 4 spike"


def main() -> None:
    if not find_spec("icepool"):
        print("Skipped: this needs Python 3.12 and `pip install '.[bench]'`.\n")
        return
    from benchmarks import icepool_rivals as rivals

    contests: list[tuple[str, str, Callable[[], Fraction]]] = [
        ("2 aces in 5 cards", "standard", rivals.two_aces),
        ("exactly 10 hcp in 13 cards", "standard", rivals.high_card_points),
        ("three of a kind in 7 cards", "standard", rivals.three_of_a_kind),
        ("shape 4-4-3-2 in 13 cards", "standard", rivals.shape),
        ("exactly a straight in 7 cards", "standard", rivals.exactly_a_straight),
        ("a flush and a pair in 7 cards", "standard", rivals.flush_and_pair),
        ("3 land and a bolt and a shock and a spike in 10 cards", MAGIC, rivals.four_parts),
        ("every hand has an ace in 4 hands of 13", "standard", rivals.ace_in_every_hand),
        ("some hand has a void in 4 hands of 13", "standard", rivals.void_in_some_hand),
        ("a full suit in 60 cards", "spider", rivals.full_suit),
        (
            "at most 17 bumpiness in 61 cards",
            "spider",
            partial(rivals.bumpiness, copies=8, cards=61, at_most=17),
        ),
        (
            "at most 25 bumpiness in 122 cards",
            "4 decks",
            partial(rivals.bumpiness, copies=16, cards=122, at_most=25),
        ),
    ]
    ratios = []

    def race(text: str, deck: str, rival: Callable[[], Fraction]) -> list[str]:
        def theirs() -> Fraction:
            rivals.clear_caches()
            return rival()

        ours = partial(solve_afresh, parsed(text, deck))
        if ours().values["probability"] != theirs():
            raise SystemExit(f"The two disagree on: {text}")
        times = best_seconds(ours), best_seconds(theirs)
        ratios.append(times[1] / times[0])
        return [f"`{text}`", deck.partition(":")[0], *map(milliseconds, times), f"{ratios[-1]:.1f}"]

    header = ["question", "deck", "Oddsmith", f"icepool {version('icepool')}", "times faster"]
    print_table(header, (race(*contest) for contest in contests))
    print(f"Geometric mean: {geometric_mean(ratios):.1f} times faster. Least: {min(ratios):.1f}.\n")
