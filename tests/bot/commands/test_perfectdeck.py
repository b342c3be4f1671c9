import pytest

from bot.replies.plain import plain_reply
from engines.cards.deck import STANDARD
from engines.cards.listing import parse_cards
from tests.engines.perfect.test_search import brute_score

SORTED = " ".join(card.code for card in STANDARD.in_order())


async def test_found_decks_are_in_the_file_and_check_as_perfect(table):
    reply = await table.ask("/perfectdeck find count:5 seed:2")
    decks = reply.record["decks"]
    assert reply.headline == "5 different perfect decks"
    assert reply.downloads[0].content.decode().splitlines() == decks
    assert reply.picture.sketch.split()[-13:] == decks[0].split()[-13:]
    checked = await table.ask(f"/perfectdeck check cards:{decks[-1]}")
    assert checked.headline == "78 of 78: a perfect deck"


async def test_the_seed_that_a_search_reports_repeats_it(table):
    first = (await table.ask("/perfectdeck find")).record
    again = (await table.ask(f"/perfectdeck find seed:{first['seed']}")).record
    assert again["decks"] == first["decks"]


@pytest.mark.parametrize("deck", ["standard + 4 jokers", "15 ranks x 6 suits", "pinochle"])
async def test_a_deck_that_was_found_can_be_typed_back(table, deck):
    found = (await table.ask(f"/perfectdeck find deck:{deck} seed:1")).record
    checked = (await table.ask(f"/perfectdeck check cards:{found['decks'][0]} deck:{deck}")).record
    assert checked["values"] == found["values"]
    assert checked["missing"] == []


async def test_strict_climbs_report_their_rate_and_a_stuck_deck(table):
    reply = await table.ask("/perfectdeck find strict:true seed:1")
    record = reply.record
    assert 130 < record["stuck"] < 240
    assert f"{record['stuck']} of 1,000 stuck" in plain_reply(reply)
    checked = await table.ask(f"/perfectdeck check cards:{record['stuck_deck']}")
    assert checked.record["missing"] == record["stuck_missing"] != []


async def test_where_counting_rules_a_deck_out_the_reply_says_why(table):
    reply = await table.ask("/perfectdeck find between:0 seed:1")
    assert reply.headline == "No perfect deck exists: the best met scores 51 of 78"
    assert "only 51 places" in plain_reply(reply)
    assert (reply.record["decks"], reply.record["values"]) == ([], {"score": "51", "best": "78"})


@pytest.mark.parametrize("cards", [SORTED, "A23456789TJQK" * 4, "A-KA-KA-KA-K"])
async def test_check_names_the_missing_pairs_with_or_without_suits(table, cards):
    reply = await table.ask(f"/perfectdeck check cards:{cards}")
    # In a circle of 13 ranks, each meets the two on either side of it.
    assert reply.headline == "26 of 78: 52 pairs missing"
    assert "A-4" in plain_reply(reply) and "A-Q" not in reply.record["missing"]
    assert reply.picture.sketch.count("[A") == 4


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (f"check cards:{SORTED[3:]}", "all 52 of its cards in order, and that is 51. Missing: A."),
        (f"check cards:{SORTED} 7h", "Extra: 7."),
        (f"check cards:{SORTED.replace('As', 'Ah')}", "ace of hearts"),
        ("find deck:60 cards: 24 land", "no ranks"),
        ("find count:1001", "at most 1,000"),
        ("find count:1000 deck:38 decks", "Up to 506"),
    ],
)
async def test_bad_input_is_refused_with_its_cause(table, command, cause):
    assert cause in (await table.ask(f"/perfectdeck {command}")).record["error"]


async def test_random_decks_give_the_exact_mean_and_the_best_deck_met(table):
    record = (await table.ask("/perfectdeck random trials:20000 seed:1")).record
    values, best = record["values"], parse_cards(record["best_deck"], STANDARD)
    assert (values["mean"], values["best"], record["perfect"]) == ("6461510476/112559125", "78", 0)
    assert int(values["score"]) == brute_score(best, 1) == max(map(int, record["distribution"]))
    assert record["simulation"]["value"] == pytest.approx(57.4055, abs=0.1)


async def test_random_counts_the_decks_that_were_perfect(table):
    record = (await table.ask("/perfectdeck random trials:300 between:50")).record
    assert (record["perfect"], record["values"]["mean"]) == (300, "78")
