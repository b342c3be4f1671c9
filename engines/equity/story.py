"""What a reply tells beside the answer: the earlier streets, and the outs."""

from dataclasses import dataclass, replace
from fractions import Fraction

from engines.equity.cost import counting_seconds
from engines.equity.outs import Standing, standings
from engines.equity.question import EquityQuestion
from engines.equity.validation import STREETS

# The reply waits for all this, so each part gets little time.
_STREET_SECONDS = 0.1
_OUTS_SECONDS = 0.3
_MOST_TRIALS = 200_000
_FEWEST_TRIALS = 10_000


@dataclass(frozen=True)
class Story:
    # Each player's equity by the name of the street: fractions, or floats if estimated.
    earlier: dict[str, tuple[Fraction | float, ...]]
    # Empty where the ranges are too wide to try every next card.
    standings: tuple[Standing, ...]


def story_of(question: EquityQuestion) -> Story:
    """Tell of a board of three cards or more. The dead cards are dead on every street."""
    streets = {
        name: _equities(replace(question, board=question.board[:shown]))
        for shown, name in STREETS.items()
        if shown < len(question.board)
    }
    earlier = {name: equities for name, equities in streets.items() if equities}
    return Story(earlier, standings(question) if _has_time_for_outs(question) else ())


def _equities(question: EquityQuestion) -> tuple[Fraction | float, ...]:
    """Return the equities, or none if even an estimate would be slow."""
    names = [f"equity_{seat}" for seat in range(1, len(question.players) + 1)]
    if counting_seconds(question.spot) <= _STREET_SECONDS:
        return tuple(map(question.solve().values.__getitem__, names))
    trials = min(_MOST_TRIALS, int(_STREET_SECONDS / question.trial_seconds))
    estimate = question.estimate(question.simulate(seed=0, block=0, trials=trials))
    if estimate.counted < _FEWEST_TRIALS:
        return ()
    return tuple(estimate.values[name] for name in names)


def _has_time_for_outs(question: EquityQuestion) -> bool:
    spot = question.spot
    if spot.is_known or not spot.to_come:
        return spot.is_known
    next_card = spot.unseen & -spot.unseen
    next_street = replace(spot, board=spot.board | next_card)
    return spot.unseen.bit_count() * counting_seconds(next_street) <= _OUTS_SECONDS
