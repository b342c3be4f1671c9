"""The question that `/equity` asks."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from engines.cards.card import Card
from engines.equity import cost
from engines.equity.games import Game
from engines.equity.masks import codes_of, mask_of
from engines.equity.ranges import Range
from engines.equity.spot import Spot
from engines.equity.validation import checked_spot
from engines.question import Answer, Estimate, Tally
from engines.simulation.intervals import mean_with_interval


@dataclass(frozen=True)
class EquityQuestion:
    """Each player's share of the pot, if the board is dealt out and nobody folds.

    Its `values` are `equity_1`, `win_1`, `tie_1`, `equity_2` and so on. Its `details` are the
    number of `lineups` (ways to deal everyone a hand), and of `boards` for each.
    """

    players: tuple[Range, ...]
    # In the order of dealing, which matters only to the earlier streets.
    board: tuple[Card, ...] = ()
    dead: tuple[Card, ...] = ()
    game: Game = Game.HOLDEM
    spot: Spot = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        spot = checked_spot(self.game, self.players, board=self.board, dead=self.dead)
        object.__setattr__(self, "spot", spot)

    @property
    def reading(self) -> str:
        players = " vs ".join(held.name for held in self.players)
        board = " ".join(card.code for card in self.board)
        moment = f"on the board {board}" if board else "before the flop"
        dead = f", with {codes_of(mask_of(self.dead), ' ')} dead" if self.dead else ""
        return f"{players} in {self.game.words}, {moment}{dead}"

    @cached_property
    def key(self) -> str:
        return f"equity {self.spot.fingerprint}"

    @cached_property
    def trial_seconds(self) -> float:
        return cost.trial_seconds(self.spot)

    def solve(self) -> Answer:
        from engines.equity.exact import count_equity

        return count_equity(self.spot)

    def simulate(self, *, seed: int, block: int, trials: int) -> Tally:
        from engines.equity.sampling import sample_showdowns

        return sample_showdowns(self.spot, seed=seed, block=block, trials=trials)

    def estimate(self, tally: Tally) -> Estimate:
        trials = tally.total()
        counted = trials - tally[0]
        if not counted:
            return Estimate("equity_1", None, (0.0, 1.0), trials, counted)
        values, intervals = {}, []
        for seat in range(1, len(self.players) + 1):
            shares = _shares(tally, seat)
            values[f"equity_{seat}"], interval = mean_with_interval(shares, least=0, most=1)
            values[f"win_{seat}"] = shares[1] / counted
            values[f"tie_{seat}"] = (counted - shares[0] - shares[1]) / counted
            intervals.append(interval)
        return Estimate("equity_1", values["equity_1"], intervals[0], trials, counted, values)


def _shares(tally: Tally, seat: int) -> Counter[float]:
    """Count the trials by the share of the pot that one player took."""
    shares: Counter[float] = Counter()
    for winners, count in tally.items():
        if winners:
            shares[(winners >> (seat - 1) & 1) / winners.bit_count()] += count
    return shares
