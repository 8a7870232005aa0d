"""Agreement among the raters of any table of `item`, `rater` and `label`."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from contextlib import suppress
from math import isfinite
from pathlib import Path
from typing import get_args

from memobench.errors import InputError, unknown
from memobench.files.rows import Row, name_key, parse_label
from memobench.files.tables import read_columns
from memobench.progress import SILENT, Progress
from memobench.render.phrases import some
from memobench.stats.agreement import Level
from memobench.trust.agreement_figures import RaterAgreement, rater_agreement


def agreement(
    path: str | Path, level: Level = "nominal", progress: Progress = SILENT
) -> RaterAgreement:
    """A missing rating is an absent row or a blank label."""
    if level not in get_args(Level):
        raise unknown("level", level, get_args(Level))
    rows = read_columns(Path(path).expanduser(), ("item", "rater", "label"))
    items: dict[str, dict[str, Row]] = {_item(row): {} for row in rows}
    rated = [row for row in rows if row.text("label").strip()]
    if len(rated) < len(rows):
        progress.note(f"{len(rows) - len(rated)} row(s) have a blank label: a missing rating.")
    raters: dict[str, str] = {}
    for row in rated:
        item, rater = _item(row), row.name("rater")
        rater = raters.setdefault(name_key(rater), rater)
        if (earlier := items[item].setdefault(rater, row)) is not row:
            raise InputError(
                f"{row.where}: a duplicate rating of item {item!r} by {rater!r}; the first is at "
                f"{earlier.where}. Remove one."
            )
    meaning = _meanings(rated, level)
    _tell_spellings("label", meaning, progress)
    if level == "nominal":
        _tell_categories([meaning[row.name("label")] for row in rated], progress)
    _tell_spellings("rater", {r.name("rater"): name_key(r.name("rater")) for r in rated}, progress)
    return rater_agreement(
        [{rater: meaning[row.name("label")] for rater, row in i.items()} for i in items.values()],
        list(raters.values()),
        level,
    )


def _item(row: Row) -> str:
    """Full-width digits are digits. Letter case is kept, as it tells some ids apart."""
    return unicodedata.normalize("NFKC", row.name("item"))


def _tell_categories(labels: Sequence[Hashable], progress: Progress) -> None:
    """A typing slip is a category of its own, which only a list of them shows."""
    if len(counts := Counter(labels)) > 2:
        named = [f"{label!r} ({n})" for label, n in counts.most_common()]
        progress.note(f"Read as {len(counts)} categories: {some(named, where='')}.")


def _meanings(rows: Sequence[Row], level: Level) -> dict[str, Hashable]:
    """What each label stands for, so that `Pass` and `pass`, or `2` and `2.0`, are one label."""
    first = {row.name("label"): row for row in reversed(rows)}
    numbers = {label: _number(label) for label in first}
    if level != "nominal":
        for row in rows:
            if numbers[row.name("label")] is None:
                raise InputError(
                    f"{row.where}: the label {row.name('label')[:60]!r} is not a number, which "
                    f"--level {level} needs. Write the labels as numbers (2.5, not 2,5), or use "
                    "--level nominal."
                )
    # Single letters are left alone: T, F and N may well be three categories.
    elif not any(len(label) == 1 and label.isalpha() for label in first):
        with suppress(InputError):
            return {label: parse_label(label, row.where) for label, row in first.items()}
    return {
        label: name_key(label) if number is None else number for label, number in numbers.items()
    }


def _number(label: str) -> float | None:
    try:
        number = float(label)
    except ValueError:
        return None
    return number if isfinite(number) and "_" not in label else None


def _tell_spellings(kind: str, meaning: dict[str, Hashable], progress: Progress) -> None:
    spellings = defaultdict(list)
    for label, meant in sorted(meaning.items()):
        spellings[meant].append(label)
    if merged := [" = ".join(labels) for labels in spellings.values() if len(labels) > 1]:
        progress.note(f"Read as one {kind}: {'; '.join(merged[:10])}.")
