"""Keeps one person's outsized texts from holding up the event loop for everyone.

Text is read on the loop. That usually takes a millisecond, but can take hundreds.
"""

import time
from collections.abc import Coroutine, Generator
from types import coroutine
from typing import Any, TypeVar

_Value = TypeVar("_Value")

_STALL_SECONDS = 0.02
# A second of stalling is paid off in this many, and so much may be owed at a time.
_REPAYMENT = 10
_CREDIT_SECONDS = 2


class Stalls:
    def __init__(self) -> None:
        self._paid_off_at: dict[str, float] = {}

    def must_wait(self, user_id: str) -> bool:
        return self._paid_off_at.get(user_id, 0) > time.monotonic() + _CREDIT_SECONDS

    def is_owed_by(self, user_id: str) -> bool:
        return self._paid_off_at.get(user_id, 0) > time.monotonic()

    @coroutine
    def metered(
        self, user_id: str, work: Coroutine[Any, Any, _Value]
    ) -> Generator[Any, Any, _Value]:
        """Await the work, timing each stretch for which it keeps the loop to itself."""
        error = None
        while True:
            began = time.thread_time()
            try:
                awaited = work.send(None) if error is None else work.throw(error)
            except StopIteration as finished:
                value: _Value = finished.value
                return value
            finally:
                self._charge(user_id, time.thread_time() - began)
            try:
                error = None
                yield awaited
            except BaseException as thrown:
                error = thrown

    def _charge(self, user_id: str, seconds: float) -> None:
        if seconds > _STALL_SECONDS:
            now = time.monotonic()
            owing = {user: at for user, at in self._paid_off_at.items() if at > now}
            self._paid_off_at = owing | {user_id: owing.get(user_id, now) + seconds * _REPAYMENT}
