"""The frame of a chart: chances up the side, and a fixed layout, which is quick to draw."""

from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from PIL import Image

from bot.pictures.drawing import canvas
from bot.pictures.drawing.canvas import INK, MUTED, PAPER, RULE, SMALL_TYPE, WIDTH

# At this resolution a point is a pixel.
_DPI = 72
_LEFT, _TOP = 100, 16


def chance_axes(
    *, height: int, tallest: float, x_label: str, above: int = 0, right: int = 36
) -> Axes:
    """Return empty axes from zero to `tallest`, with pixels to spare `above` and to the `right`."""
    top, bottom = _TOP + above, 80 if x_label else 48
    figure = Figure(figsize=(WIDTH / _DPI, height / _DPI), dpi=_DPI, facecolor=PAPER)
    ticks = MaxNLocator(4, steps=[1, 2, 2.5, 5, 10]).tick_values(0, min(1, tallest))
    percents = {tick: f"{tick * 100:.3g}%" for tick in ticks if tick <= min(1, tallest)}
    left = max(_LEFT, 30 + max(map(canvas.font(SMALL_TYPE).getlength, percents.values())))
    box = (left / WIDTH, bottom / height, 1 - (left + right) / WIDTH, 1 - (bottom + top) / height)
    axes = figure.add_axes(box, frameon=False)
    # matplotlib's own axis objects take longer to lay out than all the rest of a chart.
    axes.set_axis_off()
    axes.set_ylim(0, tallest)
    beside = axes.get_yaxis_transform()
    colours = [RULE if tick else MUTED for tick in percents]
    axes.hlines(list(percents), 0, 1, colours, lw=1.5, transform=beside, zorder=0, clip_on=False)
    for tick, text in percents.items():
        label(axes, -0.015, tick, text, transform=beside, ha="right", va="center")
    if x_label:
        below = -(bottom - 12) / (height - bottom - top)
        label(axes, 0.5, below, x_label, transform=axes.transAxes, ha="center", va="bottom")
    return axes


def label(axes: Axes, x: float, y: float, text: str, **style: object) -> None:
    """Write text as it is: a `$` in a card's name starts no formula."""
    style = {"color": MUTED, "fontsize": SMALL_TYPE, "family": "DejaVu Sans", **style}
    axes.text(x, y, canvas.drawable(text), parse_math=False, **style)  # type: ignore[arg-type]


def step_labels(axes: Axes, labels: dict[int, str]) -> None:
    under = axes.get_xaxis_transform()
    axes.vlines(list(labels), -0.02, 0, MUTED, lw=1.5, transform=under, clip_on=False)
    for position, text in labels.items():
        label(axes, position, -0.04, text, transform=under, ha="center", va="top", color=INK)


def number_labels(axes: Axes, *, first: int, last: int) -> None:
    """Label every whole number if they fit, and otherwise round ones."""
    most = 14 if last - first < 14 and last < 100 else 10 if last < 100 else 8
    locator = MaxNLocator(most, steps=[1, 2, 5, 10], integer=True)
    ticks = {round(tick) for tick in locator.tick_values(first, max(last, first + 1))}
    step_labels(axes, {tick: str(tick) for tick in ticks if first <= tick <= last})


def rendered(axes: Axes, *, title: str) -> Image.Image:
    surface = FigureCanvasAgg(axes.figure)  # type: ignore[arg-type]
    pixels, size = surface.print_to_buffer()  # type: ignore[no-untyped-call]
    return canvas.stacked([canvas.heading(title), Image.frombytes("RGBA", size, pixels)])
