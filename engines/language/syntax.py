"""Running the grammar: from lexemes to nodes named after its rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from lark import Lark, Token, Tree, UnexpectedToken
from lark.lexer import Lexer

from engines.kernel_cache import kernel_folder
from engines.language.lexemes import Kind, Lexeme, Source, Span
from engines.language.mistakes import out_of_place


@dataclass(frozen=True)
class Node:
    """What one rule of the grammar matched."""

    rule: str
    parts: tuple["Node | Lexeme", ...]
    span: Span

    def nodes(self, *rules: str) -> list["Node"]:
        nodes = (part for part in self.parts if isinstance(part, Node))
        return [node for node in nodes if not rules or node.rule in rules]

    def node(self, rule: str) -> "Node | None":
        return next(iter(self.nodes(rule)), None)

    def words(self, *kinds: Kind) -> list[Lexeme]:
        words = (part for part in self.parts if isinstance(part, Lexeme))
        return [word for word in words if not kinds or word.kind in kinds]

    def word(self, *kinds: Kind) -> Lexeme | None:
        return next(iter(self.words(*kinds)), None)

    def all_words(self) -> Iterator[Lexeme]:
        for part in self.parts:
            yield from part.all_words() if isinstance(part, Node) else (part,)


class _FedByHand(Lexer):
    """Lark wants a lexer, but is handed each token as it is."""

    def __init__(self, configuration: object) -> None:
        super().__init__()

    def lex(self, *state: Any) -> Iterator[Token]:
        return iter(())


@cache
def _parser() -> Lark:
    """Build the tables, or load them from disk, which saves a one-off `ask` a tenth of a second."""
    folder = kernel_folder()
    return Lark(
        files("engines.language").joinpath("grammar.lark").read_text("utf-8"),
        parser="lalr",
        lexer=_FedByHand,
        start=["question", "cards"],
        maybe_placeholders=False,
        cache=folder is not None and str(folder / "grammar.tables"),
    )


def parse(row: Sequence[Lexeme], source: Source, start: str) -> Node:
    parser = _parser().parse_interactive("", start=start)
    end = Lexeme(Kind.END, "", (len(source.text), len(source.text)))
    for index, lexeme in enumerate((*row, end)):
        terminal = "$END" if lexeme is end else lexeme.kind.name
        try:
            result = parser.feed_token(Token(terminal, lexeme.text, start_pos=index))
        except UnexpectedToken as error:
            expected = {Kind[name] for name in error.expected if name in Kind.__members__}
            raise out_of_place(source, (*row, end), index, expected) from None
    return _node(result, row)


def _node(tree: Tree[Token], row: Sequence[Lexeme]) -> Node:
    parts = tuple(
        _node(child, row) if isinstance(child, Tree) else row[child.start_pos or 0]
        for child in tree.children
    )
    return Node(str(tree.data), parts, (parts[0].span[0], parts[-1].span[1]))
