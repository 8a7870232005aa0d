"""Answers made elsewhere, saved as one run for each model."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from memobench.errors import InputError
from memobench.files.digests import digest
from memobench.files.rows import Row, name_key, parse_label
from memobench.packs.cases import Pack
from memobench.progress import Progress
from memobench.render.phrases import cases_named
from memobench.results.saved_runs import describe_cases, new_manifest
from memobench.running.answer_rows import row_answer
from memobench.running.answering import Slot
from memobench.running.options import GradeOptions
from memobench.store.environment import environment
from memobench.store.folder import RunsFolder
from memobench.store.records import Answer
from memobench.store.run import Run, create_run

_MOST_REPEATS = 1000


@dataclass(frozen=True)
class Imported:
    runs: list[Run]
    pack: Pack
    # By model, case and repeat.
    labels: dict[tuple[str, str, int], bool]


def import_answers(
    rows: Sequence[Row], cases: Pack, options: GradeOptions, unnamed: str, progress: Progress
) -> Imported:
    """`unnamed` is the model of rows that have no such column."""
    by_model = _by_model(rows, cases, unnamed)
    labels = {
        (model, *slot): label
        for model, slots in by_model.items()
        for slot, row in slots.items()
        if (label := parse_label(row.values.get("label"), row.where)) is not None
    }
    answered = {case for slots in by_model.values() for case, _ in slots}
    splits = {cases.by_id[case][1].split for case in answered}
    pack = options.chosen(cases, splits.pop() if len(splits) == 1 else "all", progress)
    if outside := sorted(answered - set(pack.by_id)):
        progress.warn(f"Left out by --card, --split or --quick: answers to {cases_named(outside)}.")
    runs = []
    described = {} if options.answered_only else describe_cases(pack)
    for model, slots in by_model.items():
        answers = [
            row_answer(row, pack.by_id[case][0], repeat=repeat)
            for (case, repeat), row in slots.items()
            if case in pack.by_id
        ]
        given = {answer.case for answer in answers}
        own = _narrowed(pack, given) if options.answered_only else pack
        if not own.cards:
            raise InputError(f"{model} answers none of the chosen cases.")
        if missing := [c.id for _, c in own.items() if c.id not in given and not c.disputed]:
            progress.warn(
                f"{model} has no answer to {cases_named(missing)}. They count as ungraded; "
                "--answered-only leaves them out."
            )
        manifest = new_manifest(
            model=model,
            source="imported",
            fingerprint={"answers": digest(sorted(map(_identity, answers)))},
            repeats=1 + max((answer.repeat for answer in answers), default=0),
            **(described or describe_cases(own)),
        ).model_copy(update={"environment": environment()})
        run = create_run(RunsFolder(options.runs_dir).path / manifest.id, manifest, own)
        with run.locked(progress):
            if len(run.answers()) < len(answers):
                run.save_answers(answers)
        runs.append(run)
    return Imported(runs, pack, labels)


def _by_model(rows: Sequence[Row], cases: Pack, unnamed: str) -> dict[str, dict[Slot, Row]]:
    if strays := [row for row in rows if row.name("case") not in cases.by_id]:
        names = cases_named(list(dict.fromkeys(row.name("case") for row in strays)))
        source = "the cases given" if cases.status == "custom" else f"the pack {cases.id}"
        raise InputError(
            f"{strays[0].where}: answers to unknown cases. Not in {source}: {names}. "
            "Name their cases with --pack or --cases, or remove these rows."
        )
    nameless = [row for row in rows if "model" not in row.values]
    if 0 < len(nameless) < len(rows):
        raise InputError(f"{nameless[0].where}: this row names no model, though others do. Add it.")
    repeats = [_repeat(row) for row in rows]
    # People count repeats from 1 as often as from 0.
    first = min(*repeats, 1)
    by_model: dict[str, dict[Slot, Row]] = {}
    spellings: dict[str, str] = {}
    for row, repeat in zip(rows, repeats, strict=True):
        model = row.name("model") if "model" in row.values else unnamed
        model = spellings.setdefault(name_key(model), model)
        earlier = by_model.setdefault(model, {}).setdefault((row.name("case"), repeat - first), row)
        if earlier is not row:
            raise InputError(
                f"{row.where}: a duplicate answer by {model} to {row.name('case')}, after "
                f"{earlier.where}. Remove one, or number them in a `repeat` column."
            )
    return by_model


def _identity(answer: Answer) -> tuple[object, ...]:
    return answer.case, answer.repeat, answer.answer, *filter(None, [answer.error])


def _repeat(row: Row) -> int:
    with suppress(ValueError):
        if (number := float(row.text("repeat").strip() or 0)) in range(_MOST_REPEATS + 1):
            return int(number)
    raise InputError(f"{row.where}: repeat must be a whole number from 0 to {_MOST_REPEATS}.")


def _narrowed(pack: Pack, ids: set[str]) -> Pack:
    kept = ((card, tuple(case for case in card.cases if case.id in ids)) for card in pack.cards)
    return pack.replace(cards=[card.model_copy(update={"cases": c}) for card, c in kept if c])
