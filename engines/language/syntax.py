"""Running the grammar: from lexemes to nodes named after its rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engines.language.grammar import END, tables
from engines.language.lexemes import Kind, Lexeme, Source, Span
from engines.language.mistakes import out_of_place


@dataclass(frozen=True)
class Node:
    """What one rule of the grammar matched."""

    rule: str
    parts: tuple["Node | Lexeme", ...]
    span: Span

    def nodes(self, *rules: str) -> list["Node"]:
        return [p for p in self.parts if isinstance(p, Node) and (not rules or p.rule in rules)]

    def node(self, rule: str) -> "Node | None":
        return next(iter(self.nodes(rule)), None)

    def words(self, *kinds: Kind) -> list[Lexeme]:
        return [p for p in self.parts if isinstance(p, Lexeme) and (not kinds or p.kind in kinds)]

    def word(self, *kinds: Kind) -> Lexeme | None:
        return next(iter(self.words(*kinds)), None)

    def all_words(self) -> Iterator[Lexeme]:
        for part in self.parts:
            yield from part.all_words() if isinstance(part, Node) else (part,)


_Parts = tuple[Node | Lexeme, ...]


def parse(row: Sequence[Lexeme], source: Source, start: str) -> Node:
    """Shift and reduce by the grammar's tables."""
    moves, rules = tables()["moves"], tables()["rules"]
    first, accepting = tables()["ends"][start]
    end = Lexeme(Kind.END, "", (len(source.text), len(source.text)))
    states = [first]
    matched: list[_Parts] = []
    for index, lexeme in enumerate((*row, end)):
        terminal = END if lexeme is end else lexeme.kind.name
        while (move := moves[states[-1]].get(terminal)) is not None and move < 0:
            rule, length = rules[~move]
            _reduce(matched, rule, length)
            del states[len(states) - length :]
            states.append(moves[states[-1]][rule])
        if lexeme is end and states[-1] == accepting:
            break
        if move is None:
            expected = {Kind[name] for name in moves[states[-1]] if name in Kind.__members__}
            raise out_of_place(source, (*row, end), index, expected)
        states.append(move)
        matched.append((lexeme,))
    (root,) = matched[-1]
    assert isinstance(root, Node)
    return root


def _reduce(matched: list[_Parts], rule: str, length: int) -> None:
    """Join the last matches into one. A rule named `_so` hands its parts to the rule above."""
    cut = len(matched) - length
    parts = sum(matched[cut:], ())
    if not rule.startswith("_"):
        parts = (Node(rule, parts, (parts[0].span[0], parts[-1].span[1])),)
    matched[cut:] = [parts]
