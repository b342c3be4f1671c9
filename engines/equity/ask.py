"""From typed text to an equity question."""

from engines.cards.listing import parse_cards
from engines.equity.games import Game
from engines.equity.players import read_players
from engines.equity.question import EquityQuestion


def read_showdown(
    hands: str, *, board: str = "", dead: str = "", game: Game = Game.HOLDEM
) -> EquityQuestion:
    """Read a showdown as it is typed for `/equity`.

    >>> read_showdown("A♥A♠ vs KdKc").solve().values["equity_1"]
    Fraction(29603, 36432)
    """
    players = read_players(hands, game)
    return EquityQuestion(
        players, parse_cards(board, game.deck), parse_cards(dead, game.deck), game
    )
