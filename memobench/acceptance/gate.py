"""The gate: the baselines and the reference answers, graded as a model's answers would be."""

from pathlib import Path
from typing import Any

from memobench.acceptance.gate_figures import Gate, gate_result
from memobench.acceptance.pack_warnings import pack_warnings
from memobench.errors import InputError
from memobench.files.shipped import available
from memobench.files.validation import validate
from memobench.models.opening import BASELINE
from memobench.packs.cases import Pack
from memobench.progress import SILENT, Progress
from memobench.render.phrases import cases_named
from memobench.results.frames import GradedRun
from memobench.results.saved_runs import describe_cases, load_run, new_manifest
from memobench.results.summaries import RULE_BASELINE
from memobench.running.options import CaseOptions, GraderOptions, RunOptions
from memobench.running.run_grader import Grader
from memobench.running.side_runs import SideAnswering
from memobench.running.variants import variants
from memobench.store.records import Answer
from memobench.store.run import Run, create_run

BASELINES = (RULE_BASELINE, f"{BASELINE}echo", f"{BASELINE}constant")
# The gate's own runs lie in this folder of the runs folder.
_GATE = "gate"


class GateOptions(CaseOptions, GraderOptions):
    pass


def gate(
    run: Run | str | Path | None = None, *, progress: Progress = SILENT, **options: Any
) -> Gate:
    """`options` are the flags of `memobench gate`. The pack and split default to the run's."""
    chosen = validate(GateOptions, options, "gate")
    model = None if run is None else load_run(run, chosen.runs_dir)
    base, whole, pack = _cases(chosen, model, progress)
    if bare := [
        case.id for card, case in pack.items() if not (card.has_gold(case) or case.disputed)
    ]:
        raise InputError(
            f"A gate needs gold, and there is none for {cases_named(bare)}. Add `expected`, or "
            "have `memobench cards draft` propose it."
        )
    if all(case.disputed for _, case in pack.items()):
        raise InputError("Every chosen case is disputed. Settle some, or choose others.")
    if model:
        _require_same_gold(model, pack)
    with Grader(chosen, progress) as grader:
        inside, where = grader.folder.path / _GATE, RunOptions(runs_dir=chosen.runs_dir)
        answering = SideAnswering(pack, base, where, grader.budget, progress, inside=inside)
        scripts = [answering.run(variant) for variant in variants(BASELINES, where, base)]
        references = _reference_run(pack, inside)
        if model and grader.folder.is_reference(model):
            model = grader.folder.copy_in(model)
        graded = grader.grade_runs([*scripts, *([references] if references else [])])
        # Apart from the rest, as a baseline's run has the same id as the gate's own.
        candidate = grader.grade_runs([model])[0] if model else None
        saved = _saved_models(grader, scripts[0].manifest.cases_hash)
    return gate_result(
        baselines=graded[: len(scripts)],
        references=graded[-1] if references else None,
        model=candidate,
        saved=saved,
        flaws=pack_warnings(whole, pack),
    )


def _cases(options: GateOptions, model: Run | None, progress: Progress) -> tuple[Pack, Pack, Pack]:
    """The pack, the cases to look for flaws in, and the cases to grade."""
    if model and "pack" not in options.model_fields_set:
        if model.manifest.pack not in available("cards"):
            raise InputError(
                f"Run {model.id} is of the pack {model.manifest.pack!r}, which is not in cards/. "
                "Name its folder with --pack."
            )
        options = options.model_copy(update={"pack": model.manifest.pack})
    base = options.base_pack()
    own = model and model.manifest.pack_status == "custom" and not options.cases
    whole = model.pack if model and own else options.all_cases(base)
    splits = model.manifest.splits if model else ("test",)
    return base, whole, options.chosen(whole, splits[0] if len(splits) == 1 else "all", progress)


def _require_same_gold(model: Run, pack: Pack) -> None:
    shared = [case_id for case_id in model.pack.by_id if case_id in pack.by_id]
    if not shared:
        raise InputError(
            f"Run {model.id} answered none of these cases. Leave out --pack, --cases, --card and "
            "--split to gate the cases that it did answer."
        )
    then, now = (
        {c.id: c.model_dump(exclude={"cases"}) for c in p.cards} for p in (model.pack, pack)
    )
    for case_id in shared:
        old, new = model.pack.by_id[case_id][1], pack.by_id[case_id][1]
        if old.digest != new.digest or then[old.card] != now[new.card]:
            raise InputError(
                f"The case {case_id!r} or its card has changed since run {model.id} answered it. "
                "Run the model again on these cases."
            )


def _reference_run(pack: Pack, inside: Path) -> Run | None:
    kept = ((card, tuple(case for case in card.cases if case.reference)) for card in pack.cards)
    having = pack.replace(cards=[card.model_copy(update={"cases": c}) for card, c in kept if c])
    if not having.cards:
        return None
    manifest = new_manifest(model="references", source="imported", **describe_cases(having))
    run = create_run(inside / manifest.id, manifest, having)
    with run.locked():
        run.save_answers(Answer(case=c.id, answer=c.reference or "") for _, c in having.items())
    return run


def _saved_models(grader: Grader, cases_hash: str) -> list[GradedRun]:
    return [
        GradedRun(run, grading)
        for run in grader.folder.runs(grader.progress)
        if run.manifest.cases_hash == cases_hash
        and not run.manifest.model.startswith(BASELINE)
        and (grading := run.find_grading(grader.id))
    ]
