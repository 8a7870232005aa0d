"""`cards draft`: gold that a model proposes, as a sheet for its user to review."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from memobench.acceptance.proposals import Proposal, propose
from memobench.errors import InputError
from memobench.files.validation import validate
from memobench.files.writing import refuse_existing, write_new
from memobench.grading.grader import Item
from memobench.models.base import ModelSpec
from memobench.models.opening import BASELINE
from memobench.packs.cases import Card, Case
from memobench.packs.columns import listed
from memobench.packs.soundness import sound_case
from memobench.progress import SILENT, Progress
from memobench.results.sheet_file import cell_text, csv_sheet, xlsx_sheet
from memobench.running.options import CaseOptions, GraderOptions
from memobench.running.run_grader import Grader
from memobench.store.records import Answer

_ALWAYS = ("id", "card", "memo", "choice", "must", "reference", "disputed", "drafted_by")


class DraftOptions(CaseOptions, GraderOptions):
    output: Path = Path("drafts.csv")
    api_base: str | None = None


@dataclass(frozen=True)
class Drafts:
    path: Path
    model: str
    drafted: int
    # Cases that had gold, and are in the sheet as they were.
    kept: int
    # By case id, why its draft is marked as disputed.
    flagged: dict[str, str]


def draft(model: str, *, progress: Progress = SILENT, **options: Any) -> Drafts:
    """`options` are the flags of `memobench cards draft`."""
    chosen = validate(DraftOptions, options, "cards draft")
    if model.startswith(BASELINE):
        raise InputError("A baseline cannot draft gold. Name the strongest model that you have.")
    pack = chosen.chosen(chosen.all_cases(chosen.base_pack()), progress=progress)
    cases = {case.id: case for _, case in pack.items()}
    bare = [(card, case) for card, case in pack.items() if not card.has_gold(case)]
    if not bare:
        raise InputError("Every case has gold already. Give --cases with memos that have none.")
    _check_output(chosen.output, list(cases.values()))
    spec = ModelSpec(name=model, **chosen.given("api_base", "concurrency", "timeout"))
    flagged, items = {}, []
    with Grader(chosen, progress) as grader:
        for position, proposal in propose(bare, spec, progress, grader.budget):
            card, case = bare[position]
            try:
                cases[case.id] = case = _with_gold(card, case, proposal, model)
                items.append(Item(card, case, Answer(case=case.id, answer=case.reference or "")))
            except InputError as error:
                flagged[case.id] = str(error)
            progress.advance()
        grades = grader.grade(items)
    for grade in grades:
        failed = "; ".join(f"{c.id}: {c.evidence}" for c in grade.checks if not c.passed)
        if grade.outcome == "fail":
            flagged[grade.case] = f"Its own reference fails: {failed}"
        elif grade.outcome == "ungraded":
            flagged[grade.case] = f"Its own reference could not be graded: {grade.error}"
    rows = [
        case.model_dump(mode="json", exclude_defaults=True)
        | ({"disputed": flagged[case.id]} if case.id in flagged else {})
        for case in cases.values()
    ]
    write_new(chosen.output, _sheet(rows, chosen.output.suffix.lower(), pack.cards[0]))
    return Drafts(chosen.output, model, len(items), len(cases) - len(bare), flagged)


def _with_gold(card: Card, case: Case, proposal: Proposal | str, model: str) -> Case:
    if isinstance(proposal, str):
        raise InputError(f"No draft: {proposal}")
    gold: dict[str, Any] = {"expected": proposal.reference, "drafted_by": model}
    if not card.lists:
        gold["must"] = [fact for fact in proposal.must if fact.strip()]
        if proposal.choice and card.choices_for(case):
            gold["choice"] = proposal.choice
    drafted = sound_case(case.model_dump(exclude_unset=True) | gold, card, "No draft")
    # `expected` would only repeat the reference, and a reviewer would have to mend both.
    return drafted.model_copy(update={"expected": None})


def _check_output(path: Path, cases: list[Case]) -> None:
    """Before the model is asked, so that its work is not lost."""
    refuse_existing(path)
    if path.suffix.lower() not in (".csv", ".xlsx", ".jsonl"):
        raise InputError(f"{path}: drafts are .csv, .xlsx or .jsonl. Give it one of these endings.")
    for case in cases if path.suffix.lower() != ".jsonl" else ():
        if cell_text(case.memo) != case.memo:
            raise InputError(f"The memo {case.id!r} does not fit a cell. Use -o drafts.jsonl.")


def _sheet(rows: list[dict[str, Any]], suffix: str, card: Card) -> bytes:
    if suffix == ".jsonl":
        return "".join(json.dumps(row) + "\n" for row in rows).encode()
    columns = dict.fromkeys([*_ALWAYS, *(name for row in rows for name in row)])
    cells = [{name: _cell(name, row.get(name, ""), card) for name in columns} for row in rows]
    return csv_sheet(cells) if suffix == ".csv" else xlsx_sheet(cells, "", ())


def _cell(name: str, value: Any, card: Card) -> str:
    """A list has a line for each entry where that reads back the same, and else is JSON."""
    if isinstance(value, str):
        return value
    if isinstance(value, list) and all(isinstance(entry, str) for entry in value):
        lines = "\n".join(value)
        if lines[:1].isalnum() and listed(lines, name, card, name) == value:
            return lines
    return json.dumps(value, ensure_ascii=False)
