"""Slows a crash loop down. After 1,000 logins in a day, Discord resets the bot's token."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from data import meta
from data.database import Database
from data.faults import StorageError

# A run that lasts this long, or that is stopped on purpose, was no crash.
STEADY_SECONDS = 600
_FREE_CRASHES = 6


class Streak:
    """Counts the starts of these shards since they last ran steadily."""

    def __init__(self, database: Database, shard_ids: tuple[int, ...]) -> None:
        self._database = database
        self._key = f"unsteady starts of shards {list(shard_ids) or 'all'}"

    async def begin(self) -> int:
        """Note a start, and return how many runs in a row have crashed before it."""
        crashes = 0
        with suppress(StorageError):
            crashes = int(await meta.get(self._database, self._key) or 0)
            await meta.put(self._database, self._key, str(crashes + 1))
        return crashes

    async def end(self, *, after: float = 0) -> None:
        await asyncio.sleep(after)
        with suppress(StorageError):
            await meta.put(self._database, self._key, "0")


def pause_after_crashes(crashes: int) -> float:
    return 0 if crashes < _FREE_CRASHES else min(STEADY_SECONDS, 2 ** (crashes - _FREE_CRASHES))


@dataclass(frozen=True)
class Allowance:
    """Discord's own count of the day's logins, which holds even if the database is lost."""

    total: int
    remaining: int
    reset_seconds: float
    shards: int

    def pause(self) -> float:
        """Once half the logins are gone, spread the rest over the time until they return."""
        if self.remaining > self.total / 2:
            return 0
        return self.reset_seconds / max(1, self.remaining // self.shards)
