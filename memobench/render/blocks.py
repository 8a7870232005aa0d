"""Tables and paragraphs of plain text, which the terminal, Markdown and HTML each render."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Tone = Literal["good", "bad", "warn", "faint", "strong"]
UNKNOWN = "-"


@dataclass(frozen=True)
class Toned:
    text: str
    tone: Tone


Cell = str | Toned


@dataclass(frozen=True)
class Table:
    # No columns makes a list of labelled values.
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    title: str = ""
    # How many leading columns hold words. The rest hold figures, and align right.
    text_columns: int = 1


Block = Table | Cell


def text_of(cell: Cell) -> str:
    return cell.text if isinstance(cell, Toned) else cell


def percent(share: float | None) -> str:
    return UNKNOWN if share is None else f"{share:.0%}"


def percent_against(share: float | None, target: float) -> str:
    """With as many decimals as it takes to stay on its own side of the target."""
    if share is None:
        return UNKNOWN
    fitting = (n for n in range(6) if (round(share, n + 2) >= target) == (share >= target))
    return f"{share:.{next(fitting, 6)}%}"


def points(difference: float | None) -> str:
    return UNKNOWN if difference is None else f"{difference * 100:+.0f}"


def decimal(value: float | None, places: int = 2) -> str:
    return UNKNOWN if value is None else f"{value:.{places}f}"


def percent_range(interval: Sequence[float] | None) -> str:
    return UNKNOWN if interval is None else f"{interval[0] * 100:.0f}-{interval[1]:.0%}"


def gigabytes(size: int | None) -> str:
    return UNKNOWN if size is None else f"{size / 1e9:.2f} GB"


def dollars(cost: float | None) -> str:
    return "unknown" if cost is None else f"${cost:.4f}"
