"""The script in the docs, run by itself against real bets."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.bot.bets.steps import take

DOCS = Path(__file__).parents[3] / "docs" / "bets.md"
[SCRIPT] = re.findall(r"```python\n(.*?)```", DOCS.read_text("utf-8"), re.DOTALL)


def aces(cards):
    return sum(card[0] == "A" for card in cards)


def near(cards):
    sevens, queens = ([at for at, card in enumerate(cards) if card[0] == rank] for rank in "7Q")
    return any(abs(seven - queen) <= 2 for seven in sevens for queen in queens)


def matches(first, second):
    return any(one == other for one, other in zip(first, second, strict=True))


def always(*decks):
    return True


# The question, then in plain Python its `given`, its event, the deals, and the hits that it needs.
BETS = [
    ("a 7 within 2 of a queen odds:fair", always, near, 1, 1),
    (
        "2 aces in 13 cards given card 1 is the ace of spades",
        lambda c: c[0] == "As",
        lambda c: aces(c[:13]) >= 2,
        1,
        1,
    ),
    ("an ace in 5 cards, at least 10 times in 30 deals", always, lambda c: aces(c[:5]), 30, 10),
    ("a match with a second deck deck:euchre", always, matches, 1, 1),
    (
        "a match with a second deck given an ace in 2 cards, at least 3 times in 5 deals",
        lambda c, _: aces(c[:2]),
        matches,
        5,
        3,
    ),
    (
        "a burn in 4 cards deck:20 cards: 2 Éclair #burn, 1 火 #burn",
        always,
        lambda c: {"Éclair", "火"} & set(c[:4]),
        1,
        1,
    ),
]


@pytest.mark.parametrize(("line", "given", "event", "deals", "needed"), BETS, ids=range(len(BETS)))
async def test_the_script_reproduces_a_bet(table, tmp_path, line, given, event, deals, needed):
    offer = await table.ask(f"/bet deal {line}")
    result = await take(table, offer, word=' *Cafe\u0301*  "🂱" \\ 🎲\u200b ')
    [proof] = result.downloads
    (tmp_path / proof.name).write_bytes(proof.content.replace(b"\n", b"\r\n"))
    (tmp_path / "check.py").write_text(SCRIPT, "utf-8")
    command = [sys.executable, "-I", "-S", "check.py", proof.name]
    printed = subprocess.check_output(command, cwd=tmp_path, encoding="utf-8").splitlines()

    assert printed[0] == f"commitment: {offer.record['commitment']}"
    assert printed[1] == f"word: {result.record['word']}"
    shuffles = {}
    for row in printed[3:]:
        number, cards = re.fullmatch(r"shuffle (\d+), deck \d: (.*)", row).groups()
        shuffles.setdefault(int(number), []).append(cards.split(" | "))
    counted = [decks for decks in shuffles.values() if given(*decks)]
    assert len(counted) == deals
    assert counted[-1] is shuffles[max(shuffles)]
    assert result.record["happened"] == (sum(bool(event(*decks)) for decks in counted) >= needed)
    assert result.record["decks"] == shuffles[result.record["shown"]]
