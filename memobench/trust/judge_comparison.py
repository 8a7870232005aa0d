"""`judges compare`: several judges on the same answers. Nothing is saved but their verdicts."""

from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

from memobench.errors import InputError, unknown
from memobench.files.rows import parse_label
from memobench.files.validation import validate
from memobench.grading.grader import Item
from memobench.judges.kinds import kind_of
from memobench.judges.settings import load_judge
from memobench.progress import SILENT, Progress
from memobench.results.labelled import consensus
from memobench.results.saved_labels import labelled_answers
from memobench.running.answer_rows import REQUIRED, read_answers, row_answer
from memobench.running.run_grader import Grader
from memobench.store.folder import RunsFolder
from memobench.store.labels import LabelStore
from memobench.store.run import Run
from memobench.trust.equal_footing import on_equal_footing
from memobench.trust.judge_check_figures import Effort, LabelSource
from memobench.trust.judge_comparison_figures import Entry, JudgeComparison, compare_grades
from memobench.trust.options import MeasureOptions, effort, labelled_set, sample, sampled_from


class CompareOptions(MeasureOptions):
    # Runs, folders of runs, or files of answers.
    run: tuple[str | Path, ...] = ()


def compare_judges(
    judges: Sequence[str | Path], *, progress: Progress = SILENT, **options: Any
) -> JudgeComparison:
    """`options` are the flags of `memobench judges compare`. --max-cost holds for each judge."""
    chosen = validate(CompareOptions, options, "judges compare")
    if len(judges) < 2:
        raise InputError("Name two judges or more, as in `judges compare memo-base none`.")
    entries, source = _saved(chosen, progress) if chosen.run else _labelled(chosen)
    efforts: dict[str, Effort] = {}
    with ExitStack() as stack:
        # All are opened first, which loads no weights, so that a slip in the last costs no time.
        graders = [stack.enter_context(Grader(_for(judge, chosen), progress)) for judge in judges]
        for grader, name in zip(
            graders, _distinct([g.settings.name for g in graders]), strict=True
        ):
            for entry, grade in zip(entries, grader.grade([e.item for e in entries]), strict=True):
                entry.grades[name] = grade
            efforts[name] = effort(grader)
            grader.close()
    rubric = graders[0].rubric
    asked = {name: g.judge for name, g in zip(efforts, graders, strict=True) if g.judge}
    found = compare_grades(entries, efforts, rubric.name, source)
    return on_equal_footing(found, entries, asked, rubric)


def _for(judge: str | Path, options: CompareOptions) -> CompareOptions:
    """--judge-api-base is for the judges that are served."""
    address = options.judge_api_base if kind_of(load_judge(judge)).addresses() else None
    return options.model_copy(update={"judge": judge, "judge_api_base": address})


def _distinct(names: Sequence[str]) -> list[str]:
    turns = [names[: index + 1].count(name) for index, name in enumerate(names)]
    return [
        f"{name} ({turn})" if turn > 1 else name for name, turn in zip(names, turns, strict=True)
    ]


def _labelled(options: CompareOptions) -> tuple[list[Entry], LabelSource]:
    answers, source = labelled_set(options)
    if any(one.kind == "real" for one in answers):
        # The rest were written to be tricky, and are no model's to be ranked by.
        answers = [one if one.kind == "real" else replace(one, model="") for one in answers]
    entries = [Entry(one.item, one.model, one.passed) for one in answers if one.dimension == "task"]
    # An answer with labels on several dimensions is still one answer.
    seen = {(entry.item.case.id, entry.model, entry.item.answer.answer) for entry in entries}
    for one in answers:
        if (key := (one.item.case.id, one.model, one.item.answer.answer)) not in seen:
            seen.add(key)
            entries.append(Entry(one.item, one.model))
    return entries, source


def _saved(options: CompareOptions, progress: Progress) -> tuple[list[Entry], LabelSource]:
    options.refuse("--run, which brings its own labels", "labels")
    folder = RunsFolder(options.runs_dir)
    names = list(dict.fromkeys(map(str, options.run)))
    files = [name for name in names if Path(name).expanduser().is_file()]
    if not files:
        options.refuse("a run, which has its own cases", "pack", "cases")
    found = {r.folder.resolve(): r for n in names if n not in files for r in folder.find_all(n)}
    if len({run.manifest.cases_hash for run in found.values()}) > 1:
        progress.warn("These runs are of different cases, so their models' ranks mean little.")
    entries = [entry for name in files for entry in _in_file(Path(name).expanduser(), options)]
    runs_of = Counter(run.manifest.model for run in found.values())
    for run in found.values():
        model = run.manifest.model
        entries += _in_run(run, model if runs_of[model] == 1 else run.id, folder, progress)
    cards = {entry.item.card.id for entry in entries}
    for card in sorted(set(options.card) - cards):
        raise unknown("card", card, cards)
    entries = [entry for entry in entries if _wanted(entry.item, options)]
    usable = [entry for entry in entries if not entry.item.case.disputed]
    if not usable:
        raise InputError(f"{', '.join(names)}: no answers to compare. Check --card and --split.")
    chosen = sample(usable, lambda entry: entry.cluster, options)
    source = LabelSource(
        " + ".join(Path(name).name for name in names), split=options.split or "all"
    )
    return chosen, replace(
        source, disputed=len(entries) - len(usable), sampled_from=sampled_from(chosen, usable)
    )


def _wanted(item: Item, options: CompareOptions) -> bool:
    on_card = not options.card or item.card.id in options.card
    return on_card and options.split in (None, "all", item.case.split)


def _in_run(run: Run, model: str, folder: RunsFolder, progress: Progress) -> list[Entry]:
    opinions: dict[tuple[str, int], list[Any]] = {}
    for label, one in labelled_answers(run, LabelStore(folder).current(run.id)):
        if one and one.dimension == "task":
            opinions.setdefault((label.case, label.repeat), []).append(one)
    answers = [answer for answer in run.answers() if answer.error is None]
    if missing := len(run.pack.by_id) * run.manifest.repeats - len(answers):
        progress.warn(f"Run {run.id} lacks {missing} answer(s), which no judge can grade.")
    entries = []
    for answer in answers:
        agreed = consensus(opinions.get((answer.case, answer.repeat), []))
        item = Item(*run.pack.by_id[answer.case], answer)
        entries.append(Entry(item, model, agreed.passed if agreed else None))
    return entries


def _in_file(path: Path, options: CompareOptions) -> list[Entry]:
    pack = options.all_cases(options.base_pack())
    entries = []
    for row in read_answers(path, REQUIRED, ("label",), own=("repeat",)):
        if (case := row.name("case")) not in pack.by_id:
            raise InputError(
                f"{row.where}: unknown case {case!r}. Name its file with --cases, or its pack "
                "with --pack."
            )
        item = Item(*pack.by_id[case], row_answer(row, pack.by_id[case][0]))
        label = parse_label(row.values.get("label"), row.where)
        entries.append(Entry(item, row.text("model").strip() or path.stem, label))
    return entries
