from itertools import combinations, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.equity.ask import read_showdown
from engines.equity.games import Game
from tests.engines.equity.small_showdowns import Showdown, small_showdowns


def key(hands, **options):
    return read_showdown(hands, **options).key


@given(small_showdowns(), st.sampled_from(list(permutations("shdc"))))
def test_swapping_suits_keeps_the_key(showdown, suits):
    swap = str.maketrans("shdc", "".join(suits))

    def swapped(cards):
        return tuple(card.translate(swap) for card in cards)

    ranges = [{swapped(hand): weight for hand, weight in held.items()} for held in showdown.ranges]
    twin = Showdown(showdown.game, ranges, swapped(showdown.board)[::-1], swapped(showdown.dead))
    assert twin.question().key == showdown.question().key


def test_the_key_tells_apart_every_pattern_of_suits():
    """The suits of four different ranks fall into patterns like the 15 partitions of a set."""
    suits = [(a, b, c, d) for a in "shdc" for b in "shdc" for c in "shdc" for d in "shdc"]
    assert len({key("A{}K{} vs Q{}J{}".format(*four)) for four in suits}) == 15
    assert len({key("A{}K{},22 vs Q{}J{},33".format(*four)) for four in suits}) == 15


def test_different_questions_have_different_keys():
    keys = [
        key("AA vs KK"),
        key("KK vs AA"),
        key("AA vs KK", game=Game.SHORT),
        key("AA vs KK", dead="7c8c9c"),
        key("AA vs KK", board="7c8c9c"),
        key("AA vs KK", board="7c8c9d"),
        key("AA,QQ vs KK"),
        key("AA,QQ@50 vs KK"),
        key("AA vs KK vs QQ"),
    ]
    assert all(one != other for one, other in combinations(keys, 2))


@pytest.mark.parametrize(
    ("one", "other"),
    [("QQ@50,JJ@25 vs AK", "JJ@50,queens vs AKs,AKo"), ("AhAs vs AA", "AhAs vs AdAc")],
)
def test_spellings_of_one_question_share_a_key(one, other):
    assert key(one) == key(other)
