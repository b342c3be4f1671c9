"""Draws how many of each card have been seen in Spider."""

from collections.abc import Sequence

from PIL import Image

from bot.pictures.drawing import canvas
from bot.pictures.drawing.canvas import INK, MARGIN, MUTED, SMALL_TYPE, SUIT_COLOURS, WIDTH, font
from bot.pictures.spider import GridLine
from engines.cards.card import NO_SUIT, RANK_SYMBOLS, SUIT_SYMBOLS

_LEFT, _HEIGHT = 182, 42
_PITCH = (WIDTH - MARGIN - _LEFT) // len(RANK_SYMBOLS)
# A tint for each count from none to eight, all light enough for dark digits.
_TINTS = [(255 - 21 * count, 255 - 13 * count, 255 - 6 * count) for count in range(9)]


def draw(title: str, lines: Sequence[GridLine]) -> Image.Image:
    """Draw the lines under a row of ranks. The last line holds the totals."""
    image, pen = canvas.sheet(_HEIGHT * (len(lines) + 1) + 14)
    plain, bold = font(SMALL_TYPE), font(SMALL_TYPE, bold=True)
    for column, symbol in enumerate(RANK_SYMBOLS):
        centre = (_LEFT + (column + 0.5) * _PITCH, _HEIGHT / 2)
        pen.text(centre, symbol.replace("T", "10"), INK, bold, anchor="mm")
    for index, line in enumerate(lines, 1):
        is_total = index == len(lines)
        top, typeface = index * _HEIGHT + 6 * is_total, bold if is_total else plain
        label, colour = line.label, INK
        if line.suit != NO_SUIT:
            label, colour = f"{SUIT_SYMBOLS[line.suit]} {label}", SUIT_COLOURS[line.suit]
        pen.text((MARGIN, top + _HEIGHT / 2), label, colour, typeface, anchor="lm")
        for column, count in enumerate(line.counts):
            left = _LEFT + column * _PITCH
            pen.rectangle((left, top, left + _PITCH, top + _HEIGHT), _TINTS[count], canvas.RULE)
            centre = (left + _PITCH / 2, top + _HEIGHT / 2)
            pen.text(centre, str(count or "·"), INK if count else MUTED, typeface, anchor="mm")
    return canvas.stacked([canvas.heading(title), image])
