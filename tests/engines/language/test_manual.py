"""Every example in the tables of docs/language.md does what its table says."""

import re
from pathlib import Path

import pytest

from engines.cards.deck import STANDARD
from engines.errors import InputError
from engines.language.parser import parse_question, parse_set

PAGE = (Path(__file__).parents[3] / "docs" / "language.md").read_text("utf-8")


def examples(*titles):
    tables = re.findall(r"^\| (\w+) \|.*\n((?:\|.*\n)+)", PAGE, re.MULTILINE)
    found = [re.findall("`(.*?)`", rows) for title, rows in tables if title in titles]
    assert len(found) == len(titles)
    return [example for table in found for example in table]


@pytest.mark.parametrize("text", examples("Set"))
def test_each_set_names_some_cards(text):
    assert 0 < len(parse_set(text, STANDARD).cards) < STANDARD.size


@pytest.mark.parametrize("text", examples("Condition", "Place", "Order", "Question"))
def test_each_question_is_understood(text):
    assert parse_question(text, STANDARD)


@pytest.mark.parametrize("text", examples("Refused"))
def test_each_doubtful_question_is_offered_in_several_meanings(text):
    with pytest.raises(InputError) as caught:
        parse_question(text, STANDARD)
    assert len(caught.value.choices) > 1
