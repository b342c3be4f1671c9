"""Run the benchmarks named on the command line, or all of them."""

import importlib
import os
import platform
import sys
from pathlib import Path


def main() -> None:
    sources = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    known = [path.stem for path in sources if "\ndef main(" in path.read_text("utf-8")]
    chosen = sys.argv[1:] or known
    if unknown := [name for name in chosen if name not in known]:
        sys.exit(f"No benchmark is called {unknown[0]}. There are: {', '.join(known)}.")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    for name in chosen:
        print(f"## {name}\n")
        importlib.import_module(f"benchmarks.{name}").main()


if __name__ == "__main__":
    main()
