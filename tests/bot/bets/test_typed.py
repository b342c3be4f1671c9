from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.bets.typed import read_guess, read_odds, read_word
from bot.discord_app.markdown import fitted
from bot.replies.text import Code
from engines.errors import InputError, LimitError, Refusal

GUESSES = {
    "12/25": [
        "48%",
        "48 %",
        "４８％",
        "0.48",
        ".48",
        "0,48",
        "0,480",
        "48 percent",
        "about 48%?",
        "%48",
    ],
    "97/200": ["48,5 %", "48.5%"],
    "1/3": ["1 in 3", "1in3", "1/3", "⅓", "One in three", "1 out of 3", "a 1 in 3 chance"],
    "2/6": ["2 to 1", "2:1", "2-1", "2–1", "2-to-1", "two to one", "2 to 1 against", "1 in 3."],
    "2/3": ["2 to 1 on", "1 to 2", "2:1 in favour"],
    "2/5": ["1 in 2.5", "1 in 2,5", "3 to 2"],
    "1/2": ["evens", "50/50", "fifty-fifty", "half", "1:1"],
    "1/10000": ["1 in 10,000", "1 in 10 000", "1 in 10k", "1e-4", "0.01%", "1 in ten thousand"],
    "1/1000000": ["one in a million"],
    "0": ["0", "0%"],
    "1": ["100%", "1.0", "1 in 1"],
}
PIECES = [*"0123456789.,%/:- ~ek", " in ", " to ", " on", "a ", "million", "one", "٣", "²", "½"]
TYPED = st.one_of(st.text(max_size=50), st.lists(st.sampled_from(PIECES), max_size=9).map("".join))


@pytest.mark.parametrize(
    ("text", "chance"), [(text, chance) for chance, texts in GUESSES.items() for text in texts]
)
def test_a_guess_can_be_written_in_many_ways(text, chance):
    assert read_guess(text) == Fraction(chance)


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("48", ("48%", "1 in 48")),
        ("1", ("1%", "100%")),
        ("500", ("1 in 500",)),
        ("2/1", ("2 to 1",)),
        ("40/60", ("40%", "40 in 60")),
    ],
)
def test_a_guess_with_several_meanings_is_asked_about(text, choices):
    with pytest.raises(InputError) as refusal:
        read_guess(text)
    assert refusal.value.choices == choices


@pytest.mark.parametrize("text", ["", "101%", "-5%", "3 in 2", "1 in 0", "1/0", "nan", "likely"])
def test_what_is_no_chance_is_refused(text):
    with pytest.raises(InputError):
        read_guess(text)


@pytest.mark.parametrize(
    ("text", "odds"),
    [
        *(("even", 1), ("Evens", 1), ("FAIR", None), ("fair odds", None)),
        *(("3:1", 3), ("3 to 1", 3), ("3/1", 3), ("3 : 1", 3), ("1,000:1", 1000)),
        *(("1:3", Fraction(1, 3)), ("3 to 1 on", Fraction(1, 3)), ("2.5:1", Fraction(5, 2))),
    ],
)
def test_odds_say_how_much_more_the_taker_risks(text, odds):
    assert read_odds(text) == odds


@pytest.mark.parametrize("text", ["3", "0:1", "1:0", "-3:1", "48%", "1e10:1", "1:1e10", "9" * 99])
def test_odds_that_are_unclear_or_absurd_are_refused(text):
    with pytest.raises(Refusal):
        read_odds(text)


def test_a_word_keeps_its_case_and_loses_what_cannot_be_seen():
    assert read_word("  Cafe\u0301 \u200b\n **au**\u202e `lait` ") == "Café **au** 'lait'"
    with pytest.raises(InputError):
        read_word(" \u200b ")
    with pytest.raises(LimitError):
        read_word("x" * 101)


@given(TYPED)
def test_any_text_gives_a_chance_or_a_refusal_whose_choices_can_be_sent(text):
    try:
        assert 0 <= read_guess(text) <= 1
    except Refusal as refusal:
        for choice in refusal.choices:
            assert 0 <= read_guess(choice) <= 1
            assert len(choice) <= 50


@given(TYPED)
def test_any_text_gives_odds_or_a_refusal(text):
    with suppress(Refusal):
        odds = read_odds(text)
        assert odds is None or odds > 0


@given(st.text(max_size=60))
def test_discord_is_sent_the_very_word_that_cuts(text):
    with suppress(Refusal):
        word = read_word(text)
        assert fitted(Code(word), 1024) == (f"`{word}`", True)
