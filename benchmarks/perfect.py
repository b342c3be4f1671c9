"""How fast perfect decks are found and random ones scored, on one core."""

from functools import partial

from benchmarks.timing import best_seconds, milliseconds, print_table
from engines.cards.deck import STANDARD
from engines.perfect.puzzle import Puzzle
from engines.perfect.search import find_decks
from engines.perfect.survey import RandomScores
from engines.perfect.warm import warm_up


def _search_row(label: str, *, strict: bool) -> list[str]:
    search = partial(find_decks, Puzzle(STANDARD), count=1_000, strict=strict, seed=1)
    finding = search()
    result = f"{len(finding.decks):,} decks, {finding.climbs:,} climbs, {finding.swaps:,} swaps"
    return [label, milliseconds(best_seconds(search)), result]


def main() -> None:
    warm_up()
    question = RandomScores(Puzzle(STANDARD))
    survey = partial(question.simulate, seed=1, block=0, trials=500_000)
    best = max(question.estimate(survey()).scores)
    rows = [
        _search_row("find 1,000 perfect decks", strict=False),
        _search_row("the same by strict climbs", strict=True),
        ["score 500,000 random decks", milliseconds(best_seconds(survey)), f"best score {best}"],
    ]
    print_table(["task", "time", "result"], rows)
