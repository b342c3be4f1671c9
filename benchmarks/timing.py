"""How every benchmark takes a time and prints it."""

import time
from collections.abc import Callable, Iterable, Sequence


def best_seconds(call: Callable[[], object], *, runs: int = 200, patience: float = 1.0) -> float:
    """Return the shortest of several runs. After three, stop once `patience` seconds are spent."""
    times: list[float] = []
    while len(times) < runs and (len(times) < 3 or sum(times) < patience):
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return min(times)


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.0f} ms" if seconds >= 0.1 else f"{seconds * 1000:.3g} ms"


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table, each row as soon as it is ready."""
    print("| " + " | ".join(header) + " |")
    print("|" + "---|" * len(header))
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
    print()
