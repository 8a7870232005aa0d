"""Several judges' grades of the same answers."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations

from memobench.grading.grader import Item
from memobench.packs.cases import DIMENSIONS, Dimension
from memobench.results.labelled import Labelled
from memobench.stats.accuracy import Accuracy, accuracy, share
from memobench.store.records import Grade
from memobench.trust.agreement_figures import RaterAgreement, rater_agreement
from memobench.trust.judge_check_figures import Effort, LabelSource, causes, evidence, outcome

_SIGNIFICANCE = 0.05


@dataclass(frozen=True)
class Entry:
    """An answer to compare judges on, with its task label if it has one."""

    item: Item
    model: str
    label: bool | None = None
    # By judge.
    grades: dict[str, Grade] = field(default_factory=dict)

    @property
    def cluster(self) -> str:
        return Labelled(self.item, True).cluster


@dataclass(frozen=True, kw_only=True)
class JudgeRow(Effort):
    """`pass_rate` is over the answers that every judge graded."""

    judge: str
    graded: int
    ungraded: int
    pass_rate: float | None
    against_labels: Accuracy | None
    errors: list[str]
    # The answers that a cascade put to its second judge.
    escalated: int = 0
    # Against labels, with thresholds that are cross-validated on them in place of the rubric's.
    refitted: Accuracy | None = None


@dataclass(frozen=True)
class Leniency:
    judges: tuple[str, str]
    # How many answers each passed and the other failed.
    passed_alone: tuple[int, int]
    more_lenient: str | None
    # A two-sided sign test over cases, as answers to one case are not independent.
    p_value: float
    clear: bool


@dataclass(frozen=True)
class ModelRow:
    """By judge. Models with equal pass rates share a rank."""

    model: str
    n: int
    pass_rates: dict[str, float]
    ranks: dict[str, int]


@dataclass(frozen=True)
class Ruling:
    judge: str
    outcome: str
    evidence: list[str]


@dataclass(frozen=True)
class Disagreement:
    case: str
    card: str
    model: str
    memo: str
    answer: str
    label: str | None
    rulings: list[Ruling]


@dataclass(frozen=True, kw_only=True)
class JudgeComparison(RaterAgreement):
    """The figures of `RaterAgreement` are on pass or fail, over answers that every judge graded."""

    rubric: str
    source: LabelSource
    # Answers that some judge left ungraded.
    ungraded: int
    judges: list[JudgeRow]
    # Judges share the rules, so the answers that rules settle flatter their agreement.
    where_asked: RaterAgreement
    by_dimension: dict[str, RaterAgreement]
    by_card: dict[str, RaterAgreement]
    leniency: list[Leniency]
    ranking: list[ModelRow]
    # None with fewer than two models.
    ranking_changes: bool | None
    # Pairs of models that two judges put in opposite orders.
    reversals: list[tuple[str, str]]
    disagreements: list[Disagreement]
    # What favours one judge in every figure but `refitted`.
    unequal: list[str] = field(default_factory=list)


def compare_grades(
    entries: Sequence[Entry], efforts: Mapping[str, Effort], rubric: str, source: LabelSource
) -> JudgeComparison:
    judges = list(efforts)
    graded = [e for e in entries if all(g.outcome != "ungraded" for g in e.grades.values())]

    def among(part: Sequence[Entry], says: Callable[[Grade], bool] = _passed) -> RaterAgreement:
        return rater_agreement([{j: says(e.grades[j]) for j in judges} for e in part], judges)

    ranking = _ranking(graded, judges)
    changes = any(len(set(row.ranks.values())) > 1 for row in ranking)
    cards = _grouped(graded, lambda entry: entry.item.card.id)
    return JudgeComparison(
        **vars(among(graded)),
        rubric=rubric,
        source=source,
        ungraded=len(entries) - len(graded),
        judges=[_row(judge, effort, entries, graded) for judge, effort in efforts.items()],
        where_asked=among([entry for entry in graded if _was_asked(entry)]),
        by_dimension={name: among(graded, partial(_in_full, name)) for name in DIMENSIONS},
        by_card={card: among(part) for card, part in cards.items()},
        leniency=[_leniency(a, b, graded) for a, b in combinations(judges, 2)],
        ranking=ranking,
        ranking_changes=changes if len(ranking) > 1 else None,
        reversals=[(a.model, b.model) for a, b in combinations(ranking, 2) if _reversed(a, b)],
        disagreements=[
            _disagreement(entry)
            for entry in graded
            if len({grade.outcome for grade in entry.grades.values()}) > 1
        ],
    )


def _passed(grade: Grade) -> bool:
    return grade.outcome == "pass"


def _in_full(dimension: Dimension, grade: Grade) -> bool:
    return bool(getattr(grade, dimension) == 1)


def _was_asked(entry: Entry) -> bool:
    checks = (check for grade in entry.grades.values() for check in grade.checks)
    return any(check.source == "judge" and check.dimension == "task" for check in checks)


def _grouped(entries: Sequence[Entry], name_of: Callable[[Entry], str]) -> dict[str, list[Entry]]:
    parts = defaultdict(list)
    for entry in entries:
        parts[name_of(entry)].append(entry)
    return dict(sorted(parts.items()))


def _row(judge: str, effort: Effort, entries: Sequence[Entry], graded: Sequence[Entry]) -> JudgeRow:
    grades = [entry.grades[judge] for entry in entries]
    ungraded = sum(grade.outcome == "ungraded" for grade in grades)
    labelled = [entry for entry in graded if entry.label is not None]
    against = accuracy(
        [_in_full("task", entry.grades[judge]) for entry in labelled],
        [bool(entry.label) for entry in labelled],
        [entry.cluster for entry in labelled],
    )
    return JudgeRow(
        **vars(effort),
        judge=judge,
        graded=len(grades) - ungraded,
        ungraded=ungraded,
        pass_rate=share(sum(_passed(entry.grades[judge]) for entry in graded), len(graded)),
        against_labels=against if labelled else None,
        errors=causes([grade.error for grade in grades]),
        escalated=sum(grade.escalated for grade in grades),
    )


def _leniency(a: str, b: str, entries: Sequence[Entry]) -> Leniency:
    from scipy.special import bdtr

    leads = [_passed(entry.grades[a]) - _passed(entry.grades[b]) for entry in entries]
    by_case: Counter[str] = Counter()
    for entry, lead in zip(entries, leads, strict=True):
        by_case[entry.cluster] += lead
    ahead, behind = len(+by_case), len(-by_case)
    p_value = min(1.0, 2 * float(bdtr(min(ahead, behind), ahead + behind, 0.5)))
    total = sum(leads)
    return Leniency(
        judges=(a, b),
        passed_alone=(leads.count(1), leads.count(-1)),
        more_lenient=a if total > 0 else b if total < 0 else None,
        p_value=p_value,
        clear=p_value < _SIGNIFICANCE and total * (ahead - behind) > 0,
    )


def _ranking(entries: Sequence[Entry], judges: Sequence[str]) -> list[ModelRow]:
    models = _grouped([entry for entry in entries if entry.model], lambda entry: entry.model)
    rates = {
        model: {j: sum(_passed(entry.grades[j]) for entry in own) / len(own) for j in judges}
        for model, own in models.items()
    }
    rows = [
        ModelRow(
            model,
            len(models[model]),
            own,
            {j: 1 + sum(other[j] > own[j] for other in rates.values()) for j in judges},
        )
        for model, own in rates.items()
    ]
    return sorted(rows, key=lambda row: list(row.ranks.values()))


def _reversed(a: ModelRow, b: ModelRow) -> bool:
    gaps = [a.ranks[judge] - b.ranks[judge] for judge in a.ranks]
    return min(gaps) < 0 < max(gaps)


def _disagreement(entry: Entry) -> Disagreement:
    on_task = len({_in_full("task", grade) for grade in entry.grades.values()}) > 1
    dimensions = DIMENSIONS[:1] if on_task else DIMENSIONS[1:]
    return Disagreement(
        case=entry.item.case.id,
        card=entry.item.card.id,
        model=entry.model,
        memo=entry.item.case.memo,
        answer=entry.item.answer.answer,
        label=None if entry.label is None else outcome(entry.label),
        rulings=[Ruling(j, g.outcome, evidence(g, dimensions)) for j, g in entry.grades.items()],
    )
