"""`/equity`: who was ahead in a poker showdown."""

from contextlib import suppress

from bot.commands._options import SEED, TRIALS
from bot.framework.context import Context
from bot.framework.definition import Command, Option
from bot.replies.reply import Reply
from bot.views import showdown
from bot.views.answers import answer_reply
from engines.equity.ask import read_showdown
from engines.equity.games import Game
from engines.equity.question import EquityQuestion
from engines.equity.story import CountedStory, Story, lacks_streets, with_estimates
from engines.errors import LimitError


async def _equity(
    context: Context,
    *,
    hands: str,
    board: str,
    dead: str,
    game: str,
    trials: int | None,
    seed: int | None,
) -> Reply:
    question = read_showdown(hands, board=board, dead=dead, game=Game(game))
    result = await context.solver.answer(context.request, question, trials=trials, seed=seed)
    if not result.values:
        raise showdown.never_dealt()
    story = await _story(context, question)
    return answer_reply(
        context,
        result,
        showdown.headline(question, result),
        notes=[showdown.what_was_counted(question, result)],
        fields=showdown.fields(question, result, story),
        picture=showdown.picture(question, result, story),
        record=showdown.record(result, story),
        simulated=f"Equity of {showdown.labels(question)[0]}",
    )


async def _story(context: Context, question: EquityQuestion) -> Story:
    """Return the outs and the earlier streets. Under load, the answer goes without them."""
    counted = CountedStory(question)
    found = await context.solver.aside(context.request, counted) if question.board else None
    if found is None:
        return Story({}, ())
    story = counted.read(lambda name: [f.fraction for f in found.series.get(name, {}).values()])
    if lacks_streets(question, story):
        with suppress(LimitError):
            return await context.solver.work(context.request, with_estimates, question, story)
    return story


COMMANDS = (
    Command(
        "equity",
        "Who is ahead in a poker showdown: hands or ranges, in hold'em, short deck or Omaha",
        _equity,
        (
            Option(
                "hands",
                "2 to 9 hands or ranges, such as AhAs vs KdKc, or QQ+,AKs vs random",
                required=True,
            ),
            Option("board", "The flop, turn and river so far, such as Qh 7h 2c", default=""),
            Option("dead", "Cards known to be out of the deck, such as a folded 4h 5h", default=""),
            Option(
                "game",
                "Hold'em (the default), short-deck hold'em, or four-card Omaha",
                default=Game.HOLDEM.value,
                choices=tuple(game.value for game in Game),
            ),
            TRIALS,
            SEED,
        ),
        examples=(
            "/equity hands:AhAs vs KdKc",
            "/equity hands:AhKh vs QsQd board:2h 7h 9c",
            "/equity hands:QQ+,AKs vs 22+,A2s+,KQo",
            "/equity hands:AsAhKsKh vs JdTd9c8c game:omaha",
        ),
        help=(
            "Win is the chance to take the pot alone, tie to share it, and equity the average"
            " share. A range lists hands with commas: QQ+ (queens or better), 99-22, AK (any"
            " suits), AKs (suited), AJo+ (offsuit; the kicker rises), A5s-A2s, AhKh, random."
            " QQ@50 plays each pair of queens half the time. On a flop or turn you also get the"
            " outs, and the equity street by street."
        ),
    ),
)
