from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise
from math import comb

import pytest

from engines.spider.luck import Luck, Outlook
from engines.spider.typed import read_game


def brute_bumpiness(cards):
    ranks = [rank for rank, _ in cards]
    return sum(abs(ranks.count(low) - ranks.count(high)) for low, high in pairwise(range(1, 14)))


def brute_pairs(cards):
    return sum(min(n, cards.count((rank + 1, suit))) for (rank, suit), n in Counter(cards).items())


def spider_cards(suits):
    return [(rank, copy % suits) for rank in range(1, 14) for copy in range(8)]


@pytest.mark.parametrize(
    ("seen", "suits", "hand"),
    [("5s 6s", 4, [(5, 0), (6, 0)]), ("Ad Kc", 2, [(1, 0), (13, 1)]), ("77", 1, [(7, 0), (7, 0)])],
)
def test_luck_agrees_with_trying_every_deal_of_two_cards(seen, suits, hand):
    deals = list(combinations(spider_cards(suits), 2))
    expected = {"cards": 2}
    for name, measure in (("bumpiness", brute_bumpiness), ("pairs", brute_pairs)):
        own, scores = measure(hand), [measure(deal) for deal in deals]
        expected[name] = own
        expected[f"{name}_below"] = Fraction(sum(score < own for score in scores), len(deals))
        expected[f"{name}_equal"] = Fraction(scores.count(own), len(deals))
        expected[f"{name}_above"] = Fraction(sum(score > own for score in scores), len(deals))
    assert Luck(read_game(seen, suits=suits)).solve().values == expected


def test_turnovers_are_for_exactly_ten_cards_and_pairs_need_suits():
    ten, nine = (Luck(read_game(seen)).solve().values for seen in ("A22334QKK9", "A22334QKK"))
    assert ten["turnovers"] == 1 + 2 + 1 + 1
    assert "turnovers" not in nine and "pairs" not in ten


@pytest.mark.parametrize(("remaining", "cards", "pairs"), [("8" * 13, 0, 0), ("0" * 13, 104, 96)])
def test_with_no_cards_or_all_every_deal_is_the_same(remaining, cards, pairs):
    luck = Luck(read_game(remaining=remaining))
    values = luck.solve().values
    assert (values["cards"], values["bumpiness"], values["pairs"]) == (cards, 0, pairs)
    assert values["bumpiness_equal"] == values["pairs_equal"] == 1
    assert luck.estimate(luck.simulate(seed=1, block=0, trials=10)).value == 0
    assert Outlook(luck.game).solve().values["full_by_now"] == bool(cards)


def test_a_simulation_estimates_the_share_of_smoother_deals():
    luck = Luck(read_game("A2245779JQQK"))
    estimate = luck.estimate(luck.simulate(seed=1, block=0, trials=50_000))
    exact = luck.solve().values[estimate.name]
    assert estimate.name == "bumpiness_below"
    assert estimate.value == pytest.approx(float(exact), abs=0.01)


def test_only_games_with_the_same_answer_share_a_key():
    def key(seen, **options):
        return Luck(read_game(seen, **options)).key

    assert key("As 2s") == key("2h Ah")
    assert len({key("As 2s"), key("As 2h"), key("A2"), key("As 2s", suits=2), key("As 3s")}) == 5


def test_completing_a_suit_agrees_with_trying_every_next_ten_cards():
    game = read_game("Spades: 3-k3-k Hearts: 2-k2-k Diamonds: a-ka-q Clubs: 5-k5-k")
    left = [card for card, copies in game.deck.without(game.cards()).items() for _ in range(copies)]
    draws = [set(draw) for draw in combinations(left, 10)]
    expected = {
        suit: Fraction(sum(all((r, suit, "") in draw for r in lacks) for draw in draws), len(draws))
        for suit, lacks in enumerate([(1, 2), (1,), (), (1, 2, 3, 4)])
    }
    assert Outlook(game).solve().series["completes"] == expected


def test_the_last_few_cards_are_sure_to_complete_a_suit():
    outlook = Outlook(read_game(remaining="8" + "0" * 12))
    assert outlook.ahead == 8
    assert set(outlook.solve().series["completes"].values()) == {1}


def test_thirteen_cards_are_a_full_suit_only_with_one_of_each_rank():
    answer = Outlook(read_game("Spades: a-k")).solve()
    assert answer.values["full_by_now"] == Fraction(4 * 2**13, comb(104, 13))
    assert answer.series["completes"] == {0: 1, 1: 0, 2: 0, 3: 0}
