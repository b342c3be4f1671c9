"""Copy the database while the bot goes on using it."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from data.faults import StorageError
from engines.errors import InputError


def back_up(source: Path, target: Path) -> None:
    """Write a checked copy, readable by its owner alone. `target` appears whole or not at all."""
    if not source.is_file():
        raise InputError(f"There is no database at {source}. Set ODDSMITH_DB to its path.")
    if target.exists():
        raise InputError(f"{target} exists already. Name a new file for the backup.")
    try:
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name}.")
        os.close(handle)
        try:
            _copy(source, Path(name))
            os.replace(name, target)
        finally:
            Path(name).unlink(missing_ok=True)
    except (sqlite3.Error, OSError) as error:
        raise StorageError(f"Could not copy {source} to {target}: {error}.") from error


def _copy(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(target)) as copy:
        # Reading first fixes one snapshot, and fails on a lock that `backup` would wait on forever.
        live.execute("BEGIN")
        live.execute("SELECT count(*) FROM sqlite_master").fetchone()
        live.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
        (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError("the database is corrupt")
