from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest
from hypothesis import given

from engines.cards.deck import STANDARD
from engines.perfect.puzzle import Puzzle
from engines.perfect.survey import RandomScores
from tests.engines.perfect.test_search import QUICK, brute_score, puzzles, uneven_deck


def brute_scores(puzzle):
    orders = set(permutations(puzzle.deck.in_order()))
    return Counter(brute_score(order, puzzle.between) for order in orders)


@QUICK
@given(puzzles(ranks=6, copies=3, cards=7))
def test_the_exact_mean_agrees_with_scoring_every_order(puzzle):
    scores = brute_scores(puzzle)
    mean = Fraction(sum(scores.elements()), scores.total())
    assert RandomScores(puzzle).solve().values == {"mean": mean, "best": puzzle.pairs}


def test_the_standard_mean_is_78_times_the_chance_for_one_pair():
    mean = RandomScores(Puzzle(STANDARD)).solve().values["mean"]
    assert mean == 78 * Fraction(3230755238, 4389805875)


def test_the_histogram_matches_that_of_every_order():
    question = RandomScores(Puzzle(uneven_deck([2, 2, 2, 1]), between=0))
    scores = brute_scores(question.puzzle)
    survey = question.estimate(question.simulate(seed=1, block=0, trials=200_000))
    shares = {score: count / scores.total() for score, count in scores.items()}
    assert survey.distribution == pytest.approx(shares, abs=0.005)


def test_blocks_add_up_in_any_order_and_keep_the_best_deck():
    question = RandomScores(Puzzle(STANDARD))
    tallies = [question.simulate(seed=7, block=block, trials=500) for block in range(8)]
    survey = question.estimate(sum(tallies, Counter()))
    assert survey.best_deck == question.estimate(sum(reversed(tallies), Counter())).best_deck
    assert survey.trials == 4000
    assert sorted(survey.best_deck) == sorted(STANDARD.in_order())
    assert brute_score(survey.best_deck, 1) == max(survey.scores) == survey.values["score"]
    assert tallies[0] == question.simulate(seed=7, block=0, trials=500) != tallies[1]
