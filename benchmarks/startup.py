"""The whole time of a one-off `oddsmith ask`, once its kernels are cached."""

import compileall
import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.timing import best_seconds, milliseconds, print_table

COMMANDS = [
    "/proximity first:7 second:Q",
    "/odds exactly a straight in 7 cards",
    "/odds 2 of the same rank in a row",
    "/spider luck seen:A44A7499KJ",
    "/equity AhKh vs QsQd board:2h7h9c",
]


def _seconds(*arguments: str, database: Path) -> str:
    environment = {**os.environ, "ODDSMITH_DB": str(database)}
    line = [sys.executable, *arguments]
    run = partial(subprocess.run, line, env=environment, check=True, stdout=subprocess.DEVNULL)
    run()
    return milliseconds(best_seconds(run, runs=7, patience=8))


def main() -> None:
    # An install compiles the bytecode, but a checkout may not have any.
    for package in ("bot", "data", "engines"):
        compileall.compile_dir(Path(__file__).parent.parent / package, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        timed = partial(_seconds, database=Path(folder, "startup.db"))
        ask = partial(timed, "-m", "bot", "ask")
        rows = ([f"`{line}`", ask("--no-cache", line), ask(line)] for line in COMMANDS)
        print_table(["command", "worked out", "stored"], rows)
        print(f"Python takes {timed('-c', 'import asyncio')} to start and import asyncio.\n")
