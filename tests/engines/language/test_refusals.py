import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines.cards.deck import STANDARD
from engines.cards.deck_text import parse_deck
from engines.errors import InputError, LimitError, Refusal
from engines.language.parser import parse_question, parse_set
from engines.language.reading import reading
from engines.language.templates import keywords
from engines.odds.ask import read_draws, read_question

LIST = parse_deck("40 cards: 4 bolt #burn, 3 burn, 17 land")


def refusal(text, deck=STANDARD, kind=InputError):
    with pytest.raises(kind) as caught:
        parse_question(text, deck)
    return caught.value


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("an ace or a king and a heart",
         ["(an ace or a king) and a heart", "an ace or (a king and a heart)"]),
        ("not an ace or a king", ["not (an ace or a king)", "(not an ace) or a king"]),
        ("red aces or kings", ["a red A/K", "an Ah/Ad/kings"]),
        ("an ace or king of hearts", ["an Ah/Kh", "an ace/Kh"]),
        ("3 aces or kings in a row", ["3 A/K in a row", "3 aces in a row or 3 kings in a row"]),
        ("a 7 next to a queen or king", ["a 7 next to a Q/K", "(a 7 next to a queen) or a king"]),
        ("a 7 or an 8 next to a queen", ["a 7/8 next to a queen", "a 7 or (an 8 next to a queen)"]),
        ("A K", ["an ace and a king", "a king"]),
        ("7 2", ["a 7 and a 2", "7 deuces"]),
        ("As", ["A♠", "an ace"]),
        ("2 Ks", ["2 K♠", "2 kings"]),
        ("7s and 8h", ["7♠ and 8h", "a 7 and 8h"]),
        ("all hearts", ["only hearts", "13 hearts"]),
        ("2 aces and kings", ["2 aces and 2 kings", "2 A/K", "2 aces and a king"]),
        ("a 5 or lower", ["a 2/3/4/5", "an A/2/3/4/5"]),
        ("at least one pair", ["a pair", "a pair or better"]),
    ],
)  # fmt: skip
def test_what_people_mean_differently_is_asked_about_with_each_meaning(text, meanings):
    choices = refusal(f"{text} in 9 cards").choices
    expected = [parse_question(f"{meaning} in 9 cards", STANDARD) for meaning in meanings]
    assert [parse_question(choice, STANDARD) for choice in choices] == expected


def test_a_word_that_is_both_a_name_and_a_tag_is_asked_about():
    choices = refusal("a burn in 7 cards", LIST).choices
    sets = [parse_question(choice, LIST).event.test.measure.cards for choice in choices]
    assert [LIST.count(each.cards) for each in sets] == [3, 4]


@pytest.mark.parametrize(
    ("text", "at", "says"),
    [
        ("a void in some hand in 4 hands of 13", "in some hand", "some hand has"),
        ("2 acse in 5 cards", "acse", "Did you mean 'aces'"),
        ("  A♠️ and 2\u00a0\u00a0harts in 5 cards", "harts", "Did you mean 'hearts'"),
        ("2 aces", "2 aces", "needs a place"),
        ("2 aces given an ace in 5 cards and a king in 9 cards", "2 aces", "needs a place"),
        ("2 aces given a 7 next to a queen", "2 aces", "needs a place"),
        ("2 aces given card 1 is an ace", "2 aces", "needs a place"),
        ("2 aces in 60 cards", "in 60 cards", "only 52 cards"),
        ("card 1 is red in 5 cards", "in 5 cards", "no condition left"),
        ("a joker in 5 cards", "joker", "No card in this deck"),
        ("all 3 aces in 5 cards", "all 3", "there are 4"),
        ("how many cards until a void", "a void", "false again"),
        ("how many cards until 5 bumpiness", "5 bumpiness", "false again"),
        ("2 aces in 5 cards with replacement", "with replacement", "replacement"),
        ("an ace in 7 cards after a mulligan", "after a mulligan", "mulligans"),
        ("a flush in 5 cards with deuces wild", "wild", "wild cards"),
        ("a flush draw in 5 cards", "a flush draw", "counting the suit"),
        ("drawing 2 aces in a row", "drawing 2 aces in a row", "off the top"),
        ("a heart in the next 3 cards given an ace in 5 cards", "in the next 3 cards", "top"),
        ("a void in 4 hands of 13", "in 4 hands of 13", "Which of the hands"),
        ("(an ace in 5 cards", "(", "not closed"),
        ("2.5 aces in 5 cards", ".", "can't read"),
        ("2,3 aces in 5 cards", ",", "didn't expect"),
        ("an ace and", "and", "missing"),
    ],
)
def test_a_refusal_points_at_the_words_as_typed_and_names_the_cause(text, at, says):
    error = refusal(text)
    assert (error.source, text[slice(*error.span)]) == (text, at)
    assert says in error.message


