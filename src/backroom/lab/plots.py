"""A report's plots, as SVG to put in its page. Their text stays text."""

import io
import re
import textwrap
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import inf
from typing import Any, NamedTuple

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from backroom.lab.ratios import Estimate

# Placeholders for the page's own colours, which follow the reader's theme.
INK, QUIET, ACCENT, RULE, GROUND = "#000001", "#000002", "#000003", "#000004", "#000005"
_COLOURS = {INK: "ink", QUIET: "quiet", ACCENT: "accent", RULE: "rule", GROUND: "ground"}
_LABEL_WIDTH = 30
_MOST_TICKS = 7
_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "backroom",  # so that the same run gives the same file
    "text.parse_math": False,
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.labelcolor": INK,
    "axes.edgecolor": RULE,
    "xtick.color": QUIET,
    "ytick.color": INK,
}


class Mark(NamedTuple):
    """A value with its interval. One that `stands_out` is a filled diamond, not a hollow dot."""

    label: str
    value: float
    low: float
    high: float
    stands_out: bool = False


class Panel(NamedTuple):
    """A measure at each value of a sweep. Its scale holds all of `scale`, so that plots agree."""

    title: str
    is_rate: bool
    estimates: Sequence[Estimate | None]
    scale: Sequence[Estimate]


@contextmanager
def _drawing(height: float, into: list[str]) -> Iterator[Any]:
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently")  # the browser has the fonts
        figure = Figure(figsize=(6.4, height), layout="constrained")
        yield figure.subplots()
        figure.savefig(
            text := io.StringIO(), format="svg", metadata={"Date": None}, transparent=True
        )
    svg = re.sub(r"<[^>]*>", lambda tag: _themed(tag[0]), text.getvalue())
    into.append(re.sub(r"(?s)<metadata>.*?</metadata>", "", svg[svg.index("<svg") :], count=1))


def _themed(tag: str) -> str:
    for colour, name in _COLOURS.items():
        tag = tag.replace(colour, f"var(--{name})")
    return tag


def intervals(marks: Sequence[Mark], line: float | None = None) -> str:
    """One row for each mark, and a dashed `line` to judge them against."""
    drawn: list[str] = []
    labels = [textwrap.fill(x.label, _LABEL_WIDTH, max_lines=2, placeholder="…") for x in marks]
    pitch = 0.42 if "\n" in "".join(labels) else 0.25  # inches
    with _drawing(0.55 + pitch * len(marks), drawn) as axes:
        for row, mark in enumerate(marks):
            colour = ACCENT if mark.stands_out else QUIET
            axes.plot([mark.low, mark.high], [row, row], color=colour, linewidth=1.6)
            shape, fill = ("D", colour) if mark.stands_out else ("o", GROUND)
            axes.plot(mark.value, row, shape, color=colour, markerfacecolor=fill, markersize=6)
        if line is not None:
            axes.axvline(line, color=INK, linewidth=0.8, linestyle="--")
        axes.set_yticks(range(len(marks)), labels)
        axes.set_ylim(len(marks) - 0.4, -0.6)
        axes.tick_params(axis="y", length=0)
        axes.grid(axis="x", color=RULE, linewidth=0.6)
        axes.xaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
        axes.xaxis.set_major_formatter(lambda rate, _: f"{round(100 * rate, 2):g}%")
    return drawn[0]


def histogram(counts: Counter[int], unit: str) -> str:
    drawn: list[str] = []
    low, high = min(counts), max(counts)
    step = 1 + (high - low) // 45
    with _drawing(2.4, drawn) as axes:
        edges = [edge - 0.5 for edge in range(low, high + step + 1, step)]
        axes.hist(list(counts), edges, weights=list(counts.values()), color=QUIET, rwidth=0.9)
        axes.set(xlabel=unit.capitalize(), ylabel="Games")
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_locator(MaxNLocator(integer=True))
    return drawn[0]


def sweep(key: str, values: Sequence[str], panels: Sequence[Panel]) -> str:
    """The first panel across the top, unless that would leave a gap, and the rest two to a row."""
    drawn: list[str] = []
    is_numeric = all(re.fullmatch(r"-?[0-9]{1,9}", value) for value in values)
    spots = [int(value) for value in values] if is_numeric else list(range(len(values)))
    rows, odd = divmod(len(panels), 2)
    with _drawing(2.3 * (rows + odd), drawn) as first:
        figure = first.figure
        first.remove()
        cells = figure.add_gridspec(rows + odd, 2)
        for n, panel in enumerate(panels):
            is_wide = odd and not n
            axes = figure.add_subplot(cells[0, :] if is_wide else cells[divmod(n + odd, 2)])
            _panel(axes, panel, spots, is_joined=is_numeric)
            axes.set_xlabel(key, color=QUIET)
            if not is_numeric:
                labels = [textwrap.shorten(x, 14, placeholder="…") for x in values]
                labels = [
                    y[:13] + "…" if x == "…" else x for x, y in zip(labels, values, strict=True)
                ]
                is_crowded = len(values) * (1 + max(map(len, labels))) > (76 if is_wide else 34)
                axes.set_xticks(spots, labels, rotation=90 * is_crowded)
            elif len(set(spots)) <= _MOST_TICKS:
                axes.set_xticks(sorted(set(spots)))
            else:
                axes.xaxis.set_major_locator(MaxNLocator(_MOST_TICKS, integer=True))
    return drawn[0]


def _panel(axes: Any, panel: Panel, spots: Sequence[int], *, is_joined: bool) -> None:
    points = sorted(
        ((x, at) for x, at in zip(spots, panel.estimates, strict=True) if at),
        key=lambda point: point[0],
    )
    for x, at in points:
        axes.plot([x, x], _ends(at), color=QUIET, linewidth=1.6, clip_on=False)
    style = {"color": QUIET, "linewidth": 0.9, "markerfacecolor": GROUND, "clip_on": False}
    heights = [at.value for _, at in points]
    axes.plot([x for x, _ in points], heights, "o-" if is_joined else "o", **style)
    ends = [end for at in panel.scale for end in _ends(at)]
    room = 0.08 * (max(ends) - min(ends)) or 0.5
    axes.set_ylim(max(0, min(ends) - room), min(1 if panel.is_rate else inf, max(ends) + room))
    room = 0.08 * (max(spots) - min(spots)) or 0.5
    axes.set_xlim(min(spots) - room, max(spots) + room)
    title = textwrap.shorten(panel.title, 34, placeholder="…")
    axes.set_title(title, color=INK, loc="left", fontsize=10, fontweight="bold", pad=9)
    axes.grid(axis="y", color=RULE, linewidth=0.6)
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    if panel.is_rate:
        axes.yaxis.set_major_formatter(lambda rate, _: f"{round(100 * rate, 2):g}%")


def _ends(at: Estimate) -> tuple[float, float]:
    return (at.value, at.value) if at.low is None or at.high is None else (at.low, at.high)
