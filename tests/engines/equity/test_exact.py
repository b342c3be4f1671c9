from fractions import Fraction
from itertools import combinations
from math import comb

import pytest
from hypothesis import given, settings
from phevaluator import evaluate_cards, evaluate_omaha_cards

from engines.equity.ask import read_showdown
from engines.equity.exact import count_equity
from engines.equity.games import Game
from engines.errors import InputError, OutOfReach
from tests.engines.equity.brute import brute_values, deck_of
from tests.engines.equity.small_showdowns import Showdown, small_showdowns


def values(hands, game="holdem", **known):
    return read_showdown(hands, game=Game(game), **known).solve().values


def phevaluator_score(game, hand, board):
    return -(evaluate_omaha_cards if game == "omaha" else evaluate_cards)(*board, *hand)


@settings(max_examples=100)
@given(small_showdowns())
def test_the_count_agrees_with_dealing_every_board(showdown):
    assert showdown.question().solve().values == brute_values(*showdown)


@pytest.mark.parametrize(
    ("game", "hands", "board"),
    [
        ("holdem", "Ah Kh, 9c 9s, Qs Js", "9h Th Ts"),
        ("holdem", "Ah 2c, 7h 6h, 5s 5d", "5h 4h 3h"),
        ("holdem", "2s 3s, 2d 3d, 2c 4c, 7h 7c, Ad Kd, Qs Qc, Jd Td, 9s 8s, 6c 5c", "Ah Kh 9h"),
        ("omaha", "As Ah Ks Kh, Jd Td 9c 8c, Qh 7h 6h 2h", "Jh 9h 9d"),
    ],
)
def test_a_whole_flop_agrees_with_phevaluator(game, hands, board):
    ranges = [{tuple(hand.split()): 1} for hand in hands.split(",")]
    showdown = Showdown(game, ranges, tuple(board.split()), ())
    assert showdown.question().solve().values == brute_values(*showdown, score=phevaluator_score)


def test_whole_classes_of_hands_agree_with_dealing_every_board():
    """Here the suits are alike, and so their holdings merge."""
    live = [card for card in deck_of("holdem") if card[0] in "AKQ"]
    dead = tuple(card for card in deck_of("holdem") if card[0] not in "AKQJT")
    dead += ("Js", "Jh", "Jd", "Ts", "Th", "Td")
    hands = list(combinations(live, 2))
    big_slick = {hand: 1 for hand in hands if {hand[0][0], hand[1][0]} == {"A", "K"}}
    queens = {hand: 1 for hand in hands if hand[0][0] == hand[1][0] == "Q"}
    expected = brute_values("holdem", [big_slick, queens], (), dead, score=phevaluator_score)
    assert values("AK vs QQ", dead=" ".join(dead)) == expected


# Known from outside this engine. The benchmark checks hold'em counts against OMPEval's too.
@pytest.mark.parametrize(
    ("hands", "game", "name", "expected"),
    [
        ("AhAs vs KdKc", "holdem", "equity_1", "29603/36432"),
        ("AcAs vs KcKs", "holdem", "equity_1", "707495/856152"),
        ("AhAs vs KdKc vs 8h7h", "holdem", "win_3", "282635/1370754"),
        ("QQ+,AKs vs 22+,A2s+,KQo", "holdem", "equity_1", "66591815/93534606"),
        ("AK vs random", "holdem", "tie_1", "47224831/2796763200"),
        ("AsAhKsKh vs JdTd9c8c", "omaha", "equity_1", "166923/271502"),
    ],
)
def test_known_match_ups_before_the_flop(hands, game, name, expected):
    assert values(hands, game)[name] == Fraction(expected)


def test_equities_sum_to_one_and_lie_between_winning_and_not_losing():
    found = values("AsKs AdKd AhKh 2c2d 7c6c QQ@30,JJ T9s 55 43o")
    assert sum(found[f"equity_{seat}"] for seat in range(1, 10)) == 1
    for seat in range(1, 10):
        win, tie = found[f"win_{seat}"], found[f"tie_{seat}"]
        assert win + tie / 9 <= found[f"equity_{seat}"] <= win + tie / 2


def test_equal_ranges_split_evenly_and_every_lineup_is_counted():
    answer = read_showdown("random vs random", board="Qh7h2c").solve()
    assert answer.values["equity_1"] == Fraction(1, 2)
    assert answer.details == {"lineups": comb(49, 2) * comb(47, 2), "boards": comb(45, 2)}


def test_weights_too_large_for_64_bits_are_still_exact():
    weights = (999_999, 333_331, 1)
    ranges = [
        dict(
            zip([(a + "s", a + "h"), (b + "s", b + "h"), (a + "d", b + "d")], weights, strict=True)
        )
        for a, b in ("AK", "QJ", "98")
    ]
    hands = " vs ".join(
        ",".join(f"{''.join(hand)}@{weight / 10_000:.4f}" for hand, weight in held.items())
        for held in ranges
    )
    expected = brute_values("holdem", ranges, ("2d", "7d", "Ts"), (), score=phevaluator_score)
    assert sum(weights) ** 3 * comb(43, 2) > 2**63
    assert values(hands, board="2d 7d Ts") == expected


def test_what_would_take_too_long_is_not_started():
    with pytest.raises(OutOfReach):
        values("random vs random vs random")
    with pytest.raises(OutOfReach):
        count_equity(read_showdown("AK vs random").spot, seconds=0.001)


@pytest.mark.parametrize(
    ("hands", "named"),
    [
        ("AA vs AA vs AA", "AA, AA and AA"),
        ("AA vs random vs AA vs random vs AKs vs random", "AA, AA and AKs"),
        ("A2+ A2+ A2+ A2+ A2+ random", r"A2\+ and A2\+"),
        ("AsKs,AhKh vs AsKh,AhKs vs random vs random vs random", "AsKs,AhKh and A.K.,A.K."),
    ],
)
def test_ranges_that_cannot_coexist_are_named(hands, named):
    with pytest.raises(InputError, match=f"{named} cannot coexist"):
        values(hands)