@pytest.mark.parametrize(
    ("text", "says"),
    [("a flush in 7 cards", "needs ranks or suits"), ("a blot in 7 cards", "no card or tag")],
)
def test_a_list_deck_says_what_it_lacks(text, says):
    assert says in refusal(text, LIST).message


def test_limits_are_named_and_what_is_within_them_is_read():
    assert "500" in refusal("an ace and " * 46, kind=LimitError).message
    assert "10 deep" in refusal(f"{'(' * 11}an ace{')' * 11} in 5", kind=LimitError).message
    assert "10,000" in refusal("an ace in 5, once in 10001 deals", kind=LimitError).message
    assert parse_question(f"{'(' * 10}an ace{')' * 10} in 5, once in 10,000 deals", STANDARD)


def test_a_place_past_the_end_names_the_cards_left():
    with pytest.raises(InputError, match="only 49 cards are left"):
        read_question("an ace in 50 cards", STANDARD, seen="2h 3h", holding="4h")


def test_a_held_card_may_not_take_part_in_a_question_of_order_from_the_top():
    with pytest.raises(InputError, match=r"seven of hearts.*seen"):
        read_question("a 7 next to a queen", STANDARD, holding="7h")
    assert read_question("a 7 next to a queen", STANDARD, holding="8h").holding
    assert read_question("a 7 next to a queen in cards 2 to 9", STANDARD, holding="7h").holding


def test_a_known_card_without_a_suit_is_asked_about_only_where_that_matters():
    assert len(read_question("an ace in 5 cards", STANDARD, seen="A K").seen) == 2
    with pytest.raises(InputError, match="which card"):
        read_question("a heart in 5 cards", STANDARD, seen="A K")


def test_draws_refuses_a_count_that_the_deck_cannot_give():
    with pytest.raises(InputError, match="at most 3"):
        read_draws("aces", STANDARD, count=4, seen="Ah")


_PIECES = [
    "an ace", "2 kings", "a", "A", "7", "2", "0", "10", "K", "red", "hearts", "7s", "Ah", "bolt",
    "land", "burn", "or", "or", "and", "and", "not", "given", "(", ")", "/", ",", "+", "-", '"',
    "in 5 cards", "in 5 cards", "in the next 2 cards", "card 1 is", "some hand has", "next to",
    "in 4 hands of 5", "before", "in a row", "a pair", "of", "as different cards", "how many",
    "how many cards until", "twice in 3 deals", "matches calling", "to", "or higher", "at least",
    "all", "no", "only", "of the same suit", "shape 4-3", "touch", "non", "9" * 20,
]  # fmt: skip
SOUP = st.lists(st.sampled_from(_PIECES * 8 + sorted(keywords())), max_size=9).map(" ".join)


@settings(max_examples=250)
@given(SOUP | st.text(max_size=30), st.sampled_from([STANDARD, LIST]))
def test_any_text_gives_a_tree_that_reads_back_or_a_refusal_whose_choices_parse(text, deck):
    for read in (parse_question, parse_set):
        try:
            tree = read(text, deck)
        except Refusal as error:
            assert error.span is None or 0 <= error.span[0] <= error.span[1] <= len(text)
            assert all(read(choice, deck) for choice in error.choices)
        else:
            assert read is parse_set or parse_question(reading(tree, deck), deck) == tree
