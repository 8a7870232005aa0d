"""Labelling in a spreadsheet: a blind sheet goes out, and its labels come back."""

from dataclasses import dataclass
from pathlib import Path

from memobench.errors import InputError
from memobench.files.digests import digest
from memobench.files.rows import Row, name_key, parse_label
from memobench.files.writing import write_new
from memobench.labelling.blind import Blind
from memobench.labelling.label_sets import one_of
from memobench.labelling.queue import Labelling
from memobench.packs.cases import DIMENSIONS
from memobench.progress import SILENT, Progress
from memobench.results.sheet_file import cell_text, csv_sheet, xlsx_sheet
from memobench.running.answer_rows import read_answers, row_answer
from memobench.store.labels import Label, Opinion, RaterType
from memobench.store.records import Answer
from memobench.text.thinking import visible

_SEPARATORS = {".csv": ",", ".tsv": "\t"}
_OPTIONAL = ("repeat", "answer", "dimension", "rater", "rater_type", "ticket")
_SHOWN = ("memo", "instruction", "must", "must_not")
_RATER_TYPES: tuple[RaterType, ...] = ("human", "model")


@dataclass(frozen=True)
class Imported:
    """The rows of a sheet, by what became of them."""

    saved: int
    unchanged: int
    blank: int
    other_models: int


def export_sheet(labelling: Labelling, path: Path, limit: int | None = None) -> int:
    """Write the rater's queue, or the start of it, and return the number of rows."""
    suffix = path.suffix.lower()
    if suffix not in (*_SEPARATORS, ".xlsx"):
        raise InputError(f"{path}: a sheet is .csv, .tsv or .xlsx. Give it one of these endings.")
    rows = [_row(labelling, shown) for shown in labelling.queue()[:limit]]
    if not rows:
        raise InputError(
            f"{labelling.rater} has labelled every answer of {labelling.run.id}. "
            "For a second opinion, give another --rater."
        )
    if suffix == ".xlsx":
        write_new(path, xlsx_sheet(rows, "label", ("pass", "fail")))
    else:
        write_new(path, csv_sheet(rows, _SEPARATORS[suffix]))
    return len(rows)


def import_sheet(labelling: Labelling, path: Path, progress: Progress = SILENT) -> Imported:
    """Save every label in a table of `case` and `label`, or none if a row is at fault."""
    rows = read_answers(path, ("case", "label"), _OPTIONAL, _SHOWN)
    own = _of_this_model(rows, labelling.run.manifest.model, progress)
    labels: dict[object, Label] = {}
    ids = {cell_text(case).strip(): case for case in labelling.run.pack.by_id}
    saved = {label.slot: label for label in labelling.store.current(labelling.run.id)}
    raters = {name_key(label.rater): label.rater for label in saved.values()}
    raters[name_key(labelling.rater)] = labelling.rater
    gaps, blank = 0, 0
    for row in own:
        if (passed := parse_label(row.values["label"], row.where)) is None:
            blank += 1
            continue
        rater = row.text("rater").strip() or labelling.rater
        rater = raters.setdefault(name_key(rater), rater)
        label = _label(labelling, row, ids.get(row.name("case"), row.name("case")), rater, passed)
        if labels.setdefault(label.slot, label).passed != passed:
            raise InputError(
                f"{row.where}: an earlier row gives {label.case!r} the other label. "
                "Keep one, or name each row's rater in a `rater` column."
            )
        gaps = blank if label.random else gaps
    if not labels:
        raise InputError(f"{path}: every label is blank. Write pass or fail in that column.")
    if gaps:
        progress.warn(
            f"{gaps} row(s) of the random sample were passed over. If they were the hard ones, "
            "the corrected pass rate is off: fill them in and import the sheet again."
        )
    fresh = [label for label in labels.values() if not _repeats(label, saved.get(label.slot))]
    labelling.store.add(fresh)
    return Imported(len(fresh), len(own) - blank - len(fresh), blank, len(rows) - len(own))


def _row(labelling: Labelling, shown: Blind) -> dict[str, str]:
    answer = labelling.answer(shown.case, shown.repeat)
    return {
        "case": shown.case,
        "memo": "\n".join((shown.memo, *shown.context)),
        "instruction": shown.instruction,
        "must": "\n".join(shown.must),
        "must_not": "\n".join(shown.must_not),
        "answer": shown.answer,
        "label": "",
        "dimension": labelling.options.dimension,
        "repeat": str(shown.repeat),
        "ticket": _ticket(labelling, answer, labelling.options.random),
    }


def _ticket(labelling: Labelling, answer: Answer, random: bool) -> str:
    """Ties a row to its run, case and answer without naming the model, and marks a random draw."""
    case = labelling.run.pack.by_id[answer.case][1]
    about = [labelling.run.id, case.id, case.digest, answer.repeat, answer.answer, random]
    return f"{'random' if random else 'chosen'}-{digest(about)[:10]}"


def _of_this_model(rows: list[Row], model: str, progress: Progress) -> list[Row]:
    """An answers file may hold several models, of which a run has one."""
    names, wanted = [name_key(row.text("model")) for row in rows], name_key(model)
    named = set(names) - {""}
    if len(named) > 1 and wanted not in named:
        raise InputError(
            f"{rows[0].where}: the rows are of {len(named)} models, and none is {model!r}. "
            "Name the run of one of them."
        )
    if len(named) > 1:
        return [row for row, name in zip(rows, names, strict=True) if name in ("", wanted)]
    if named and wanted not in named:
        progress.warn(f"The rows name the model {named.pop()!r}, but this run is of {model!r}.")
    return rows


def _label(labelling: Labelling, row: Row, case: str, rater: str, passed: bool) -> Label:
    repeat = row.text("repeat").strip().removesuffix(".0") or "0"
    if not repeat.isdecimal():
        raise InputError(f"{row.where}: repeat is {repeat[:20]!r}. Give a whole number from 0.")
    try:
        answer = labelling.answer(case, int(repeat))
    except InputError as error:
        raise InputError(f"{row.where}: {error}") from None
    options = labelling.options
    if ticket := row.text("ticket").strip():
        random = ticket.startswith("random")
        same = ticket == _ticket(labelling, answer, random)
    else:
        given = row_answer(row, labelling.run.pack.by_id[case][0])
        random, words = options.random, given.answer.split()
        same = words in ([], answer.answer.split(), visible(answer.answer).split())
    if not same:
        raise InputError(
            f"{row.where}: this is not the answer that run {labelling.run.id} gave to {case!r}. "
            "Import the sheet into the run that it was made from."
        )
    opinion = Opinion(
        passed=passed,
        dimension=one_of(row, "dimension", DIMENSIONS, options.dimension),
        rater=rater,
        rater_type=one_of(row, "rater_type", _RATER_TYPES, options.rater_type),
        random=random,
    )
    return labelling.store.new(labelling.run, answer, opinion)


def _repeats(label: Label, saved: Label | None) -> bool:
    fields = {"passed", "rater_type", "case_hash", "answer_hash"}
    if saved is None or label.random > saved.random:
        return False
    return saved.model_dump(include=fields) == label.model_dump(include=fields)
