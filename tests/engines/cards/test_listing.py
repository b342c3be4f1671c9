import re
from collections import Counter
from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines.cards.card import Card
from engines.cards.deck import STANDARD
from engines.cards.deck_text import parse_deck
from engines.cards.listing import parse_cards, read_cards, settle
from engines.errors import InputError, Refusal

SHOE = parse_deck("4 decks + 4 jokers")
WIDE = parse_deck("20 ranks x 6 suits")
BURN = parse_deck("60 cards: 24 land, 4 bolt #burn, 4 shock #burn #cheap, 3 opt #cheap")


def spelled(text, deck=SHOE):
    return " ".join(mention.spelling for mention in read_cards(text, deck))


def refusal(text, deck=SHOE):
    with pytest.raises(InputError) as refused:
        parse_cards(text, deck)
    return refused.value


@pytest.mark.parametrize(
    "text",
    [
        "As Th", "as,10h", "AsTh", "As; 0H", "As-Th", "As/Th", "[As] [Th]", "SA HT", "sah10",
        "♠A ♥10", "A♤ T♡", "A♠\ufe0f10♥\ufe0f", "A:spades: 10:hearts:", ":spades:A :hearts:0",
        "🂡🂺", "ace of spades, ten of hearts", "The Ace of Spades and a 10 of hearts?",
        "A of ♠ & T of h", "A spades, 10 hearts", "Spades: a Hearts: t", "S:A H:T D: C:",
        "Clubs: -\r\n\r\nSpades:\u00a0A\r\nHearts: 10\r\n", "spades a diamonds hearts ten",
        "♠A♥T♦♣", "- As\n- Th", "As Hearts: t", "```\nＡｓ\u200b Th\n```",
        "Spades: a, ten of hearts",
    ],
)  # fmt: skip
def test_every_spelling_gives_the_same_two_cards(text):
    assert spelled(text) == "As Th"


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("", ""),
        ("Spades: Hearts:", ""),
        ("A44A7499KJ", "A 4 4 A 7 4 9 9 K J"),
        ("A 4 4 10", "A 4 4 T"),
        ("9100", "9 T T"),
        ("ten jack deuce", "T J 2"),
        ("12", "Q"),
        ("7s", "7s"),
        ("4-t", "4 5 6 7 8 9 T"),
        ("k – 9", "K Q J T 9"),
        ("8-10", "8 9 T"),
        ("t-a", "T J Q K A"),
        ("ace to three", "A 2 3"),
        ("a-4865-tt", "A 2 3 4 8 6 5 6 7 8 9 T T"),
        ("K-Q-J-0", "K Q J T"),
        ("2-5-9", "2 5 9"),
        ("a-3 5-7", "A 2 3 5 6 7"),
        ("a-35-7", "A 2 3 5 6 7"),
        ("- 2-4", "2 3 4"),
        ("2s-5s", "2s 5s"),
        ("S2-4-H5", "2s 3s 4s 5h"),
        ("2-4 of clubs", "2c 3c 4c"),
        ("3c-2s-As-2s K♥ 0d", "3c 2s As 2s Kh Td"),
        ("♣ 10 2 ♦ 6 Q ♥ ♠ 5", "Tc 2c 6d Qd 5s"),
        ("Spades 5 6 Hearts 7", "5s 6s 7h"),
        ("Hearts: 2 Spades: 3 Hearts: 4", "2h 3s 4h"),
        ("two aces, a king, 2 queens of clubs", "A A K Qc Qc"),
        ("2x As, Kh x2", "As As Kh Kh"),
        ("a joker, 🃏, 2 jokers", "joker joker joker joker"),
        ("K A joker", "K A joker"),
        ("Spades: a joker", "As joker"),
    ],
)
def test_a_list_is_read_in_order(text, cards):
    assert spelled(text) == cards


def test_a_run_passes_only_the_ranks_of_the_deck():
    assert spelled("a-j", parse_deck("euchre")) == "A 9 T J"
    assert spelled("k-a", parse_deck("euchre")) == "K A"
    assert spelled("q-a 12-15", WIDE) == "Q K A Q K 14 15"


@pytest.mark.parametrize("deck", [SHOE, WIDE, BURN], ids=lambda deck: deck.name[:10])
def test_codes_and_words_read_back_to_their_cards(deck):
    cards = tuple(deck.copies)
    assert parse_cards(" ".join(card.code for card in cards), deck) == cards
    assert parse_cards(", ".join(card.words for card in cards), deck) == cards


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("3 hearts", ["3h", "any heart any heart any heart"]),
        ("♠ 3-a", ["3s 2s As", "3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As"]),
        ("2-4s", ["2s 3s 4s", "2 4s"]),
        ("A-A", ["A A", "A"]),
        ("2--4", ["2 3 4", "2 4"]),
        ("jokers", ["joker", "joker joker"]),
        ("As 11h", ["As Jh"]),
        ("quen of hearts", ["Qh"]),
        ("Spades: 4 Haerts: 5", ["4s 5h"]),
    ],
)
def test_a_doubtful_list_offers_each_meaning_ready_to_send(text, meanings):
    assert [spelled(choice) for choice in refusal(text).choices] == meanings


