"""Keeps a table within a number of bytes, by dropping the rows that were written longest ago.

Such a table has a `serial` that rises with every write and a `size` for each row, and triggers
keep the sum of its sizes in `totals`.
"""

from data.database import Database

# Trimming follows every write, so a few rows at a time soon make up even for a large one.
_ROWS_AT_A_TIME = 50


def trim(database: Database, table: str, most_bytes: int) -> None:
    excess = f"(SELECT bytes - :most FROM totals WHERE name = '{table}')"
    database.execute_later(
        f"""
        WITH oldest AS (
            SELECT serial, size FROM {table} ORDER BY serial LIMIT ({excess} > 0) * :rows
        ), running AS (
            SELECT serial, sum(size) OVER (ORDER BY serial) - size AS freed FROM oldest
        )
        DELETE FROM {table} WHERE serial IN (SELECT serial FROM running WHERE freed < {excess})
        """,
        {"most": most_bytes, "rows": _ROWS_AT_A_TIME},
    )
