"""Decklists from a spreadsheet, whose columns are found by their header."""

import csv
import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from engines.cards.names import fold
from engines.cards.spelling import read_number, tidy
from engines.decklists.decklist import Decklist, Line, Zone
from engines.decklists.entries import CardLine, checked_entry, read_categories
from engines.decklists.headings import (
    Heading,
    Sureness,
    is_card_type,
    is_total,
    read_heading,
    zone_called,
)
from engines.decklists.sections import follow_sections
from engines.decklists.text_lines import HeadingLine, Item

_SEPARATORS = ",;\t|"
_TITLE_ROWS = 50
# The likeliest header comes first: beside `Quantity`, `Number` is the collector's number.
_COUNT_HEADERS = (
    "count", "quantity", "qty", "copies", "amount", "card count", "card quantity", "card qty",
    "number of copies", "counts", "anzahl", "quantite", "cantidad", "quantidade",
)  # fmt: skip
_DOUBTFUL_COUNT_HEADERS = ("number", "num", "no", "n", "#")
_NAME_HEADERS = (
    "card name", "cardname", "name", "card", "cards", "names", "title", "karte", "carte", "nom",
    "nombre", "carta", "nome",
)  # fmt: skip
_ZONE_HEADERS = ("board", "zone")
_TAG_HEADERS = ("section", "category", "categories", "secondary categories", "tag", "tags", "role")
_TYPE_HEADERS = ("type", "types", "card type", "type line")
_YES = ("true", "yes", "y", "1", "x")
_NO = ("", "false", "no", "n", "0")
_COUNT = re.compile(
    r"[x×'+]?([0-9]{1,9}(?:\.[0-9]{1,20})?(?:e\+?[0-9]{1,2})?)(?:,00?)? ?[x×]?", re.I
)


class _Header(NamedTuple):
    titles: tuple[str, ...]
    separator: str
    # Columns count from 0, and lines from 1.
    count_column: int
    name_column: int
    line_number: int


def read_table(lines: Sequence[str]) -> Decklist | None:
    """Read the rows under a header that names a count and a name, or return None."""
    header = next(_headers(lines), None)
    if header is None:
        return None
    items = [item for row in _rows(lines, header) if (item := _item(*row, header))]
    _check_not_numbering(items, header, lines)
    return follow_sections(_with_bare_total(items), blanks_matter=False)


def _headers(lines: Sequence[str]) -> Iterator[_Header]:
    declared = re.match(r'"?sep=(.)', lines[0], re.I) if lines else None
    separators = _SEPARATORS + (declared[1].strip('" ') if declared else "")
    filled = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    for number, line in filled[:_TITLE_ROWS]:
        for separator in filter(line.__contains__, separators):
            titles = tuple(map(_title, next(_records([line], separator))[0]))
            count = _column(titles, _COUNT_HEADERS + _DOUBTFUL_COUNT_HEADERS)
            name = _column(titles, _NAME_HEADERS)
            if count is not None and name is not None:
                _check_unique(Line(number, tidy(line)), titles, (count, name))
                yield _Header(titles, separator, count, name, number)


def _records(lines: Sequence[str], separator: str) -> Iterator[tuple[list[str], int]]:
    """Yield each row's cells, and how many lines have been read: a quoted cell may span several."""
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=True)
    return ((cells, reader.line_num) for cells in reader)


def _title(cell: str) -> str:
    return fold(tidy(cell))


def _column(titles: Sequence[str], wanted: Sequence[str]) -> int | None:
    return next((titles.index(title) for title in wanted if title in titles), None)


def _check_unique(line: Line, titles: Sequence[str], columns: Sequence[int]) -> None:
    for column in columns:
        if titles.count(titles[column]) > 1:
            raise line.refusal(f"has two columns called '{titles[column]}'. Keep just one.")


def _rows(lines: Sequence[str], header: _Header) -> Iterator[tuple[Line, list[str]]]:
    number = header.line_number + 1
    for cells, lines_read in _records(lines[header.line_number :], header.separator):
        line = Line(number, tidy(lines[number - 1]))
        number = header.line_number + lines_read + 1
        swallowed = (part for cell in cells for part in cell.splitlines()[1:])
        if any(re.match(rf"[0-9]+[{_SEPARATORS}]|.*[{_SEPARATORS}][0-9]+$", p) for p in swallowed):
            raise line.refusal("opens a quote that it does not close.")
        yield line, [" ".join(tidy(cell).split()) for cell in cells]


