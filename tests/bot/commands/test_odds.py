"""/odds, /proximity and /draws, through the real dispatcher and engines."""

from fractions import Fraction
from math import comb

import pytest

from bot.commands import draws, odds, proximity
from bot.replies.plain import plain_reply
from bot.replies.reply import Tone

COMMANDS = (*odds.COMMANDS, *proximity.COMMANDS, *draws.COMMANDS)


def chance(reply):
    return Fraction(reply.record["values"]["probability"])


@pytest.mark.parametrize("example", [each for command in COMMANDS for each in command.examples])
async def test_every_example_is_answered_exactly(table, example):
    assert (await table.ask(example)).tone is Tone.EXACT


@pytest.mark.parametrize(
    ("command", "lines"),
    [
        # C(4,2) C(48,3) / C(52,5)
        ("odds 2 aces in 5 cards",
         ["Deck: standard (52 cards)", "aces (4)", "exactly 2 aces: 3.993%"]),
        # 1,098,240 of the 2,598,960 poker hands are one pair.
        ("odds a pair in 5 cards", ["a pair as the best five-card hand: 42.26%"]),
        # 4 C(13,5) / C(52,5)
        ("odds 5 hearts in 5 cards", ["5 cards of the same suit: 0.1981%"]),
        ("odds an ace in 2 cards seen:Ah K", ["Seen (2): Ah, K", "50 cards left: aces (3)"]),
        ("odds a flush in 2 cards holding:Ah Kh 7h 2h 9c", ["5 held and 2 to come"]),
        ("odds 5 aces in 13 cards", ["Impossible", "only 4 aces"]),
        ("odds 3 aces and 3 kings in 5 cards", ["Impossible", "take 6 cards"]),
        ("odds shape 4-4-3-3 in 13 cards", ["Impossible", "adds up to 14"]),
        ("odds no red cards in 27 cards", ["Impossible", "at least 1 red card"]),
        ("odds every hand has 2 aces in 4 hands of 13", ["Impossible", "takes 8"]),
        ("odds how many cards until 5 aces", ["never", "only 4 aces"]),
        ("odds 2 land in 7 cards deck:60 cards: 20 Mountain", ["basics only"]),
        ("proximity first:7 second:Q between:3",
         ["48.63%, 1.06 to 1 against", "73.6%, 2.79 to 1 on"]),
        ("proximity first:Ah second:Ah", ["Impossible", "only 1 ace of hearts"]),
        ("draws ace", ["10.6 cards", "48 cards into 5 gaps that each average 9.6", "(4 of 52)"]),
        ("draws ace count:2 by:1", ["Impossible", "at least 2 cards"]),
    ],
)  # fmt: skip
async def test_the_reply_says_what_is_needed_to_trust_it(table, command, lines):
    text = plain_reply(await table.ask(command))
    assert [line for line in lines if line not in text] == [], text


async def test_overlapping_sets_are_noted_with_a_button_for_different_cards(table):
    reply = await table.ask("odds an ace and a heart in 2 cards")
    assert "1 card is in both 'aces' and 'hearts'" in plain_reply(reply)
    apart = await table.press(reply, "As different cards")
    # Only the ace of hearts with one of the 36 cards that are neither drops out.
    assert chance(reply) - chance(apart) == Fraction(36, comb(52, 2))


async def test_a_pattern_asked_with_seen_offers_holding(table):
    reply = await table.ask("odds a flush in 2 cards seen:Ah Kh 7h 2h 9c")
    assert chance(reply) == 0
    held = await table.press(reply, "Count them as held")
    assert chance(held) == 1 - Fraction(comb(38, 2), comb(47, 2))


async def test_a_choice_of_meaning_can_be_pressed(table):
    reply = await table.ask("odds all hearts in 2 cards")
    assert chance(await table.press(reply, "only hearts")) == Fraction(comb(13, 2), comb(52, 2))


async def test_proximity_and_odds_share_an_answer(table):
    await table.ask("odds a 7 next to a queen")
    assert (await table.ask("proximity first:queens second:7 between:0")).record["cached"]


async def test_another_reading_does_not_make_its_question_cached(table):
    await table.ask("odds 2 aces in 5 cards")
    assert not (await table.ask("odds exactly 2 aces in 5 cards")).record["cached"]


@pytest.mark.parametrize(
    "command", ["odds how many hearts in 13 cards", "draws ace by:13", "proximity first:7 second:Q"]
)
async def test_distributions_and_distances_come_with_a_chart(table, command):
    assert (await table.ask(command)).picture.alt


async def test_autocomplete_offers_the_reading_only_when_all_of_it_fits(table):
    offered = await table.suggest("odds", "question", "2 aces in 5")
    assert [each.value for each in offered] == ["at least 2 aces in the first 5 cards"]
    assert not await table.suggest("odds", "question", "an ace and a king and a queen in 5")


async def test_autocomplete_of_a_set_gives_its_size_and_follows_the_deck(table):
    offered = await table.suggest("draws", "target", "bo", deck="60 cards: 4 bolt, 20 land")
    assert [(each.label, each.value) for each in offered] == [("bolt (4 cards)", "bolt")]


@pytest.mark.parametrize("command", ["bet deal", "bet guess"])
async def test_a_bet_reads_its_question_back_while_it_is_typed(table, command):
    offered = await table.suggest(command, "question", "2 aces in 5")
    assert [each.value for each in offered] == ["at least 2 aces in the first 5 cards"]
    starters = await table.suggest(command, "question", "")
    assert starters and not any("how many" in each.value for each in starters)


async def test_a_mean_of_one_agrees_with_its_unit(table):
    assert (await table.ask("/odds how many aces in 13 cards")).headline == "1.0 aces on average"


async def test_a_correction_of_a_very_long_text_is_shown_short_and_kept_whole(table):
    reply = await table.ask(f"/draws ace seen:11 {'2h ' * 1000}")
    assert len(plain_reply(reply)) < 1000
    assert reply.buttons[0].options["seen"].count("2h") == 1000


async def test_the_next_cards_chance_is_named_as_that_of_one_target(table):
    reply = await table.ask("/draws ace count:2")
    assert "A target as the very next card: 7.692% (4 of 52)" in plain_reply(reply)
