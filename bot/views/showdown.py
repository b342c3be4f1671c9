"""The parts of a reply about a poker showdown."""

from collections.abc import Sequence

from bot.pictures.charts import curve_picture
from bot.replies.figures import Figure
from bot.replies.reply import Field, Picture
from bot.replies.text import Bold, Code, Text, joined
from bot.service.result import Result
from engines.cards.card import Card
from engines.equity.outs import Standing
from engines.equity.question import EquityQuestion
from engines.equity.story import Story
from engines.equity.validation import STREETS
from engines.errors import InputError
from engines.language.reading import POKER_NAMES
from engines.words import counted

_LONGEST_LABEL = 14


def labels(question: EquityQuestion) -> list[str]:
    """Call the players by their hands, or by their seats where that is shorter or clearer."""
    names = [held.name for held in question.players]
    return [
        name if len(name) <= _LONGEST_LABEL and names.count(name) == 1 else f"Player {seat}"
        for seat, name in enumerate(names, 1)
    ]


def headline(question: EquityQuestion, result: Result) -> str:
    shares = zip(labels(question), _equities(result), strict=True)
    return " vs ".join(f"{label} {_percent(equity)}" for label, equity in shares)


def what_was_counted(question: EquityQuestion, result: Result) -> str:
    if result.estimated:
        return ""
    boards, lineups = (int(result.details[name].text) for name in ("boards", "lineups"))
    start = f"Counted {counted(boards, 'board')}"
    if question.spot.is_known:
        return f"{start}."
    return f"{start} for each of {lineups:,} ways to deal the hands."


def fields(question: EquityQuestion, result: Result, story: Story) -> list[Field]:
    shown = [_player(question, result, story, seat) for seat in range(len(question.players))]
    if story.standings and question.spot.to_come:
        shown += _outs(question, story.standings)
    if story.earlier:
        lines = [
            (Bold(street.capitalize()), " ", " vs ".join(map(_percent, equities)))
            for street, equities in _streets(question, result, story).items()
        ]
        shown.append(Field("Equity street by street", joined(lines)))
    return shown


def picture(question: EquityQuestion, result: Result, story: Story) -> Picture | None:
    if not story.earlier:
        return None
    streets = _streets(question, result, story)
    exact = all(equities[0].exact for equities in streets.values())
    return curve_picture(
        [
            (label, [equities[seat].value for equities in streets.values()])
            for seat, label in enumerate(labels(question))
        ],
        steps=list(streets),
        title="Equity street by street" + ("" if exact else " (with estimates)"),
    )


def record(result: Result, story: Story) -> dict[str, object]:
    """Return the JSON keys beside `values`."""
    extras: dict[str, object] = {name: int(count.text) for name, count in result.details.items()}
    if story.earlier:
        extras["streets"] = {
            street: [Figure.of(equity).json for equity in equities]
            for street, equities in story.earlier.items()
        }
    if any(standing.to_lead or standing.to_share for standing in story.standings):
        extras["outs"] = [
            {"lead": _codes(standing.to_lead), "share": _codes(standing.to_share)}
            for standing in story.standings
        ]
    return extras


def never_dealt() -> InputError:
    return InputError(
        "These ranges cannot coexist, or so rarely that a simulation never dealt them together"
        " without using a card twice. Widen a range, or leave a player out."
    )


def _equities(result: Result) -> list[Figure]:
    return [figure for name, figure in result.values.items() if name.startswith("equity_")]


def _percent(share: Figure) -> str:
    """An estimate is marked, and shows no more digits than a simulation can vouch for."""
    if share.exact:
        return share.percent
    if not 0.001 <= share.value <= 0.999:
        return "under 0.1%" if share.value < 0.5 else "over 99.9%"
    return f"≈{share.value:.1%}"


def _player(question: EquityQuestion, result: Result, story: Story, seat: int) -> Field:
    equity, win, tie = (result.values[f"{name}_{seat + 1}"] for name in ("equity", "win", "tie"))
    typed, live = question.players[seat], len(question.spot.ranges[seat].hands)
    made = story.standings[seat].made if story.standings else None
    lines: list[Text] = [
        ("Equity ", Bold(_percent(equity))),
        f"Win {_percent(win)}, tie {_percent(tie)}",
        Code(equity.short) if "/" in equity.text else "",
        f"Fair odds {equity.odds}" if "/" in equity.text else "",
        "" if typed.is_hand else counted(live, "possible hand"),
        "" if made is None else f"Has {POKER_NAMES[made]}",
    ]
    return Field(f"{seat + 1}. {typed.short_name}", joined(lines), inline=True)


def _outs(question: EquityQuestion, standings: Sequence[Standing]) -> list[Field]:
    known, street = question.spot.is_known, STREETS[len(question.board) + 1]
    lead, share = ("take the lead", "tie") if known else ("become the favourite", "draw level")
    lines: list[Text] = []
    for label, standing in zip(labels(question), standings, strict=True):
        kinds = ((standing.to_lead, lead), (standing.to_share, share))
        outs = [
            (f"{len(cards)} to {aim} (", Code(" ".join(_codes(cards))), ")")
            for cards, aim in kinds
            if cards
        ]
        if outs or not standing.leads:
            lines.append((Bold(label), ": ", joined(outs, "; ") or "none"))
    title = f"Outs on the {street}, of {question.spot.unseen.bit_count()} cards"
    return [Field(title, joined(lines))] if lines else []


def _codes(cards: Sequence[Card]) -> list[str]:
    return [card.code for card in cards]


def _streets(question: EquityQuestion, result: Result, story: Story) -> dict[str, list[Figure]]:
    earlier = {street: list(map(Figure.of, shares)) for street, shares in story.earlier.items()}
    return {**earlier, STREETS[len(question.board)]: _equities(result)}
