"""Who is asking, and where."""

from collections.abc import Callable
from dataclasses import dataclass


def _ignore_progress(done: int, total: int) -> None:
    """Show nothing."""


@dataclass(frozen=True)
class Request:
    """Cancelling the task that serves a request cancels its work."""

    user_id: str
    # The server, or else the DM or group DM. History and bets belong to it.
    chat_id: str
    private: bool = False
    # Told how far a long run has come. It returns at once; the front end decides what to show.
    progress: Callable[[int, int], None] = _ignore_progress
