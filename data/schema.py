"""Make the database file, and bring it up to date with the numbered migrations."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from data.faults import LOCKED, UnusableDatabase, diagnose

_MIGRATIONS = Path(__file__).parent / "migrations"


def prepare(path: Path, *, patience: float) -> None:
    """Leave a current database at `path`, waiting `patience` seconds for other processes."""
    create_private(path)
    scripts = {int(script.name[:3]): script for script in _MIGRATIONS.glob("[0-9]*.sql")}
    with closing(sqlite3.connect(path, timeout=patience, isolation_level=None)) as connection:
        version = _checked_version(connection, path, latest=max(scripts))
        _keep_to_owner(path)
        _switch_to_wal(connection, patience)
        if version == max(scripts):
            return
        connection.execute("BEGIN IMMEDIATE")
        # Another process may have migrated while this one waited for the lock.
        version = _checked_version(connection, path, latest=max(scripts))
        for number in sorted(number for number in scripts if number > version):
            for statement in _statements(scripts[number].read_text("utf-8")):
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {max(scripts)}")
        connection.execute("COMMIT")


def create_private(path: Path) -> None:
    """Make an empty file for its owner alone. SQLite gives -wal and -shm the same mode."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))


def _keep_to_owner(path: Path) -> None:
    for suffix in ("", "-wal", "-shm"):
        file = path.with_name(path.name + suffix)
        with suppress(OSError):
            file.chmod(file.stat().st_mode & 0o700)


def _checked_version(connection: sqlite3.Connection, path: Path, *, latest: int) -> int:
    version, tables = connection.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if version > latest:
        raise UnusableDatabase(
            f"{path} was written by a newer version of Oddsmith (schema {version}; this one knows "
            f"{latest}) and was left untouched. Upgrade, or set ODDSMITH_DB to another file."
        )
    if tables and not version:
        raise UnusableDatabase(
            f"{path} is another program's database and was left untouched. "
            "Set ODDSMITH_DB to another file."
        )
    return int(version)


def _switch_to_wal(connection: sqlite3.Connection, patience: float) -> None:
    # Two processes that switch at once would deadlock, so SQLite fails one without waiting.
    deadline = time.monotonic() + patience
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if diagnose(error) is not LOCKED or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
        else:
            return


def _statements(script: str) -> Iterator[str]:
    """Split a script. `executescript` would commit, and so let go of the lock, before it ran."""
    statement = ""
    for piece in script.split(";"):
        statement += piece + ";"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
