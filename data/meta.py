"""What the bot must remember about itself between runs, such as which commands it has synced."""

from data.database import Database


async def get(database: Database, key: str) -> str | None:
    row = await database.fetch_one("SELECT value FROM meta WHERE key = ?", (key,))
    return None if row is None else str(row["value"])


async def put(database: Database, key: str, value: str) -> None:
    await database.execute("INSERT OR REPLACE INTO meta (key, value) VALUES (?, ?)", (key, value))
