import asyncio
from types import SimpleNamespace

import pytest

from bot.discord_app import stalls


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(wall=100.0, used=0.0)
    fake = SimpleNamespace(monotonic=lambda: clock.wall, thread_time=lambda: clock.used)
    monkeypatch.setattr(stalls, "time", fake)
    return clock


async def test_only_long_stretches_make_their_own_user_wait_and_only_for_a_while(clock):
    async def work(*stretches):
        for seconds in stretches:
            await asyncio.sleep(0)
            clock.used += seconds
        return "done"

    meter = stalls.Stalls()
    assert await meter.metered("light", work(*[0.01] * 500)) == "done"
    assert await meter.metered("heavy", work(0.2, 0.2)) == "done"
    assert meter.must_wait("heavy") and not meter.is_owed_by("light")
    clock.wall += 3
    assert meter.is_owed_by("heavy") and not meter.must_wait("heavy")


async def test_metered_work_can_be_cancelled_and_can_time_out():
    async def outer(seconds):
        return await stalls.Stalls().metered("1", inner(seconds))

    async def inner(seconds):
        async with asyncio.timeout(seconds):
            await asyncio.Event().wait()

    with pytest.raises(TimeoutError):
        await outer(0.01)
    task = asyncio.create_task(outer(None))
    await asyncio.sleep(0)
    task.cancel()
    await asyncio.wait([task])
    assert task.cancelled()


async def test_a_user_who_owes_time_gets_a_private_busy(client, stand_in, monkeypatch):
    monkeypatch.setattr(stalls, "_STALL_SECONDS", -1)
    monkeypatch.setattr(stalls, "_REPAYMENT", 1e9)
    asks = (stand_in.slash("echo", {"text": "hello"}, user=user) for user in (1, 1, 2))
    first, second, other = [await (await ask).answer() for ask in asks]
    assert "hello" in first.text and "hello" in other.text
    assert "busy" in second.text and second.message.private
