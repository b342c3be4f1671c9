"""What Discord and the network can do to the client."""

import asyncio

import pytest

from bot.discord_app import router


@pytest.mark.parametrize("status", [429, 500])
async def test_an_answer_gets_through_a_rate_limit_or_a_server_error(client, stand_in, status):
    stand_in.fail("POST", status)
    call = await stand_in.slash("echo", {"text": "hello"})
    assert "hello" in (await call.answer()).text
    assert stand_in.refused == [(status, 0)]


async def test_an_edit_gets_through_a_server_error(client, stand_in, sample_commands, impatient):
    call = await stand_in.slash("sample slow")
    await call.until(lambda: call.deferred)
    stand_in.fail("PATCH", 503)
    sample_commands.release.set()
    assert (await call.answer()).text == "Done"


async def test_an_expired_interaction_is_dropped_with_its_work(
    client, stand_in, sample_commands, impatient, caplog
):
    await stand_in.slash("sample slow", expired=True)
    async with asyncio.timeout(30):
        while not sample_commands.cancelled:
            await asyncio.sleep(0.01)
    assert "hello" in (await (await stand_in.slash("echo", {"text": "hello"})).answer()).text
    assert stand_in.refused == [(404, 10062)]
    assert "10062" in caplog.text and "Traceback" not in caplog.text


async def test_a_dropped_gateway_is_resumed_without_a_new_login(client, stand_in):
    await (await stand_in.slash("echo", {"text": "before"})).answer()
    assert client.is_healthy()
    stand_in.gateway.cut()
    await client.wait_for("shard_resumed", timeout=60)
    assert "after" in (await (await stand_in.slash("echo", {"text": "after"})).answer()).text
    assert (len(stand_in.gateway.identities), stand_in.gateway.resumes) == (1, 1)
    assert client.is_healthy()


async def test_stopping_lets_an_answer_in_flight_finish_and_takes_nothing_new(
    client, stand_in, sample_commands, impatient
):
    call = await stand_in.slash("sample slow")
    await call.until(lambda: call.deferred)
    draining = asyncio.create_task(client.router.drain())
    late = await (await stand_in.slash("echo", {"text": "hello"})).answer()
    sample_commands.release.set()
    await draining
    assert call.text == "Done"
    assert "restarting" in late.text and late.message.private


async def test_stopping_apologises_for_what_cannot_finish(client, stand_in, impatient, monkeypatch):
    monkeypatch.setattr(router, "DRAIN_SECONDS", 0)
    call = await stand_in.slash("sample slow")
    await call.until(lambda: call.deferred)
    await client.router.drain()
    assert "restarting" in call.text
