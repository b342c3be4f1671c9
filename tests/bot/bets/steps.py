"""The steps of a bet, as players take them."""

from fractions import Fraction

from bot.replies.plain import plain_reply

SEVEN = "/bet deal a 7 within 2 of a queen"


async def take(table, offer, *, user="2", word="cut", chat="100"):
    form = await table.press(offer, "Take", user=user, chat=chat)
    return await table.submit(form, {"word": word}, user=user, chat=chat)


async def play(table, line=SEVEN, *, user="1", taker="2", word="cut", chat="100"):
    offer = await table.ask(line, user=user, chat=chat)
    return await take(table, offer, user=taker, word=word, chat=chat)


async def guess(table, started, text, *, user):
    return await table.submit(
        await table.press(started, "Guess", user=user), {"guess": text}, user=user
    )


async def standings(table, chat="100"):
    return (await table.ask("/bet ledger", chat=chat)).record["standings"]


async def balances(table, chat="100"):
    return {row["player"]: Fraction(row["points"]) for row in await standings(table, chat)}


def is_refusal(reply, words):
    return reply.private and words in reply.record.get("error", "")


def everything_in(reply):
    return f"{plain_reply(reply)} {reply.record} {reply.downloads} {reply.buttons} {reply.picture}"
