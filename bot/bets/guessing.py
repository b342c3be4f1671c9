"""Rounds of "what do you think the odds are?": hidden guesses, and the closest wins."""

import secrets
import time
from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction

from bot.bets.chances import KnownChance
from bot.bets.offers import ID_CHARACTERS
from bot.bets.typed import GUESS_CHARACTERS, read_guess
from bot.bets.wording import Step, not_here, player, public_id
from bot.framework.context import Context
from bot.framework.problems import refusal_reply
from bot.replies.figures import Figure
from bot.replies.reply import Field, Form, Input, Reply
from bot.replies.text import Bold, Moment, Text, joined
from bot.views.questions import setting_lines
from data import rounds
from data.rounds import Round
from engines.errors import InputError, Refusal
from engines.fair.stored import public_name
from engines.odds.question import OddsQuestion
from engines.words import counted

_LISTED_GUESSES = 15
_GUESS = Input(
    "guess", "What is the chance?", "48%, 0.48, 1 in 3 or 2 to 1", max_length=GUESS_CHARACTERS
)


def new_round(context: Context, question: OddsQuestion, chance: KnownChance, minutes: int) -> Round:
    deck = replace(question.deck, name=public_name(question.deck))
    return Round(
        chat_id=context.request.chat_id,
        id=secrets.token_hex(ID_CHARACTERS // 2),
        asker=context.request.user_id,
        reading=question.reading,
        setting="\n".join(filter(None, setting_lines(context, replace(question, deck=deck)))),
        chance=chance.stored(),
        deadline=int(time.time()) + 60 * minutes,
    )


def round_reply(current: Round, notes: Iterable[Text] = ()) -> Reply:
    rules = [
        ("Guessing closes ", Moment(current.deadline), ". Guesses are hidden; the closest wins."),
        (player(current.asker), " can reveal at any time, and anyone once guessing has closed."),
    ]
    return Reply(
        "What do you think the odds are?",
        joined([Bold(current.reading), current.setting, *notes]),
        (Field("Rules", joined(rules)),),
        footer=f"Round {current.id}",
        buttons=(
            Step.GUESS.button("Guess", current.id, primary=True),
            Step.REVEAL.button("Reveal", current.id),
        ),
        record=round_record(current),
    )


def round_record(current: Round) -> dict[str, object]:
    return {
        "id": current.id,
        "state": "revealed" if current.revealed else "guessing",
        "reading": current.reading,
        "deadline": current.deadline,
    }


async def guess(context: Context, round_id: str, entries: Mapping[str, str]) -> Reply | Form:
    current = await _found(context, round_id)
    if not current.is_running:
        return await _too_late(context, current)
    return Form("Your guess", (_GUESS,), Step.ENTER.value, current.id)


async def enter(context: Context, argument: str, entries: Mapping[str, str]) -> Reply:
    """Take a guess from the form, or from a button that spells one out after the round's id."""
    round_id, _, chosen = argument.partition(" ")
    current = await _found(context, round_id)
    again = Step.GUESS.button("Change my guess", current.id)
    try:
        chance = read_guess(chosen or entries.get(_GUESS.name, ""))
    except Refusal as refusal:
        meant = [Step.ENTER.button(each, f"{round_id} {each}") for each in refusal.choices]
        return replace(refusal_reply(refusal), buttons=(*meant, replace(again, label="Try again")))
    if not await rounds.guess(context.database, current, context.request.user_id, chance):
        return await _too_late(context, await _found(context, round_id))
    figure = Figure.of(chance)
    return Reply(
        f"Your guess is {figure.percent} ({figure.one_in})",
        joined(
            [
                current.reading,
                ("You can change it until guessing closes, ", Moment(current.deadline), "."),
            ]
        ),
        footer=f"Round {current.id}",
        buttons=(again,),
        record=round_record(current) | {"guess": figure.json},
    )


async def reveal(context: Context, round_id: str, entries: Mapping[str, str]) -> Reply:
    current = await _found(context, round_id)
    if current.is_running and context.request.user_id != current.asker:
        minutes = int(current.deadline - time.time()) // 60 + 1
        raise InputError(
            "Until guessing closes, only whoever asked can reveal. "
            f"Anyone can in {counted(minutes, 'minute')}."
        )
    truth = KnownChance.restored(current.chance).fraction
    if await rounds.reveal(context.database, current, truth):
        return await shown(context, current._replace(revealed=True))
    return await _too_late(context, current._replace(revealed=True))


async def shown(context: Context, current: Round) -> Reply:
    if not current.revealed:
        return round_reply(current)
    chance, entered = (
        KnownChance.restored(current.chance),
        await rounds.guesses(context.database, current),
    )
    truth = chance.fraction
    ranked = sorted(entered, key=lambda each: abs(entered[each] - truth))
    winners = rounds.closest(entered, truth)
    lines = [_line(each, entered[each], truth) for each in ranked[:_LISTED_GUESSES]]
    lines += [f"and {len(ranked) - len(lines):,} more"] if len(ranked) > len(lines) else []
    record = {
        "winners": [public_id(winner) for winner in winners],
        "guesses": [{"player": public_id(each), "guess": str(entered[each])} for each in ranked],
    }
    return Reply(
        f"It is {chance.words}",
        joined([_verdict(winners, len(entered)), current.reading, current.setting]),
        (*([Field("Guesses", joined(lines))] if lines else []), chance.field()),
        footer=f"Round {current.id}",
        tone=chance.tone,
        record=round_record(current) | chance.record() | record,
    )


async def _found(context: Context, round_id: str) -> Round:
    current = await rounds.find(context.database, context.request.chat_id, round_id)
    if current is None:
        raise not_here()
    return current


async def _too_late(context: Context, current: Round) -> Reply:
    if not current.revealed:
        raise InputError("Guessing has closed. Anyone can press Reveal now.")
    reply = await shown(context, current)
    buttons = (Step.SHOW.button("Show the chat", current.id),)
    return replace(
        reply, headline=f"Already revealed. {reply.headline}", buttons=buttons, private=True
    )


def _verdict(winners: list[str], guesses: int) -> Text:
    names = joined(map(player, winners[:_LISTED_GUESSES]), ", ")
    if guesses < 2:
        return (
            (names, " made the only guess, so there is no winner.")
            if guesses
            else "Nobody guessed."
        )
    if len(winners) == 1:
        return (names, " is closest, and wins.")
    more = " and others" if winners[_LISTED_GUESSES:] else ""
    return (names, f"{more} tie, and each gets 1/{len(winners)} of the win.")


def _line(user_id: str, guessed: Fraction, truth: Fraction) -> Text:
    miss = guessed - truth
    off = f"{Figure.of(abs(miss)).percent} too {'high' if miss > 0 else 'low'}"
    return (player(user_id), f": {Figure.of(guessed).percent}, {off if miss else 'spot on'}")