def _item(line: Line, cells: list[str], header: _Header) -> Item:
    filled = [cell for cell in cells if cell.strip("-: ")]
    if not filled or tuple(map(fold, cells)) == header.titles:
        return None
    cells = _fitted(line, cells, header)
    name, copies = cells[header.name_column], _copies(cells[header.count_column])
    if is_total(name) or (is_total(filled[0]) and not name):
        return HeadingLine(line, Heading("total", copies))
    if copies is None:
        return _heading(line, filled)
    name = re.sub(r"^'(?=[-=+@])", "", name)
    row = list(zip(header.titles, cells, strict=True))
    tags, zone = _tags_and_zone(line, row)
    return CardLine(line, checked_entry(line, copies, name, tags), zone, in_quotes=True)


def _copies(cell: str) -> int | None:
    """Read a whole number in any of a spreadsheet's formats: `4`, `4.0`, `4,00`, `4E+00`, `4x`."""
    match = _COUNT.fullmatch(cell)
    if match is None:
        return read_number(cell)
    number = Fraction(match[1])
    return number.numerator if number.denominator == 1 else None


def _fitted(line: Line, cells: list[str], header: _Header) -> list[str]:
    """Give a row as many cells as the header, mending a name whose comma was not quoted."""
    width = len(header.titles)
    used = max(index for index, title in enumerate(header.titles) if title) + 1
    extra = len(cells) - next(index for index, cell in enumerate(reversed(cells)) if cell) - used
    if extra <= 0:
        return (cells + [""] * width)[:width]
    start, stop = header.name_column, header.name_column + extra + 1
    name = ", ".join(cells[start:stop])
    if name in line.text and header.separator == ",":
        return ([*cells[:start], name, *cells[stop:]] + [""] * width)[:width]
    if len(cells) <= width:
        return (cells + [""] * width)[:width]
    raise line.refusal("has more cells than the header. Put a name with a comma in quotes.")


def _heading(line: Line, filled: list[str]) -> Item:
    heading = read_heading(filled[0]) if len(filled) == 1 else None
    if heading and heading.sureness is Sureness.CERTAIN:
        return HeadingLine(line, heading)
    # `#N/A` and `#REF!` are a spreadsheet's errors, not comments.
    if line.text.startswith(("# ", "//")):
        return None
    raise line.refusal("needs a whole number, 0 or more, as its count.")


def _tags_and_zone(line: Line, row: list[tuple[str, str]]) -> tuple[tuple[str, ...], Zone | None]:
    tags: list[str] = []
    zone = None
    for title, cell in row:
        if title in _TAG_HEADERS or title in _ZONE_HEADERS:
            named, filed = read_categories(re.split(r"[,;|#]", cell.lstrip("#")))
            if named and title in _ZONE_HEADERS:
                raise line.refusal(f"needs main, side, maybe, extra or commander under '{title}'.")
            tags += named
            zone = zone or filed
        elif title in _TYPE_HEADERS:
            # Of `Artifact Creature - Elf // Land`, only the front face's types count.
            tags += filter(is_card_type, re.split(" - | // ", cell)[0].split())
        elif (flagged := zone_called(title.removesuffix("ed"))) not in (None, Zone.MAIN):
            if cell.lower() not in (*_YES, *_NO):
                raise line.refusal(f"needs yes or no under '{title}'.")
            zone = flagged if cell.lower() in _YES else zone
    return tuple(tags), zone


def _with_bare_total(items: Sequence[Item]) -> list[Item]:
    """Take a last row with a count and no name for a sum, and refuse any other such row."""
    checked = list(items)
    for index, item in enumerate(items):
        if isinstance(item, CardLine) and not item.entry.name:
            above = sum(each.entry.copies for each in items[:index] if isinstance(each, CardLine))
            if index < len(items) - 1 or item.entry.copies != above:
                raise item.line.refusal("has a count but no name.")
            checked.pop()
    return checked


def _check_not_numbering(items: Sequence[Item], header: _Header, lines: Sequence[str]) -> None:
    counts = [item.entry.copies for item in items if isinstance(item, CardLine)]
    title = header.titles[header.count_column]
    numbering = len(counts) > 2 and counts == list(range(1, len(counts) + 1))
    if title in _DOUBTFUL_COUNT_HEADERS and numbering:
        line = Line(header.line_number, tidy(lines[header.line_number - 1]))
        raise line.refusal(f"has '{title}', which seems to number the rows. Add a 'Count' column.")
