"""/bet: settle a card bet in the chat, on a shuffle that anyone can check."""

from collections.abc import Mapping
from dataclasses import replace

from bot.bets import guessing, playing
from bot.bets.asking import answered, fit_to_deal, yes_or_no
from bot.bets.chances import KnownChance
from bot.bets.ledger import LISTED, ledger_reply, list_reply
from bot.bets.offers import ID_CHARACTERS, fair_odds, new_bet, offer_reply
from bot.bets.typed import read_odds
from bot.bets.wording import Step, not_here
from bot.commands._decks import DECK, deck_notes, resolve_deck
from bot.commands._questions import suggest_yes_or_no
from bot.framework.context import Context
from bot.framework.definition import MOST_SUGGESTIONS, Action, Command, Kind, Option, Suggestion
from bot.framework.history import remember
from bot.replies.reply import Reply
from bot.service.result import Result
from bot.views.answers import standard_headline
from data import bets, rounds, standings
from engines.cards.spelling import tidy
from engines.errors import InputError
from engines.words import shortened

_MOST_STAKE = 1_000_000
_MOST_MINUTES = 24 * 60
_ODDS = {
    "even": "even: you both risk the stake",
    "fair": "fair: neither side gains on average",
    "2:1": "2:1: the taker risks twice the stake",
    "3:1": "3:1: the taker risks three times the stake",
    "1:2": "1:2: the taker risks half the stake",
}


async def _deal(
    context: Context,
    *,
    question: str,
    deck: str | None,
    stake: int,
    odds: str,
    against: str | None,
    blind: bool,
) -> Reply:
    ratio = read_odds(odds)
    if ratio is None and blind:
        raise InputError(
            "Fair odds would give a blind bet's chance away. Leave out one or the other."
        )
    if against == context.request.user_id:
        raise InputError(
            "You can't bet against yourself. Name someone else, or leave it to anyone."
        )
    asked = yes_or_no(question, await resolve_deck(context, deck))
    result = await fit_to_deal(context, asked)
    chance = KnownChance.of(result)
    ratio = ratio or fair_odds(chance, odds)
    bet = new_bet(
        context.request, asked, chance, stake=stake, odds=ratio, against=against, blind=blind
    )
    await bets.offer(context.database, bet)
    if not blind:
        _add_to_lookup(context, result)
    return offer_reply(context, bet, deck_notes(asked.deck, question))


def _add_to_lookup(context: Context, result: Result) -> None:
    """The entry is the plain question, so that looking it up again offers no bet."""
    options = {
        name: context.options[name] for name in ("question", "deck") if name in context.options
    }
    plain = replace(context, command="odds", options=options)
    remember(plain, result, standard_headline(result))


async def _guess(context: Context, *, question: str, deck: str | None, minutes: int) -> Reply:
    asked = yes_or_no(question, await resolve_deck(context, deck))
    chance = KnownChance.of(await answered(context, asked))
    new = guessing.new_round(context, asked, chance, minutes)
    await rounds.start(context.database, new)
    return guessing.round_reply(new, deck_notes(asked.deck, question))


async def _list(context: Context) -> Reply:
    database, chat_id = context.database, context.request.chat_id
    return list_reply(
        await bets.pending(database, chat_id, most=LISTED + 1),
        await rounds.unrevealed(database, chat_id, most=LISTED + 1),
    )


async def _ledger(context: Context) -> Reply:
    request = context.request
    return ledger_reply(await standings.of_chat(context.database, request.chat_id), request.user_id)


async def _verify(context: Context, *, id: str) -> Reply:
    wanted = _read_id(id)
    bet = await bets.find(context.database, context.request.chat_id, wanted[:ID_CHARACTERS])
    if bet and bet.commitment.startswith(wanted):
        return await playing.verified(context, bet)
    return await _show(context, wanted, {})


async def _show(context: Context, wanted: str, entries: Mapping[str, str]) -> Reply:
    database, chat_id = context.database, context.request.chat_id
    if bet := await bets.find(database, chat_id, wanted):
        return await playing.shown(context, bet)
    if found := await rounds.find(database, chat_id, wanted):
        return await guessing.shown(context, found)
    raise not_here()


