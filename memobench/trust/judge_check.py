"""`judges check`: a judge against labels."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from memobench.errors import InputError
from memobench.files.digests import digest
from memobench.files.rows import parse_label
from memobench.files.tables import read_columns
from memobench.files.validation import validate
from memobench.grading.grader import claim_question
from memobench.judges.base import JudgeRequest
from memobench.labelling.label_sets import one_of
from memobench.packs.cases import Pack
from memobench.progress import SILENT, Progress
from memobench.results.labelled import Labelled
from memobench.running.run_grader import Grader
from memobench.store.manifest import Agreement
from memobench.trust.judge_check_figures import (
    Checked,
    Claim,
    JudgeCheck,
    LabelSource,
    check_grades,
    check_verdicts,
)
from memobench.trust.options import (
    MeasureOptions,
    ask_alone,
    by_rules,
    effort,
    labelled_set,
    sample,
    sampled_from,
)


class CheckOptions(MeasureOptions):
    claims: Path | None = None


def check_judge(*, progress: Progress = SILENT, **options: Any) -> JudgeCheck:
    """`options` are the flags of `memobench judges check`, and `judge`."""
    chosen = validate(CheckOptions, options, "judges check")
    if chosen.claims:
        chosen.refuse("--claims", "labels", "pack", "cases", "card", "split")
    with Grader(chosen, progress) as grader:
        if chosen.claims:
            return _check_claims(grader, chosen.claims, chosen)
        return _check_answers(grader, chosen)


def _check_answers(grader: Grader, options: CheckOptions) -> JudgeCheck:
    answers, source = labelled_set(options)
    items = [one.item for one in answers]
    checked = list(map(Checked, answers, grader.grade(items), by_rules(items, grader.rubric)))
    found = check_grades(checked, grader.settings.name, grader.rubric, source, effort(grader))
    why_not = _unfit_for_tables(found, options)
    if why_not or found.kappa is None:
        return replace(found, not_saved=why_not or "kappa is undefined")
    makers = "/".join(f"{kind}-labelled" for kind in source.rater_types if kind != "unknown")
    name = ", ".join(filter(None, (source.name, makers)))
    agreement = Agreement(kappa=found.kappa, n=found.n, labels=name)
    grader.folder.save_agreement(grader.id, agreement, _labelled_cards(answers))
    return replace(found, saved=True)


def _labelled_cards(answers: Sequence[Labelled]) -> list[Pack]:
    """The packs that the labels are for, less the cards that have no task label."""
    cards = {id(one.item.card) for one in answers if one.dimension == "task"}
    packs = {id(one.pack): one.pack for one in answers if one.pack}.values()
    return [pack.replace(cards=[c for c in pack.cards if id(c) in cards]) for pack in packs]


def _unfit_for_tables(found: JudgeCheck, options: CheckOptions) -> str | None:
    if found.labels.sampled_from or options.card:
        return "it is of a part of the labels"
    if found.errors:
        return "some answers are ungraded"
    if found.labels.dev:
        return "a rubric may be fitted on dev cases, so use --split test"
    if found.measures != "task":
        return "no label is about the task"
    if not (found.labelled_pass and found.labelled_fail):
        return "the labels are all alike"
    return None


def _check_claims(grader: Grader, path: Path, options: CheckOptions) -> JudgeCheck:
    every, source = _read_claims(path.expanduser())
    claims = sample(every, lambda claim: claim.cluster, options)
    name = grader.settings.name
    asked = [claim_question(grader.rubric, name, claim.answer, claim.claim) for claim in claims]
    requests = [
        JudgeRequest((question,), where=claim.id, answer=claim.answer)
        for claim, (question, _) in zip(claims, asked, strict=True)
    ]
    verdicts = [verdict for (verdict,) in ask_alone(grader, requests)]
    source = replace(source, sampled_from=sampled_from(claims, every))
    heard = list(zip(claims, verdicts, strict=True))
    found = check_verdicts(heard, asked[0][1], name, grader.rubric, source, effort(grader))
    return replace(found, not_saved="tables grade with the rules, and this is the judge alone")


def _read_claims(path: Path) -> tuple[list[Claim], LabelSource]:
    rows = read_columns(path, ("claim", "answer", "label"), ("group", "rater_type"))
    claims, makers = [], set()
    for row in rows:
        if (stated := parse_label(row.values["label"], row.where)) is not None:
            answer = row.text("answer")
            # Claims about one answer are not independent, whether or not a group says so.
            cluster = row.text("group").strip() or digest(answer)
            claims.append(Claim(row.where, answer, row.name("claim"), stated, cluster))
            makers.add(one_of(row, "rater_type", ("human", "model", "unknown"), "unknown"))
    if not claims:
        raise InputError(f"{path}: every label is blank. Write pass where the claim is stated.")
    return claims, LabelSource(path.name, tuple(sorted(makers)), blank=len(rows) - len(claims))
