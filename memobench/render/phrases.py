"""Long lists, long answers and differences, put briefly."""

from collections.abc import Sequence

LISTED = 20
_EXCERPT = 60


def some(names: Sequence[str], most: int = LISTED, where: str = " (see --json)") -> str:
    rest = f" and {len(names) - most} more{where}" if len(names) > most else ""
    return ", ".join(names[:most]) + rest


def cases_named(ids: Sequence[str]) -> str:
    return f"{count(len(ids), 'case')} ({some(ids, 8, where='')})"


def excerpt(text: str) -> str:
    line = " ".join(text.split()) or "(blank)"
    return line if len(line) <= _EXCERPT else f"{line[: _EXCERPT - 3]}..."


def signed(difference: float) -> str:
    """In points, to a tenth: a limit of 3 points must be told from a fall of 3.4."""
    return f"{difference * 100:+.1f}"


def signed_range(interval: tuple[float, float]) -> str:
    return f"95% interval {signed(interval[0])} to {signed(interval[1])}"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
