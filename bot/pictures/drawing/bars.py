"""Draws a distribution."""

from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from PIL import Image

from bot.pictures.charts import Bars
from bot.pictures.drawing.axes import chance_axes, label, number_labels, rendered
from bot.pictures.drawing.canvas import BLUE, INK, ORANGE

# With more bars than this, the gaps between them would blur into stripes.
_SEPARATE_BARS = 70


def draw(bars: Bars, *, height: int = 420) -> Image.Image:
    tallest = 1.1 * max(bars.chances) or 1
    above = 0 if bars.mark is None else 34
    axes = chance_axes(height=height, tallest=tallest, x_label=bars.x_label, above=above)
    # A lone bar would otherwise fill the whole chart.
    padding = max(0.7, (6 - len(bars.chances)) / 2)
    axes.set_xlim(bars.first - padding, bars.values[-1] + padding)
    number_labels(axes, first=bars.first, last=bars.values[-1])
    axes.add_collection(_columns(bars), autolim=False)
    if bars.mark is not None:
        _point_at(axes, bars, mark=bars.mark, top=tallest)
    return rendered(axes, title=bars.title)


def _columns(bars: Bars) -> PolyCollection:
    half = 0.42 if len(bars.chances) <= _SEPARATE_BARS else 0.5
    corners = [
        [(value - half, 0), (value - half, chance), (value + half, chance), (value + half, 0)]
        for value, chance in zip(bars.values, bars.chances, strict=True)
    ]
    colours = [ORANGE if _is_picked(bars, value) else BLUE for value in bars.values]
    return PolyCollection(corners, facecolors=colours, linewidths=0, antialiaseds=half < 0.5)


def _is_picked(bars: Bars, value: int) -> bool:
    return bars.own is not None and (value <= bars.own if bars.up_to_own else value == bars.own)


def _point_at(axes: Axes, bars: Bars, *, mark: int, top: float) -> None:
    axes.plot([mark, mark], [bars.chances[mark - bars.first], top], color=INK, lw=2, ls="--")
    axes.plot([mark], [top], color=INK, marker="v", markersize=14, clip_on=False)
    left, right = axes.get_xlim()
    across = (mark - left) / (right - left)
    side = "left" if across < 0.2 else "right" if across > 0.8 else "center"
    style = {"ha": side, "va": "bottom", "color": INK, "weight": "bold"}
    label(axes, mark, top * (1 + 10 / axes.bbox.height), bars.mark_text, **style)
