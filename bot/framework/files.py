"""Turns the paths in a typed command into uploads. Nothing that comes from Discord gets here."""

import asyncio
from pathlib import Path

from bot.framework.definition import Kind, Upload
from bot.framework.typed import TypedCommand
from engines.errors import InputError


def with_uploads(typed: TypedCommand) -> dict[str, object]:
    files = {option.name for option in typed.command.options if option.kind is Kind.FILE}
    return {
        name: _upload(text) if name in files and text else text
        for name, text in typed.options.items()
    }


def _upload(text: str) -> Upload:
    try:
        path = Path(text).expanduser()
        if not path.is_file():
            raise InputError(f"There is no file at {text}. Check the path.")
        size = path.stat().st_size
    except (OSError, RuntimeError, ValueError):
        raise InputError(f"I can't open {text}. Check the path.") from None

    async def read() -> bytes:
        try:
            return await asyncio.to_thread(path.read_bytes)
        except OSError as error:
            raise InputError(f"I can't read {text}: {error.strerror}.") from None

    return Upload(path.name, size, read)
