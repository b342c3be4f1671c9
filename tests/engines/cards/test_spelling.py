import unicodedata

import pytest

from engines.cards.spelling import read_number, tidy


@pytest.mark.parametrize(
    ("pasted", "plain"),
    [
        ("A♠\ufe0f 10♥\ufe0e K♢ 2♧", "A♠ 10♥ K♦ 2♣"),
        ("A:spades: 3:HEARTS:", "A♠ 3♥"),
        ("4–T “Nature’s Lore”", '4-T "Nature\'s Lore"'),
        ("\ufeffA\u200bs\u00a0\u202f\tＫｈ", "As Kh"),
        ("one\r\ntwo\rthree\u2028four", "one\ntwo\nthree\nfour"),
        ("```\nAs Kh\n```", "As Kh"),
        ("```text\nAs```", "As"),
        ("```AsKh\nQd```", "AsKh\nQd"),
        ("`As`", "As"),
        ("7\ufe0f\u20e3 \x1b[31mQh\x1b[0m", "7 Qh"),
    ],
)
def test_pasted_text_gets_its_plain_form(pasted, plain):
    assert tidy(pasted) == plain


def test_every_card_glyph_is_the_card_that_unicode_names():
    ranks = [
        "ACE",
        "TWO",
        "THREE",
        "FOUR",
        "FIVE",
        "SIX",
        "SEVEN",
        "EIGHT",
        "NINE",
        "TEN",
        "JACK",
        "QUEEN",
        "KING",
    ]
    for rank, symbol in zip(ranks, "A23456789TJQK", strict=True):
        for suit, sign in zip(("SPADES", "HEARTS", "DIAMONDS", "CLUBS"), "♠♥♦♣", strict=True):
            assert tidy(unicodedata.lookup(f"PLAYING CARD {rank} OF {suit}")) == symbol + sign


@pytest.mark.parametrize(
    ("text", "number"),
    [("007", 7), ("2,000", 2000), ("Fifty-two", 52), ("sixteen", 16), ("9" * 9000, 10**18)],
    ids=lambda value: str(value)[:10],
)
def test_numbers_are_read_in_digits_and_words(text, number):
    assert read_number(text) == number


@pytest.mark.parametrize("text", ["", "-1", "2.5", "1,23", "sixes", "ſix"])
def test_other_text_is_no_number(text):
    assert read_number(text) is None