@pytest.mark.parametrize(
    ("text", "at_fault", "cause"),
    [
        ("As Zz", "Zz", "don't know"),
        ("As 🂬", "🂬", "don't know"),
        ("As h", "h", "no rank before it"),
        ("hearts", "hearts", "Add its ranks"),
        ("♠A T♥", "T♥", "suits first"),
        ("As 3x", "3x", "needs a card"),
        ("2x 4-6", "4-6", "can't go with the run"),
        ("As 2h", "2h", "no two of hearts"),
        ("a joker", "joker", "no joker"),
        ("As 99999999999x Ks", "Ks", "more cards than the deck"),
        ("Qs Kh Qs", "Qs", r"queen of spades \(Qs\) 2 times, but the deck has only 1"),
        ("Ks KKKK", "K", "rank king 4 times"),
    ],
)
def test_a_refusal_points_at_the_word_and_names_the_cause(text, at_fault, cause):
    error = refusal(text, parse_deck("euchre") if "2h" in text else STANDARD)
    assert error.source[slice(*error.span)] == at_fault
    assert re.search(cause, error.message)


@pytest.mark.parametrize(
    "text",
    [
        "2 land, 1 bolt, 1 other",
        "two lands and a Bolt; 1 other card",
        "land x2\nbolt\nothers",
        "2x land 1 bolt 1 other",
        'land, land, "bolt", other',
    ],
)
def test_cards_of_a_list_deck_go_by_name(text):
    assert spelled(text, BURN) == "land land bolt other"


def test_a_name_may_be_or_begin_with_a_number():
    deck = parse_deck('4 "14558127", 4 "7 Colored Fish", 4 "2", 4 "3"')
    assert spelled("14558127 2x 14558127", deck) == "14558127 14558127 14558127"
    assert spelled("7 colored fish, 3", deck) == "7 Colored Fish 3"
    assert refusal("3 2", deck).choices == ("3, 2", "3x 2")


def test_a_misspelled_name_is_put_right_in_place():
    assert refusal("3 land, 2 blot, 1 opt", BURN).choices == ("3 land, 2 bolt, 1 opt",)


def test_a_missing_suit_is_asked_about_only_where_it_matters():
    mentions = read_cards("A Kh A", STANDARD)
    cards = settle(mentions, STANDARD, lambda card: card.rank)
    assert [card.rank for card in cards] == [1, 13, 1] and len(set(cards)) == 3
    with pytest.raises(InputError) as refused:
        settle(mentions, STANDARD, lambda card: card.suit)
    assert refused.value.choices == tuple(f"A{suit}, Kh, A" for suit in "shdc")


def test_nothing_is_asked_when_no_choice_is_left():
    assert {card.code for card in parse_cards("A As A A", STANDARD)} == {"As", "Ah", "Ad", "Ac"}
    assert Counter(card.name for card in parse_cards("4 burn, 4 bolt", BURN))["shock"] == 4


def test_cards_already_taken_are_not_there_to_be_listed():
    taken = parse_cards("As Ah Ad", STANDARD)
    assert settle(read_cards("A", STANDARD), STANDARD, repr, taken) == (Card(1, 3),)
    with pytest.raises(InputError, match="ace of spades"):
        settle(read_cards("As", STANDARD), STANDARD, repr, taken)


SMALL = parse_deck("2 p #ab, 1 q #ab #bc, 2 r #bc #cd, 1 s #cd #ad, 1 t #ad")


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from([*"pqrst", "ab", "bc", "cd", "ad"]), max_size=7),
    st.lists(st.integers(0, 1), min_size=5, max_size=5),
)
def test_settling_agrees_with_trying_every_choice(words, sides):
    side = dict(zip(SMALL.copies, sides, strict=True)).get
    mentions = read_cards(", ".join(words), SMALL)
    ways = [
        way
        for way in product(*(mention.kinds for mention in mentions))
        if all(way.count(card) <= SMALL.copies[card] for card in way)
    ]
    outcomes = {sum(map(side, way)) for way in ways}
    try:
        cards = settle(mentions, SMALL, side)
    except InputError as error:
        assert ("It matters" in error.message) == bool(ways)
    else:
        assert cards in ways and len(outcomes) == 1


PIECES = [
    *"AKQJT0123456789shdc♠♥-,:#x\n    ", "10", " of ", "spades", "ace", "aces", "joker", " to ",
    "red ", "a ", "any ", "suit ", "two ", "bolt", "burn", "other", '"', "İ", "ſ", "face card",
]  # fmt: skip


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from(PIECES), max_size=10).map("".join) | st.text(),
    st.sampled_from([SHOE, WIDE, BURN]),
)
def test_any_text_is_refused_or_gives_cards_that_spell_back(text, deck):
    mentions = ()
    with suppress(Refusal):
        mentions = read_cards(text, deck)[:100]
        settle(mentions, deck, lambda card: card.rank)
    again = read_cards(", ".join(mention.spelling for mention in mentions), deck)
    assert [mention.kinds for mention in again] == [mention.kinds for mention in mentions]


def test_a_run_to_the_ace_climbs_unless_it_may_well_descend():
    assert spelled("6-a") == "6 7 8 9 T J Q K A"
    assert spelled("2-a") == "2 3 4 5 6 7 8 9 T J Q K A"
    assert refusal("5-a").choices == ("5 4 3 2 A", "5 6 7 8 9 T J Q K A")


def test_both_meanings_of_three_hearts_are_ready_to_send():
    meanings = [spelled(choice) for choice in refusal("three hearts").choices]
    assert meanings == ["3h", "any heart any heart any heart"]
