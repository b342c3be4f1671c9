from hypothesis import given
from hypothesis import strategies as st

from engines.cards.deck_text import parse_deck
from engines.errors import Refusal
from engines.perfect.puzzle import Puzzle
from engines.perfect.typed import read_order

PIECES = ["A", "2", "As", "Ah", "2s", "2h", "a-2", "joker", "♥", "10", "Spades:", "-", ",", "?"]


@given(st.lists(st.sampled_from(PIECES), max_size=6).map(" ".join) | st.text(max_size=20))
def test_any_text_gives_the_whole_deck_or_a_refusal(text):
    puzzle = Puzzle(parse_deck("2 ranks x 2 suits"), between=1)
    try:
        cards = read_order(text, puzzle)
    except Refusal as refusal:
        assert refusal.message
    else:
        assert sorted(card.rank for card in cards) == [1, 1, 2, 2]
