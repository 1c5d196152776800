"""Draws a chart as SVG. Each bar has its label above it, so that a plot fits a narrow window."""

import io
import warnings

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from phone_gym.evaluation.report.layout import Bar, Chart, printable

_WIDTH, _ROW, _SIDE, _TITLE, _LEGEND, _AXIS = 5.2, 0.36, 0.16, 0.5, 0.24, 0.48  # inches
_LINE_LENGTH = 76  # characters
_INK, _FAINT = "#1c2128", "#59636e"
_STYLE = {
    "font.size": 8.5,
    "font.family": "sans-serif",
    "font.sans-serif": ["Helvetica", "Arial", "Liberation Sans", "DejaVu Sans"],
    "svg.fonttype": "none",
    "svg.hashsalt": "phone_gym",  # so that the same runs give the same page
    "text.parse_math": False,
    "text.usetex": False,
    "text.color": _INK,
    "axes.facecolor": "white",
    "axes.labelcolor": _FAINT,
    "axes.edgecolor": _FAINT,
    "xtick.color": _FAINT,
}


def draw(chart: Chart, caption: str) -> bytes:
    """`caption` says where the figures are from, and stays with a plot that is copied."""
    with rc_context(_STYLE), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the browser sets the text
        top = _TITLE + _LEGEND * (len(chart.series) > 1)
        height = top + _ROW * len(chart.bars) + _AXIS
        figure = Figure((_WIDTH, height))
        side = _SIDE / _WIDTH
        axes = figure.add_axes((side, _AXIS / height, 1 - 2 * side, 1 - (top + _AXIS) / height))
        figure.text(side, 1 - 0.2 / height, chart.title, size=10.5, weight="bold")
        figure.text(side, 1 - 0.38 / height, _fitted(caption, _LINE_LENGTH), color=_FAINT)
        _bars(axes, chart)
        _frame(axes, chart)
        content = io.BytesIO()
        figure.savefig(content, format="svg", facecolor="white", metadata={"Date": None})
    return content.getvalue()


def _bars(axes: Axes, chart: Chart) -> None:
    for index, (name, colour) in enumerate(chart.series.items()):
        widths = [bar.parts[index] for bar in chart.bars]
        starts = [sum(bar.parts[:index]) for bar in chart.bars]
        axes.barh(range(len(widths)), widths, 0.34, starts, color=str(colour), label=name)
    for place, bar in enumerate(chart.bars):
        _label(axes, place, bar)
        if bar.interval:
            axes.plot(bar.interval, (place, place), "|-", color=_INK, lw=1, ms=6, clip_on=False)


def _label(axes: Axes, place: int, bar: Bar) -> None:
    across = axes.get_yaxis_transform()
    label = _fitted(bar.label, _LINE_LENGTH - len(bar.text))
    axes.text(0, place - 0.28, label, transform=across)
    axes.text(1, place - 0.28, bar.text, transform=across, ha="right", color=_FAINT)


def _frame(axes: Axes, chart: Chart) -> None:
    ends = [sum(bar.parts) for bar in chart.bars]
    axes.set_xlim(min(0, *ends) * 1.05, chart.limit or max(1, *ends) * 1.05)
    axes.set_ylim(len(chart.bars) - 0.6, -0.7)
    axes.set_yticks([])
    axes.set_xlabel(chart.axis)
    axes.spines[["left", "right", "top"]].set_visible(False)
    axes.grid(axis="x", color="#e8ebee", lw=0.6)
    axes.set_axisbelow(True)
    if len(chart.series) > 1:
        axes.legend(
            loc="lower left",
            bbox_to_anchor=(0, 1),
            ncols=len(chart.series),
            frameon=False,
            borderpad=0,
            borderaxespad=0.3,
            handlelength=1,
        )


def _fitted(text: str, length: int) -> str:
    """Cut in the middle, since labels differ at either end."""
    text, half = printable(text), length // 2
    return text if len(text) <= length else f"{text[: half - 1]}…{text[-half:]}"
