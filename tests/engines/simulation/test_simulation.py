from collections import Counter
from itertools import permutations

import numpy as np
import pytest

from engines.cards.deck import STANDARD
from engines.cards.listing import parse_cards
from engines.simulation.generator import block_state, draw_below
from engines.simulation.interpreter import shuffle
from engines.simulation.intervals import chance_interval, mean_with_interval
from tests.engines.asking import asked


def estimate(question, seed, trials):
    return question.estimate(question.simulate(seed=seed, block=0, trials=trials))


def test_every_order_of_four_cards_is_equally_likely():
    orders = Counter()
    for block in range(24_000):
        deck = np.arange(4)
        shuffle(deck, 0, 4, block_state(seed=1, block=block))
        orders[tuple(deck.tolist())] += 1
    assert set(orders) == set(permutations(range(4)))
    # 49.7 is the 99.9% point of chi-squared with 23 degrees of freedom.
    assert sum((count - 1_000) ** 2 / 1_000 for count in orders.values()) < 49.7


def test_a_draw_has_no_bias_even_where_scaling_alone_would_have_much():
    # Scaling 32 bits by this bound would give multiples of three half of the time.
    draws = (draw_below(block_state(seed=2, block=b), 3 * 2**30)[1] for b in range(6_000))
    assert all(1_850 < count < 2_150 for count in Counter(draw % 3 for draw in draws).values())


@pytest.mark.parametrize(
    "text",
    [
        "a 7 within 2 of a queen",
        "a heart next to an ace",
        "how many cards until an ace",
        "how many cards until a straight",
        "2 aces given an ace in 5 cards",
        "how many hcp in 13 cards",
    ],
)
def test_intervals_cover_the_exact_value_about_95_times_in_100(text):
    question = asked(text)
    exact = question.solve().values
    runs = [estimate(question, seed, 1_000) for seed in range(400)]
    covered = sum(run.interval[0] <= exact[run.name] <= run.interval[1] for run in runs)
    # Three standard deviations either side of 380.
    assert 367 <= covered <= 393


def test_a_seed_repeats_and_other_seeds_and_blocks_differ():
    question = asked("how many hcp in 13 cards")
    tallies = [question.simulate(seed=s, block=b, trials=500) for s, b in [(1, 0), (2, 0), (1, 1)]]
    assert question.simulate(seed=1, block=0, trials=500) == tallies[0]
    assert tallies[0] not in tallies[1:]


def test_no_hits_give_a_bound_and_no_usable_trials_give_no_value():
    rare = estimate(asked("a full suit in 13 cards"), 1, 10_000)
    assert rare.interval[0] == 0 < rare.interval[1] < 0.001
    unmet = estimate(asked("an ace given a full suit in 13 cards"), 1, 10_000)
    assert (unmet.value, unmet.counted, unmet.interval) == (None, 0, (0, 1))


def test_trials_that_all_agree_do_not_claim_certainty():
    assert chance_interval(hits=10, trials=10)[0] < 0.75
    mean, (low, high) = mean_with_interval({3: 1}, least=0, most=10)
    assert 0 <= low < mean == 3 < high <= 10


@pytest.mark.parametrize(
    ("text", "top", "happened", "deciding"),
    [
        ("a 7 next to a queen in 6 cards", "7s 2h 7d Qc Qs 3d", True, (2, 3)),
        ("a 7 next to a queen in 5 cards", "7s 2h Qc 4d 7d", False, (0, 2, 4)),
        ("a flush in 6 cards", "2h 5h Ks 9h Jh Ah", True, (0, 1, 3, 4, 5)),
        ("no aces in 4 cards", "2h Ad Ks As", False, (1,)),
        ("2 aces before a king", "Ad 3c Kh As", False, (0, 2)),
        ("some hand has a pair in 2 hands of 2", "2h Ad Ks Kd", True, (2, 3)),
    ],
)
def test_a_verdict_marks_the_cards_that_settled_it(text, top, happened, deciding):
    cards = parse_cards(top, STANDARD)
    rest = [card for card in STANDARD.in_order() if card not in cards]
    judge = asked(text).judge()
    assert judge.outcome([*cards, *rest]) == happened
    assert tuple(judge.deciding([*cards, *rest])) == deciding


def test_many_repeats_under_a_condition_are_estimated_even_from_short_blocks():
    question = asked("a king in 5 cards given 2 aces in 5 cards, at least 230 times in 1000 deals")
    exact = float(question.solve().values["probability"])
    runs = [estimate(question, seed, 20) for seed in range(100)]
    assert all(run.trials == 20 and run.counted for run in runs)
    assert 88 <= sum(run.interval[0] < exact < run.interval[1] for run in runs) < 100
