"""The leaderboard's plots, as inline SVG that takes its colours and font from the page."""

import io
import re
import threading
import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from markupsafe import Markup, escape

from memobench.models.opening import BASELINE
from memobench.render.blocks import percent_against
from memobench.render.terminal import printable
from memobench.results.summaries import RULE_BASELINE, Summary

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST_ROWS = 20
_NAME = 44
# matplotlib takes only real colours. These stand for the page's, which change with its theme.
_INK, _FAINT, _LINE, _ACCENT, _WARN, _GOOD, _PANEL = (f"#00000{n}" for n in range(1, 8))
_VARIABLES = ("ink", "faint", "line", "accent", "warn", "good", "panel")
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "memobench",
    "font.size": 9,
    "text.parse_math": False,
    "text.color": _INK,
    **dict.fromkeys(("axes.labelcolor", "xtick.color", "ytick.color"), _FAINT),
    **dict.fromkeys(("axes.edgecolor", "grid.color"), _LINE),
    **dict.fromkeys(("axes.spines.top", "axes.spines.right", "axes.spines.left"), False),
    **dict.fromkeys(("xtick.major.size", "ytick.major.size"), 0),
    "axes.axisbelow": True,
}
_BACKING = {"facecolor": _PANEL, "edgecolor": "none", "pad": 1}
# matplotlib's settings are global.
_DRAWING = threading.Lock()


@dataclass(frozen=True)
class Plot:
    title: str
    svg: Markup


@dataclass(frozen=True)
class _Point:
    rank: int
    name: str
    rate: float
    interval: tuple[float, float]
    colour: str
    memory: float | None
    speed: float | None
    linux_cpu: bool


def plots(group: Sequence[Summary], names: Mapping[str, str], target: float) -> list[Plot]:
    """`group` is one ranking, best first. A plot with nothing to show is left out."""
    points = tuple(
        _Point(
            rank,
            printable(names[s.run]) + " (incomplete)" * (not s.complete),
            s.pass_rate,
            s.interval,
            _WARN if not s.complete else _FAINT if s.model.startswith(BASELINE) else _ACCENT,
            s.usage.peak_memory / 1e9 if s.usage.peak_memory else None,
            s.usage.tokens_per_second,
            s.linux_cpu,
        )
        for rank, s in enumerate(group[:MOST_ROWS], 1)
        if s.pass_rate is not None and s.interval
    )
    floor = next((s.pass_rate for s in group if s.model == RULE_BASELINE and s.complete), None)
    drawn = _drawn(points, floor, target) if points else []
    cut = f" (the first {MOST_ROWS})" * (len(group) > MOST_ROWS)
    return [Plot(plot.title + cut, plot.svg) for plot in drawn]


@lru_cache(maxsize=32)
def _drawn(points: tuple[_Point, ...], floor: float | None, target: float) -> list[Plot]:
    import matplotlib

    with _DRAWING, matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        # The browser draws the letters, in its own fonts.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        return list(_each(points, floor, target))


def _each(points: Sequence[_Point], floor: float | None, target: float) -> Iterator[Plot]:
    from matplotlib.figure import Figure

    def blank(height: float) -> "Axes":
        return Figure(figsize=(4, height), layout="constrained").add_subplot()

    height = max(2.9, 0.75 + 0.36 * len(points))
    yield _finished(
        "Pass rate, with its 95% interval", _ranked(blank(height), points, floor, target)
    )
    for field, title, label in (
        ("memory", "Against memory", "peak memory, GB (less is better)"),
        ("speed", "Against speed", "tokens a second (more is better)"),
    ):
        if placed := [(x, p) for p in points if (x := getattr(p, field))]:
            axes = blank(min(height, 4.2))
            on_cpu = [str(point.rank) for _, point in placed if point.linux_cpu]
            which = f"{', '.join(on_cpu)}: " * (len(on_cpu) < len(placed))
            axes.set_xlabel(label + f"\n{which}on a Linux CPU, not a phone" * bool(on_cpu))
            yield _finished(title, _against(axes, placed, floor, target))


