import asyncio
import sqlite3
from contextlib import closing

from data import buttons, history
from data import database as database_module

ENTRY = history.Entry("q", "a reading", "odds", {}, "50%", {})


async def test_asking_one_thing_often_pushes_nothing_else_out(database, monkeypatch):
    monkeypatch.setattr(history, "MOST_BYTES", 2_000)
    monkeypatch.setattr(buttons, "MOST_BYTES", 2_000)
    key = buttons.remember(database, "1", "a quiet command")
    for chat in ["quiet"] + ["busy"] * 100:
        history.record(database, ENTRY, chat_id=chat, user_id="1", words="", revision="r")
        buttons.remember(database, "2", "a busy command")
    await database.catch_up()
    assert await history.find(database, "quiet", "q", revision="r")
    assert await buttons.recall(database, key) == "a quiet command"


async def test_the_oldest_rows_go_once_the_bound_is_passed(database, monkeypatch):
    monkeypatch.setattr(buttons, "MOST_BYTES", 2_000)
    keys = [buttons.remember(database, "1", f"command {number}") for number in range(200)]
    await database.catch_up()
    (held, total) = await database.fetch_one(
        "SELECT sum(size), (SELECT bytes FROM totals WHERE name = 'buttons') FROM buttons"
    )
    assert 1_800 < held == total <= 2_000
    assert [bool(await buttons.recall(database, keys[at])) for at in (0, -1)] == [False, True]


async def test_a_scrub_that_a_reader_blocks_is_finished_later(database, monkeypatch):
    monkeypatch.setattr(database_module, "_SCRUB_AGAIN_SECONDS", 0.01)
    log = database.path.with_name(database.path.name + "-wal")
    await database.execute("INSERT INTO meta VALUES ('secret', 'erase me')")
    with closing(sqlite3.connect(database.path, isolation_level=None)) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM meta").fetchall()
        await database.execute("DELETE FROM meta")
        await database.scrub()
        assert b"erase me" in log.read_bytes()
    async with asyncio.timeout(30):
        while b"erase me" in log.read_bytes():
            await asyncio.sleep(0.02)
