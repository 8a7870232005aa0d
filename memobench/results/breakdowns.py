"""The leaderboard's tables for `classify` cards and for groups of paraphrases."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from memobench.models.opening import BASELINE
from memobench.render.blocks import UNKNOWN, Block, Cell, Table, Toned, decimal, percent
from memobench.render.phrases import count, some
from memobench.results.classes import UNDECIDED, Classification, ClassResult
from memobench.results.paraphrases import ParaphraseGroup
from memobench.results.results import Results

# Models side by side in one table, confusion matrices for one card, and groups in one table.
_ACROSS, _MATRICES, _GROUPS = 4, 3, 12


def breakdowns(results: Results, names: Mapping[str, str]) -> Iterator[Block]:
    """`names` holds the runs of one ranking, best first, by id."""
    rank = {run: n for n, run in enumerate(names)}
    classified = sorted(
        (found for found in results.classification if found.run in names), key=lambda c: rank[c.run]
    )
    for card in dict.fromkeys(found.card for found in classified):
        yield from _classify_card([found for found in classified if found.card == card], names)
    groups = {(g.run, g.card, g.group): g for g in results.paraphrases if g.run in names}
    runs = iter(names if groups else ())
    while across := list(islice(runs, _ACROSS)):
        yield _paraphrases(groups, {run: names[run] for run in across})


def _classify_card(runs: Sequence[Classification], names: Mapping[str, str]) -> Iterator[Block]:
    for start in range(0, len(runs), _ACROSS):
        yield _classes(runs[start : start + _ACROSS], names)
    models = [found for found in runs if not found.model.startswith(BASELINE)]
    yield from (_confusion(found, names[found.run]) for found in (models or runs)[:_MATRICES])
    if len(models) > _MATRICES:
        yield Toned("The other models' confusion matrices are in --json.", "faint")
    yield from _calibration(models, names)
    for found in runs:
        if taken := [f"{row['case']} ({row['choice']})" for row in found.excluded_taken]:
            listed = some(list(dict.fromkeys(taken)), 5)
            yield Toned(
                f"{names[found.run]} took {count(len(taken), 'excluded choice')}: {listed}.", "bad"
            )
    yield ""


def _classes(runs: Sequence[Classification], names: Mapping[str, str]) -> Table:
    columns = [{result.label: result for result in found.classes} for found in runs]
    labels = dict.fromkeys(r.label for c in columns for r in c.values() if r.answers or r.chosen)
    rows = [[label, *(_class_cell(column.get(label)) for column in columns)] for label in labels]
    rows.append(["excluded choices taken", *(str(len(found.excluded_taken)) for found in runs)])
    title = f"{runs[0].card} by class: right choices, recall / precision"
    return Table(["class", *(names[found.run] for found in runs)], rows, title)


def _class_cell(result: ClassResult | None) -> str:
    if result is None:
        return UNKNOWN
    shares = f"{percent(result.recall):>4} / {percent(result.precision):>4}"
    return f"{result.right}/{result.answers} {shares}"


def _confusion(found: Classification, name: str) -> Table:
    """Columns are numbered, as a dozen labels do not fit across a terminal."""
    labels = [result.label for result in found.classes if result.answers or result.chosen]
    rows = []
    for number, label in enumerate(labels, 1):
        counts = found.confusion.get(label, {})
        cells: list[Cell] = [
            Toned(str(counts[choice]), "good" if choice == label else "bad")
            if choice in counts
            else Toned(".", "faint")
            for choice in (*labels, UNDECIDED)
        ]
        rows.append([f"{number:>2} {label}", *cells])
    columns = ["class \\ chose", *(str(n + 1) for n in range(len(labels))), UNDECIDED]
    return Table(columns, rows, f"{found.card} confusion: {name}")


def _calibration(runs: Sequence[Classification], names: Mapping[str, str]) -> Iterator[Block]:
    rows, notes = [], []
    for found in runs:
        name, fit = names[found.run], found.calibration
        if fit.error_before is not None:
            figures = map(decimal, (fit.error_before, fit.error_after, fit.temperature))
            rows.append([name, *figures, str(fit.dev_cases), str(fit.test_cases)])
        if fit.at_limit:
            notes.append(f"{name}: the temperature ran to its limit; dev cases do not settle it.")
        if fit.reason:
            notes.append(f"Calibration of {name}: {fit.reason}.")
        elif fit.fallback and fit.fallback.threshold:
            notes.append(
                f"{name}: falling back to {fit.fallback.label} under a confidence of "
                f"{fit.fallback.threshold:.3f} ({percent(fit.fallback.rate)} of test cases) takes "
                f"its likeliest label from {percent(fit.accuracy)} to "
                f"{percent(fit.fallback.accuracy)} right, and excluded choices from "
                f"{fit.excluded_taken} to {fit.fallback.excluded_taken}."
            )
        elif fit.fallback:
            notes.append(f"{name}: on dev, falling back to {fit.fallback.label} never helps.")
    if rows:
        columns = ["model", "error before", "error after", "temperature", "dev", "test"]
        yield Table(columns, rows, f"{runs[0].card} calibration: fitted on dev, measured on test")
    yield from notes


def _paraphrases(
    groups: Mapping[tuple[str, str, str], ParaphraseGroup], names: Mapping[str, str]
) -> Table:
    sizes = {(group.card, group.group): group.answers for group in groups.values()}
    largest = sorted(sizes, key=sizes.__getitem__, reverse=True)[:_GROUPS]
    rows = [
        [f"{card}: {group}", *(_group_cell(groups.get((run, card, group))) for run in names)]
        for card, group in largest
    ]
    more = f" ({_GROUPS} largest of {len(sizes)}; see --json)" if len(sizes) > _GROUPS else ""
    title = f"Paraphrases: passed, consistency / variety of wording{more}"
    return Table(["group", *names.values()], rows, title)


def _group_cell(group: ParaphraseGroup | None) -> str:
    if group is None:
        return UNKNOWN
    shares = f"{percent(group.consistency):>4} / {percent(group.variety):>4}"
    return f"{group.passed}/{group.answers} {shares}"
