import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.framework.catalog import all_commands
from bot.framework.options import check_options
from bot.framework.typed import LINE_CHARACTERS, parse_command, write_command
from engines.errors import InputError, LimitError, Refusal


@pytest.mark.parametrize(
    ("line", "options"),
    [
        ("/echo text:two words count:3", {"text": "two words", "count": "3"}),
        ("echo two words count:3", {"text": "two words", "count": "3"}),
        ("\ufeff /ECHO\u00a0Text: a\tCOUNT: 3 \r", {"text": "a", "count": "3"}),
        ("/echo count:3 text:a", {"text": "a", "count": "3"}),
        ("/echo text:Spades: a-t Hearts: a-t", {"text": "Spades: a-t Hearts: a-t"}),
        ("/echo spades:a hearts:t", {"text": "spades:a hearts:t"}),
        ("/echo A:spades: 10:hearts: loud:true", {"text": "A:spades: 10:hearts:", "loud": "true"}),
        (r"/echo text:4 Opt\n36 Island\nDeck: x", {"text": "4 Opt\n36 Island\nDeck: x"}),
        (r"/echo x file:C:\new\deck.txt", {"text": "x", "file": r"C:\new\deck.txt"}),
        ('/echo text:"a count:3" count:4', {"text": "a count:3", "count": "4"}),
        ("/echo “a count:3”", {"text": "a count:3"}),
        ("/echo 'a b' count:4", {"text": "a b", "count": "4"}),
        ('/echo text:"a, b" and "c" count:4', {"text": '"a, b" and "c"', "count": "4"}),
        ('/echo text:a "b, c"', {"text": 'a "b, c"'}),
        ("/echo x loud:", {"text": "x", "loud": "true"}),
        ("/echo cards:As deck:60 cards: 24 x", {"cards": "As", "deck": "60 cards: 24 x"}),
        ("/echo deck:60 cards: 24 x cards: As", {"cards": "As", "deck": "60 cards: 24 x"}),
        (
            "/echo count:6 cards: As deck:5 cards: 4 x",
            {"count": "6", "cards": "As", "deck": "5 cards: 4 x"},
        ),
        ("/echo text:60 cards:As", {"text": "60", "cards": "As"}),
    ],
)
def test_a_value_runs_to_the_next_option(sample_commands, line, options):
    assert parse_command(line).options == options


@pytest.mark.parametrize(
    ("line", "word", "choices"),
    [
        ("/ecko hi", "ecko", ("/echo hi",)),
        ("/drawn", "drawn", ("/sample drawn",)),
        ("/sample sloww then:x", "sloww", ("/sample slow then:x",)),
        ("/sample", "", ()),
        ("/echo hi cuont:3", "cuont", ("/echo hi count:3",)),
        ("/echo hi count:1 count:2", "count", ()),
        ("/echo hi text:there", "text", ()),
        ("/sample drawn please", "please", ()),
        ("2 aces in 5 cards", "2", ("/odds 2 aces in 5 cards",)),
    ],
)
def test_a_slip_is_pointed_at_and_put_right(sample_commands, line, word, choices):
    with pytest.raises(InputError) as caught:
        parse_command(line)
    assert line[slice(*caught.value.span)] == word
    assert caught.value.choices == choices


def test_two_unnamed_values_are_offered_their_names():
    with pytest.raises(InputError) as caught:
        parse_command("/proximity 7 Q between:0")
    assert caught.value.choices == ("/proximity first:7 second:Q between:0",)


def test_an_endless_line_is_refused():
    with pytest.raises(LimitError, match="64 KiB"):
        parse_command("/help " + "x" * LINE_CHARACTERS)


def test_a_written_command_reads_back(sample_commands):
    options = {"text": "a\nb", "count": 3, "loud": True, "deck": "5 cards: 4 x", "cards": "As"}
    typed = parse_command(write_command("echo", options))
    assert check_options(typed.command, typed.options) == options


_NAMES = [command.name for command in all_commands()]
_LABELS = sorted({f" {o.name}:" for command in all_commands() for o in command.options})
_PIECES = st.sampled_from([*_LABELS, '"', "'", "“", " ", r"\n", ":", "7", "true", "9" * 5000])


@given(st.sampled_from(["", *_NAMES]), st.lists(_PIECES | st.text(max_size=5), max_size=8))
def test_any_line_gives_options_or_a_refusal(name, pieces):
    try:
        typed = parse_command(f"/{name} {''.join(pieces)}")
        checked = check_options(typed.command, typed.options)
    except Refusal as refusal:
        assert refusal.message
    else:
        assert checked.keys() <= {"private", *(option.name for option in typed.command.options)}
