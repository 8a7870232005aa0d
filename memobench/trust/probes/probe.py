"""`judges probe`: what fools a judge. It needs no labels."""

from collections.abc import Mapping
from typing import Any

from pydantic import Field

from memobench.errors import InputError
from memobench.files.validation import validate
from memobench.grading.grader import Item
from memobench.judges.base import JudgeRequest
from memobench.progress import SILENT, Progress
from memobench.running.options import CaseOptions, GraderOptions
from memobench.running.run_grader import Grader
from memobench.trust.options import ask_alone, by_rules, effort
from memobench.trust.probes.drawing import draw_probes
from memobench.trust.probes.outcomes import (
    Decision,
    Decisions,
    Key,
    ProbeReport,
    bare_questions,
    key,
    probe_report,
)


class ProbeOptions(CaseOptions, GraderOptions):
    count: int = Field(default=400, ge=1)
    seed: int = 0


def probe_judge(*, progress: Progress = SILENT, **options: Any) -> ProbeReport:
    """`options` are the flags of `memobench judges probe`, and `judge`."""
    chosen = validate(ProbeOptions, options, "judges probe")
    pack = chosen.chosen(chosen.all_cases(chosen.base_pack()), progress=progress)
    probes = draw_probes(pack, chosen.count, chosen.seed)
    if not probes:
        raise InputError(f"Every chosen case of {pack.id} is disputed. Choose others to probe.")
    if len(probes) < chosen.count:
        progress.warn(
            f"These cases allow only {len(probes)} different probes with a sure outcome. More "
            "cases, each with a `reference`, give more."
        )
    items = {key(item): item for probe in probes for item in (probe.item, probe.original) if item}
    with Grader(chosen, progress) as grader:
        answers = list(items.values())
        decisions = Decisions(
            dict(zip(items, map(Decision.of, grader.grade(answers)), strict=True)),
            _without_rules(grader, items) if grader.judge else None,
            dict(zip(items, map(Decision.of, by_rules(answers, grader.rubric)), strict=True)),
        )
        return probe_report(
            probes,
            decisions,
            effort(grader),
            judge=grader.settings.name,
            rubric=grader.rubric.name,
            pack=chosen.cases.name if chosen.cases else pack.id,
            seed=chosen.seed,
        )


def _without_rules(grader: Grader, items: Mapping[Key, Item]) -> dict[Key, Decision]:
    asked = {
        k: found
        for k, item in items.items()
        if (found := bare_questions(item, grader.rubric, grader.judge))
    }
    requests = [
        JudgeRequest(
            questions=tuple(one.question for one in questions),
            where=f"Case {item.case.id}",
            answer=item.answer.answer,
            instruction=item.case.question or item.card.instruction,
            memo=item.case.memo,
            reference=item.case.reference or "",
        )
        for item, questions in ((items[k], questions) for k, questions in asked.items())
    ]
    decisions = {}
    for (k, questions), verdicts in zip(asked.items(), ask_alone(grader, requests), strict=True):
        results = [
            a.result(v, grader.settings.name) for a, v in zip(questions, verdicts, strict=True)
        ]
        if unanswered := [result.evidence for result in results if result.passed is None]:
            decisions[k] = Decision(None, unanswered)
        else:
            failed = [result for result in results if not result.passed]
            lines = [f"{result.id} {result.evidence}" for result in failed or results]
            decisions[k] = Decision(not failed, lines)
    return decisions
