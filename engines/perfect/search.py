"""Finding perfect decks."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from engines import limits
from engines.cards.card import Card
from engines.perfect.puzzle import Puzzle, RankPair

MOST_DECKS = 1_000
# Written out, this many cards still make a file that a chat will take.
_MOST_CARDS = 1_000_000
# Enough strict climbs to say how often they stick, to within three points.
STRICT_CLIMBS = 1_000
_SECONDS = 0.7 * limits.JOB_SECONDS
# With no perfect deck to find, a short look for a good one keeps the answer prompt.
_HOPELESS_SECONDS = 0.25
# A tiny deck has only so many perfect orders, and then climbs just repeat them.
_MOST_REPEATS = 5_000
# A big deck can miss two million pairs, which nobody would read.
_MOST_MISSING = 5_000


class Scored(NamedTuple):
    """An order of the deck. `missing` is the first few thousand of the pairs that it lacks."""

    cards: tuple[Card, ...]
    score: int
    missing: tuple[RankPair, ...]


@dataclass(frozen=True)
class Finding:
    """What a search met. `stuck_scores` counts the climbs that stuck at each score."""

    decks: tuple[tuple[Card, ...], ...]
    best: Scored
    first_stuck: Scored | None
    # Climbs that reached the highest score that counting allows, repeats included.
    finished_climbs: int
    stuck_scores: Counter[int]
    climbs: int
    swaps: int
    timed_out: bool


def score_deck(puzzle: Puzzle, cards: tuple[Card, ...]) -> Scored:
    """Score one order of the whole deck. Only the cards' ranks are looked at."""
    missing = puzzle.missing(cards)
    return Scored(cards, puzzle.pairs - len(missing), tuple(missing[:_MOST_MISSING]))


def most_decks(puzzle: Puzzle) -> int:
    return min(MOST_DECKS, _MOST_CARDS // puzzle.deck.size)


def find_decks(
    puzzle: Puzzle,
    *,
    count: int = 1,
    strict: bool = False,
    seed: int = 0,
    seconds: float = _SECONDS,
) -> Finding:
    """Climb until `count` different perfect decks are found, or the time is spent."""
    from engines.perfect.climbing import Climb, climbs

    hopeless, ceiling = puzzle.obstacle is not None, puzzle.ceiling
    seconds = min(seconds, _HOPELESS_SECONDS) if hopeless else seconds
    decks: dict[tuple[Card, ...], None] = {}
    stuck_scores: Counter[int] = Counter()
    best, first_stuck = Climb((), -1, False, 0), None
    made = topped = swaps = repeats = 0
    finished = False
    for climb in climbs(puzzle, strict=strict, seed=seed, seconds=seconds):
        made, swaps = made + 1, swaps + climb.swaps
        best = max(best, climb, key=lambda reached: reached.score)
        if climb.stuck:
            stuck_scores[climb.score] += 1
            first_stuck = first_stuck or score_deck(puzzle, climb.cards)
        topped += climb.score == ceiling
        if climb.score == puzzle.pairs:
            repeats = repeats + 1 if climb.cards in decks else 0
            if len(decks) < count:
                decks[climb.cards] = None
        finished = len(decks) == count or repeats >= _MOST_REPEATS
        if (finished or (hopeless and topped)) and (not strict or made >= STRICT_CLIMBS):
            break
    return Finding(
        decks=tuple(decks),
        best=score_deck(puzzle, best.cards),
        first_stuck=first_stuck,
        finished_climbs=topped,
        stuck_scores=stuck_scores,
        climbs=made,
        swaps=swaps,
        timed_out=not (finished or hopeless),
    )
