import asyncio
import stat

import pytest

from data import meta
from data.backup import back_up
from data.database import Database
from data.faults import StorageError
from engines.errors import InputError


async def test_a_backup_during_a_write_holds_what_was_committed(database, tmp_path):
    target = tmp_path / "backups" / "copy.db"
    await meta.put(database, "deck", "kept")
    async with database.transaction() as transaction:
        await transaction.execute("UPDATE meta SET value = 'half written'")
        await asyncio.to_thread(back_up, database.path, target)
    assert list(target.parent.iterdir()) == [target]
    assert stat.S_IMODE(target.stat().st_mode) == 0o600
    restored = await Database.open(target)
    assert await meta.get(restored, "deck") == "kept"
    await restored.close()


async def test_a_backup_never_overwrites_a_file(database):
    with pytest.raises(InputError, match="exists already"):
        back_up(database.path, database.path)


def test_a_missing_database_is_not_made_up(tmp_path):
    with pytest.raises(InputError, match="no database"):
        back_up(tmp_path / "missing.db", tmp_path / "copy.db")
    assert list(tmp_path.iterdir()) == []


def test_a_corrupt_database_leaves_no_backup(tmp_path):
    source = tmp_path / "corrupt.db"
    source.write_bytes(b"not a database" * 100)
    with pytest.raises(StorageError, match="Could not copy"):
        back_up(source, tmp_path / "copy.db")
    assert list(tmp_path.iterdir()) == [source]