def _ranked(axes: "Axes", points: Sequence[_Point], floor: float | None, target: float) -> "Axes":
    for row, point in enumerate(points):
        name = point.name if len(point.name) <= _NAME else f"…{point.name[1 - _NAME :]}"
        axes.text(0.005, row - 0.26, f"{point.rank}. {name}", bbox=_BACKING)
        axes.barh(row, point.rate, 0.26, color=point.colour, alpha=0.35, linewidth=0)
        axes.plot(point.interval, [row, row], color=point.colour, linewidth=1.6, clip_on=False)
        axes.plot(point.rate, row, "o", color=point.colour, markersize=5, clip_on=False)
        axes.text(1.03, row, percent_against(point.rate, target), va="center", weight="bold")
    for value, colour, label in _levels(floor, target):
        axes.axvline(value, color=colour, linestyle="--", linewidth=1, label=label, zorder=1)
    axes.set(xlim=(0, 1), ylim=(max(len(points), 3) - 0.55, -0.7), yticks=[])
    axes.set_xticks(*_percents())
    axes.grid(axis="x")
    axes.figure.legend(loc="outside lower center", ncols=2, frameon=False, borderpad=0)
    return axes


def _against(
    axes: "Axes", placed: Sequence[tuple[float, _Point]], floor: float | None, target: float
) -> "Axes":
    for x, point in placed:
        axes.plot([x, x], point.interval, color=point.colour, linewidth=1.6)
        axes.plot(x, point.rate, "o", color=point.colour, markersize=13, clip_on=False)
        axes.text(
            x, point.rate, str(point.rank), color=_PANEL, ha="center", va="center_baseline", size=8
        )
    for value, colour, _ in _levels(floor, target):
        axes.axhline(value, color=colour, linestyle="--", linewidth=1, zorder=1)
    width = 1.12 * max(x for x, _ in placed)
    _name_where_clear(axes, [(x / width, point) for x, point in placed])
    axes.set(xlim=(0, width), ylim=(0, 1))
    axes.set_yticks(*_percents())
    axes.locator_params(axis="x", nbins=5)
    axes.grid(axis="y")
    return axes


def _name_where_clear(axes: "Axes", placed: Sequence[tuple[float, _Point]]) -> None:
    """Places are shares of the axes. A point with no room keeps only its rank."""
    taken = [(x - 0.03, x + 0.03, point.rate) for x, point in placed]
    for x, point in placed:
        length = 0.02 * len(point.name)
        for start, side, align in ((x + 0.04, 1, "left"), (x - 0.04, -1, "right")):
            low, high = sorted((start, start + side * length))
            near = (a < high and low < b and abs(y - point.rate) < 0.07 for a, b, y in taken)
            if low >= 0 and high <= 1 and not any(near):
                place = {"transform": axes.transAxes, "ha": align, "va": "center_baseline"}
                axes.text(start, point.rate, point.name, place, size=8, bbox=_BACKING)
                taken.append((low, high, point.rate))
                break


def _levels(floor: float | None, target: float) -> list[tuple[float, str, str]]:
    rules = [] if floor is None else [(floor, _WARN, f"rule baseline {floor:.0%}")]
    return [*rules, (target, _GOOD, f"good enough {target * 100:g}%")]


def _percents() -> tuple[list[float], list[str]]:
    ticks = [0, 0.25, 0.5, 0.75, 1]
    return ticks, [f"{tick:.0%}" for tick in ticks]


def _finished(title: str, axes: "Axes") -> Plot:
    from matplotlib.figure import Figure

    assert isinstance(axes.figure, Figure)
    out = io.StringIO()
    unsigned = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    axes.figure.savefig(out, format="svg", transparent=True, metadata=unsigned)
    head, _, body = out.getvalue().partition("<svg")[2].partition(">")
    box = head[head.index("viewBox") :].split('"')[1]
    body = re.sub(r"<style.*?</style>", "", body, count=1, flags=re.DOTALL)
    body = re.sub(
        r' id="(?:figure|patch|axes|line2d|text|[xy]tick|legend|matplotlib)[^"]*"', "", body
    )
    body = re.sub(r": #00000([1-7])", lambda m: f": var(--{_VARIABLES[int(m[1]) - 1]})", body)
    return Plot(
        title, Markup(f'<svg viewBox="{box}" role="img" aria-label="{escape(title)}">{body}')
    )
