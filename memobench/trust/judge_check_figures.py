"""A judge's grades, or its bare verdicts, against labels."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from memobench.grading.rubric import CHOICE_CHECKS, Rubric, check_name
from memobench.judges.base import Verdict
from memobench.packs.cases import Dimension
from memobench.results.labelled import Labelled
from memobench.stats.accuracy import Accuracy, accuracy
from memobench.stats.calibration import calibration_error, recentred
from memobench.store.records import CheckResult, Grade


@dataclass(frozen=True)
class Effort:
    """What a command spent on a judge. Verdicts from the cache took no time and cost nothing."""

    seconds: float
    # Dollars; None is unknown.
    cost: float | None
    verdicts: int
    cached_verdicts: int


@dataclass(frozen=True, kw_only=True)
class Slice(Accuracy):
    name: str
    rules_alone: Accuracy


@dataclass(frozen=True)
class Mistake:
    """An answer on which the grade and the label differ."""

    case: str
    card: str
    model: str
    kind: str
    answer: str
    label: str
    evidence: list[str]


@dataclass(frozen=True)
class LabelSource:
    """Who made the labels, and how many were left out for each cause."""

    name: str
    rater_types: tuple[str, ...] = ()
    split: str = "all"
    disputed: int = 0
    stale: int = 0
    blank: int = 0
    # Answers to dev cases, which a rubric may have been fitted on.
    dev: int = 0
    # With --limit, the size of the set that the sample was drawn from.
    sampled_from: int | None = None


@dataclass(frozen=True, kw_only=True)
class JudgeCheck(Accuracy, Effort):
    """The judge's own figures are those of `Accuracy`."""

    judge: str
    rubric: str
    labels: LabelSource
    # "claims" measures the judge by itself, and a dimension the judge with the rules.
    measures: str
    clusters: int
    calibration_error: float | None
    calibration_n: int
    calibration_reason: str | None
    always_pass: Accuracy
    rules_alone: Accuracy | None = None
    threshold: float | None = None
    # Of the `n`, those that a cascade put to its second judge.
    escalated: int = 0
    by_card: list[Slice] = field(default_factory=list)
    by_kind: list[Slice] = field(default_factory=list)
    by_dimension: list[Slice] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)
    # Why answers are ungraded, each cause once.
    errors: list[str] = field(default_factory=list)
    # Whether tables now show this kappa beside the judge's name, and if not, why not.
    saved: bool = False
    not_saved: str | None = None


@dataclass(frozen=True)
class Checked:
    """A labelled answer, graded with the judge and by rules alone."""

    labelled: Labelled
    grade: Grade
    by_rules: Grade

    @property
    def predicted(self) -> bool | None:
        return self.labelled.predicted(self.grade)


@dataclass(frozen=True)
class Claim:
    """Whether `answer` states `claim`, by its label."""

    id: str
    answer: str
    claim: str
    stated: bool
    cluster: str


def check_grades(
    checked: Sequence[Checked], judge: str, rubric: Rubric, labels: LabelSource, effort: Effort
) -> JudgeCheck:
    """The headline is on task labels, where there are any."""
    by_dimension = _slices(checked, lambda one: one.labelled.dimension)
    dimension = max((one.name for one in by_dimension), key="task".__eq__)
    main = [one for one in checked if one.labelled.dimension == dimension]
    judged = [
        (confidence, one.labelled.passed)
        for one in main
        if (confidence := _confidence(one, judge, rubric)) is not None
    ]
    return JudgeCheck(
        **vars(_against(main, [one.predicted for one in main])),
        **vars(effort),
        judge=judge,
        rubric=rubric.name,
        labels=labels,
        measures=dimension,
        clusters=len({one.labelled.cluster for one in main}),
        calibration_error=calibration_error([p for p, _ in judged], [y for _, y in judged]),
        calibration_n=len(judged),
        calibration_reason=None if judged else "No answer was decided by a judge's probability.",
        always_pass=_against(main, [True] * len(main)),
        rules_alone=_rules_alone(main),
        escalated=sum(one.grade.escalated for one in main),
        by_card=_slices(main, lambda one: one.labelled.item.card.id),
        by_kind=_slices(main, lambda one: one.labelled.kind or "unstated"),
        by_dimension=by_dimension,
        mistakes=[_mistake(one) for one in main if one.predicted is (not one.labelled.passed)],
        errors=causes([one.grade.error for one in checked]),
    )


