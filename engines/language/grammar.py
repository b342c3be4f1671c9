"""The LALR tables that lark builds from grammar.lark.

They are kept on disk as plain data, since a one-off command has no time even to import lark.
"""

import hashlib
import json
import os
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypedDict

from engines.kernel_cache import kernel_folder

END = "$END"


class Tables(TypedDict):
    # For each state and symbol, the next state, or `~n` to reduce by rule `n`.
    moves: list[dict[str, int]]
    # The name of each rule, and how many symbols it joins.
    rules: list[tuple[str, int]]
    # For `question` and `cards`, the state to start in and the state that accepts.
    ends: dict[str, tuple[int, int]]


@cache
def tables() -> Tables:
    here = Path(__file__)
    grammar = here.with_suffix(".lark").read_text("utf-8")
    folder = kernel_folder()
    if folder is None:
        return _built(grammar)
    digest = hashlib.sha256(grammar.encode() + here.read_bytes()).hexdigest()
    path = folder / f"grammar-{digest[:16]}.json"
    with suppress(OSError, ValueError):
        stored: Tables = json.loads(path.read_bytes())
        return stored
    built = _built(grammar)
    with suppress(OSError):
        draft = path.with_suffix(f".{os.getpid()}")
        draft.write_text(json.dumps(built), "utf-8")
        draft.replace(path)
    return built


def _built(grammar: str) -> Tables:
    from lark import Lark
    from lark.parsers.lalr_analysis import Shift

    starts = ["question", "cards"]
    lark = Lark(grammar, parser="lalr", lexer="basic", start=starts, maybe_placeholders=False)
    table = lark.parse_interactive("", start=starts[0]).parser_state.parse_conf.parse_table
    numbers = {rule: number for number, rule in enumerate(lark.rules)}
    moves = [
        {
            str(symbol): target if action is Shift else ~numbers[target]
            for symbol, (action, target) in table.states[state].items()
        }
        for state in range(len(table.states))
    ]
    return Tables(
        moves=moves,
        rules=[(str(rule.origin.name), len(rule.expansion)) for rule in lark.rules],
        ends={start: (table.start_states[start], table.end_states[start]) for start in starts},
    )
