"""Identical requests in flight share one computation."""

import asyncio
from collections import Counter
from collections.abc import Callable, Coroutine
from typing import Any, Generic, TypeVar

from bot.service.workers.turns import Busy

_Value = TypeVar("_Value")


class Flights(Generic[_Value]):
    """A computation goes on for as long as anyone is waiting for it."""

    def __init__(self) -> None:
        self._flights: dict[str, asyncio.Task[_Value]] = {}
        self._passengers: Counter[asyncio.Task[_Value]] = Counter()

    async def share(self, key: str, compute: Callable[[], Coroutine[Any, Any, _Value]]) -> _Value:
        while (flight := self._flights.get(key)) is not None and not flight.done():
            try:
                return await self._board(key, flight)
            except Busy:
                # That was said to whoever asked first, who may have used up their own share.
                continue
        self._flights[key] = asyncio.create_task(compute())
        return await self._board(key, self._flights[key])

    async def _board(self, key: str, flight: asyncio.Task[_Value]) -> _Value:
        self._passengers[flight] += 1
        try:
            return await asyncio.shield(flight)
        finally:
            self._passengers[flight] -= 1
            if not self._passengers[flight]:
                del self._passengers[flight]
                flight.cancel()
                if self._flights.get(key) is flight:
                    del self._flights[key]