def _read_id(text: str) -> str:
    """Read an id as a footer shows it, or the commitment whose start it is."""
    return tidy(text[:200]).casefold().removeprefix("bet").removeprefix("round").strip(" #.")


async def _suggest_id(context: Context, typed: str) -> list[Suggestion]:
    chat_id, start = context.request.chat_id, _read_id(typed)
    found = await bets.taken(context.database, chat_id, starting=start, most=MOST_SUGGESTIONS)
    return [Suggestion(f"{bet.id}: {shortened(bet.terms.reading)}", bet.id) for bet in found]


async def _suggest_odds(context: Context, typed: str) -> list[Suggestion]:
    start = typed.strip().casefold()
    return [Suggestion(label, odds) for odds, label in _ODDS.items() if odds.startswith(start)]


_QUESTION = Option(
    "question",
    "Any yes-or-no question of /odds: a 7 within 2 of a queen",
    required=True,
    suggest=suggest_yes_or_no,
)

COMMANDS = (
    Command(
        "bet deal",
        "Offer a bet for points, settled on a shuffle that anyone can check",
        _deal,
        (
            _QUESTION,
            DECK,
            Option(
                "stake",
                "The points that you risk on yes",
                Kind.INTEGER,
                default=10,
                minimum=1,
                maximum=_MOST_STAKE,
            ),
            Option(
                "odds",
                "even, fair, or like 3:1, where the taker risks three times as much",
                default="even",
                suggest=_suggest_odds,
            ),
            Option("against", "The only person who may take it", Kind.USER),
            Option("blind", "Hide the chance until the cards are dealt", Kind.FLAG, default=False),
        ),
        examples=(
            "/bet deal a 7 within 2 of a queen",
            "/bet deal a flush or better in 7 cards stake:5 odds:fair",
            "/bet deal 2 aces in 13 cards odds:3:1 blind:true",
        ),
        help=(
            "You back yes. Whoever presses Take backs no and cuts the deck with a word of their "
            "own; then I deal and name the winner. The offer shows a hash of my secret and the "
            "terms, and the result reveals the secret, so neither of you has to take my word for "
            "the shuffle. An offer lapses after a day. Points cannot be bought or cashed in."
        ),
        always_public=True,
    ),
    Command(
        "bet guess",
        "Everyone guesses the odds, and the closest wins",
        _guess,
        (
            _QUESTION,
            DECK,
            Option(
                "minutes",
                "How long guessing stays open",
                Kind.INTEGER,
                default=5,
                minimum=1,
                maximum=_MOST_MINUTES,
            ),
        ),
        examples=("/bet guess a 7 next to a queen", "/bet guess a void in 13 cards minutes:30"),
        help=(
            "A guess is like 48%, 0.48, 1 in 3 or 2 to 1, and can be changed until guessing "
            "closes. You can reveal at any time, and anyone can after that. A tie shares the win."
        ),
        always_public=True,
    ),
    Command("bet list", "The bets that are open in this chat", _list, examples=("/bet list",)),
    Command("bet ledger", "This chat's points, wins and luck", _ledger, examples=("/bet ledger",)),
    Command(
        "bet verify",
        "Replay a bet's shuffle, and show its result again",
        _verify,
        (Option("id", "The id at the foot of the bet", required=True, suggest=_suggest_id),),
        examples=("/bet verify id:3fa9c2d1",),
        help="The result's file and a short script in docs/bets.md do the same without me.",
    ),
)

ACTIONS = (
    Action(Step.TAKE, playing.take, always_public=True),
    Action(Step.CUT, playing.cut, always_public=True),
    Action(Step.WITHDRAW, playing.withdraw, always_public=True),
    Action(Step.REMATCH, playing.rematch, always_public=True),
    Action(Step.SHOW, _show, always_public=True),
    Action(Step.GUESS, guessing.guess, always_private=True),
    Action(Step.ENTER, guessing.enter, always_private=True),
    Action(Step.REVEAL, guessing.reveal, always_public=True),
)
