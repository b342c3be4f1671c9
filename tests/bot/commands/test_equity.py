import pytest

from bot.replies.plain import plain_reply
from bot.replies.reply import Tone


async def test_the_reply_gives_win_tie_and_equity_and_the_boards_counted(table):
    reply = await table.ask("/equity hands:AhAs vs KdKc")
    assert reply.headline == "AhAs 81.26% vs KdKc 18.74%"
    text = plain_reply(reply)
    assert "Win 81.06%, tie 0.3818%" in text
    assert "1,712,304 boards" in text
    assert reply.record["values"]["equity_1"] == "29603/36432"
    assert reply.picture is None


async def test_a_swap_of_suits_comes_from_the_cache_with_its_own_cards(table):
    await table.ask("/equity hands:AhKh vs QsQd board:Qh 7h 2c 3s")
    reply = await table.ask("/equity hands:AcKc vs QsQd board:Qc 7c 2h 3s")
    assert reply.record["cached"]
    assert reply.record["outs"][0]["lead"] == ["Jc", "Tc", "9c", "8c", "6c", "5c", "4c"]
    assert "AcKc: 7 to take the lead" in plain_reply(reply)


async def test_a_board_brings_the_streets_in_words_and_in_a_chart(table):
    reply = await table.ask("/equity hands:AhAs vs KdKc board:Kh 7h 2c 3s Ad")
    assert "Preflop 81.26% vs 18.74%" in plain_reply(reply)
    assert "River 100% vs 0%" in plain_reply(reply)
    assert reply.picture.draw.steps == ("preflop", "flop", "turn", "river")
    assert "outs" not in reply.record


async def test_trials_add_a_simulation_of_the_first_players_equity(table):
    reply = await table.ask("/equity hands:AK vs QQ trials:50000 seed:1")
    assert reply.record["exact"]
    assert reply.record["simulation"]["value"] == pytest.approx(0.4394, abs=0.01)


async def test_many_wide_ranges_get_a_labelled_estimate(table):
    reply = await table.ask("/equity hands:random random random random trials:50000 seed:1")
    assert reply.tone is Tone.ESTIMATE
    assert reply.headline.endswith("(estimate)")
    assert not reply.record["exact"]
    assert reply.record["values"]["equity_4"] == pytest.approx(0.25, abs=0.01)


async def test_an_unclear_question_offers_buttons_that_answer_it(table):
    question = await table.ask("/equity hands:QQ+ AKs vs JJ board:2c 3d 9h")
    reply = await table.press(question, "QQ+,AKs")
    assert reply.record["reading"] == "QQ+,AKs vs JJ in hold'em, on the board 2c 3d 9h"


async def test_ranges_that_cannot_coexist_are_refused_in_private(table):
    reply = await table.ask("/equity hands:AA vs AA vs AA")
    assert reply.private
    assert reply.record["kind"] == "input"
    assert "cannot coexist" in reply.record["error"]
