from fractions import Fraction

import pytest

from engines.errors import OutOfReach
from engines.exact.budget import Budget
from engines.exact.walk import counting as walk
from tests.engines.asking import asked, chance


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        # One club or the ace of spades comes first of those fourteen cards.
        ("the ace of spades before a club", "1/14"),
        # The first two of the eight aces and kings are both aces.
        ("2 aces before a king", "3/14"),
        (
            "2 of the same rank in a row",
            "14106155195322653027266764449243803213268/14778213400262135041705388361938994140625",
        ),
        ("4 of the same colour in a row", "34500516680653/35422752353436"),
        ("a 7 followed by a queen", "15229/54145"),
    ],
)
def test_whole_deck_questions_have_their_known_answers(text, expected):
    assert chance(text) == Fraction(expected)


@pytest.mark.parametrize(
    ("text", "deck"),
    [
        ("a heart within 3 of an ace", "standard"),
        ("a king next to a king", "spider"),
        ("a 7 within 4 of a queen", "5 decks"),
        ("a flush in 6 cards and 5 hcp in cards 4 to 9", "euchre"),
        ("some hand has 2 aces in 3 hands of 4", "standard"),
    ],
)
def test_the_walk_agrees_with_the_other_engines_on_full_decks(text, deck):
    problem = asked(text, deck)._problem()
    assert walk.chance(problem.stock, problem.subject, Budget()) == chance(text, deck)


def test_what_may_never_come_has_the_opposite_chance_of_coming_at_all():
    wait = asked("how many cards until a 7 next to a queen").solve()
    assert wait.values["never"] == 1 - chance("a 7 next to a queen")
    assert sum(wait.distribution.values()) == 1


def test_a_hopeless_walk_is_given_up_before_it_starts():
    text = "an ace next to a king and a 2 next to a 3 and 3 of the same suit in a row"
    problem, budget = asked(text)._problem(), Budget()
    with pytest.raises(OutOfReach):
        walk.chance(problem.stock, problem.subject, budget)
    assert budget.left > 0.999 * Budget().left