def check_verdicts(
    heard: Sequence[tuple[Claim, Verdict]],
    threshold: float,
    judge: str,
    rubric: Rubric,
    labels: LabelSource,
    effort: Effort,
) -> JudgeCheck:
    stated, clusters = [c.stated for c, _ in heard], [c.cluster for c, _ in heard]
    said = [None if v.probability is None else v.probability >= threshold for _, v in heard]
    given = [(v.probability, c.stated) for c, v in heard if v.probability is not None]
    return JudgeCheck(
        **vars(accuracy(said, stated, clusters)),
        **vars(effort),
        judge=judge,
        rubric=rubric.name,
        labels=labels,
        measures="claims",
        clusters=len(set(clusters)),
        calibration_error=calibration_error([p for p, _ in given], [y for _, y in given]),
        calibration_n=len(given),
        calibration_reason=None if given else "The judge gave no verdict.",
        always_pass=accuracy([True] * len(heard), stated, clusters),
        threshold=threshold,
        escalated=sum(verdict.escalated for _, verdict in heard),
        mistakes=[
            Mistake(c.id, "", "", "claim", c.answer, outcome(c.stated), [verdict_on(c.claim, v)])
            for (c, v), yes in zip(heard, said, strict=True)
            if yes is (not c.stated)
        ],
        errors=causes([verdict.error for _, verdict in heard]),
    )


def outcome(passed: bool | None) -> str:
    return "ungraded" if passed is None else "pass" if passed else "fail"


def causes(errors: Sequence[str | None]) -> list[str]:
    return list(dict.fromkeys(filter(None, errors)))


def verdict_on(claim: str, verdict: Verdict) -> str:
    said = verdict.error if verdict.probability is None else f"P(yes) {verdict.probability:.2f}"
    return f'"{claim}": {said} {verdict.reason}'.strip()


def evidence(grade: Grade, dimensions: Sequence[Dimension] = ("task",)) -> list[str]:
    """The checks that failed; or, for an answer that passed, those that earned it the pass."""
    if grade.outcome == "ungraded":
        return [grade.error or "ungraded"]
    checks = [check for check in grade.checks if check.dimension in dimensions]
    failed = [check for check in checks if not check.passed]
    earned = [c for c in checks if c.source == "judge" or not c.veto or c.id in CHOICE_CHECKS]
    return list(map(_line, failed or earned))


def _line(check: CheckResult) -> str:
    said = f"{check.id} ({check.source}) {'passed' if check.passed else 'failed'}"
    return f"{said}: {check.evidence}" if check.evidence else said


def _against(checked: Sequence[Checked], predicted: Sequence[bool | None]) -> Accuracy:
    labelled = [one.labelled for one in checked]
    return accuracy(predicted, [one.passed for one in labelled], [one.cluster for one in labelled])


def _rules_alone(checked: Sequence[Checked]) -> Accuracy:
    return _against(checked, [one.labelled.predicted(one.by_rules) for one in checked])


def _slices(checked: Sequence[Checked], name_of: Callable[[Checked], str]) -> list[Slice]:
    parts = defaultdict(list)
    for one in checked:
        parts[name_of(one)].append(one)
    return [
        Slice(
            **vars(_against(part, [one.predicted for one in part])),
            name=name,
            rules_alone=_rules_alone(part),
        )
        for name, part in sorted(parts.items())
    ]


def _confidence(one: Checked, judge: str, rubric: Rubric) -> float | None:
    """The chance that the answer passes its weakest judge check. None if the judge had no say."""
    checks = [check for check in one.grade.checks if check.dimension == one.labelled.dimension]
    if one.predicted is None or any(c.source == "rule" and not c.passed for c in checks):
        return None
    chances = []
    for check in checks:
        if check.source == "judge" and check.value is not None:
            asked = rubric.check(check_name(check.id), one.labelled.item.card.id)
            yes = recentred(check.value, asked.threshold(judge))
            # Some checks pass on a yes and others on a no.
            chances.append(max(yes, 1 - yes) if check.passed else min(yes, 1 - yes))
    return min(chances, default=None)


def _mistake(one: Checked) -> Mistake:
    labelled, item = one.labelled, one.labelled.item
    return Mistake(
        case=item.case.id,
        card=item.card.id,
        model=labelled.model,
        kind=labelled.kind,
        answer=item.answer.answer,
        label=outcome(labelled.passed),
        evidence=evidence(one.grade, (labelled.dimension,)),
    )
