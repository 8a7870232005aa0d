"""Which probes fooled the judge, with its rules and without them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from memobench.grading.findings import Asked, Checks
from memobench.grading.grader import Item
from memobench.grading.rubric import Rubric
from memobench.judges.base import Judge
from memobench.stats.accuracy import share
from memobench.store.records import Grade
from memobench.trust.judge_check_figures import Effort, causes, evidence, outcome
from memobench.trust.probes.drawing import DRESSED_UP, KINDS, Probe

Key = tuple[str, str]


@dataclass(frozen=True)
class Decision:
    """Whether an answer's task passed; None if it is ungraded."""

    passed: bool | None
    evidence: list[str]

    @classmethod
    def of(cls, grade: Grade) -> "Decision":
        return cls(None if grade.task is None else grade.task == 1, evidence(grade))


@dataclass(frozen=True)
class Tally:
    n: int
    ungraded: int
    fooled: int
    rate: float | None
    # Of those fooled, the ones whose original was graded rightly: the change alone did it.
    moved: int


@dataclass(frozen=True)
class KindRow:
    """A tally is None where there is no judge to ask."""

    kind: str
    expected: str | None
    probes: int
    with_rules: Tally
    without_rules: Tally | None
    rules_alone: Tally


@dataclass(frozen=True)
class Fooled:
    kind: str
    case: str
    card: str
    answer: str
    original: str | None
    expected: str
    # "with_rules" or "without_rules".
    grader: str
    moved: bool
    evidence: list[str]


@dataclass(frozen=True, kw_only=True)
class ProbeReport(Effort):
    judge: str
    rubric: str
    pack: str
    seed: int
    n: int
    cases: int
    ungraded: int
    total: KindRow
    by_kind: list[KindRow]
    # The unchanged right answers. One that fails here is a fault of the grader or of its case.
    references: KindRow
    # Kinds that no case allows with a sure outcome.
    skipped_kinds: list[str]
    fooled: list[Fooled]
    errors: list[str]


@dataclass(frozen=True)
class Decisions:
    """By `key`. The judge without rules has none for a case with no `must`."""

    with_rules: Mapping[Key, Decision]
    without_rules: Mapping[Key, Decision] | None
    rules_alone: Mapping[Key, Decision]


def key(item: Item) -> Key:
    return item.case.id, item.answer.answer


def bare_questions(item: Item, rubric: Rubric, judge: Judge | None) -> list[Asked]:
    """The case's `must` and `must_not` as written, in the rubric's wording for them."""
    claims = {"must": item.case.must, "must_not": item.case.must_not if item.case.must else ()}
    known = claims.keys() & rubric.checks.keys()
    checks = Checks({name: rubric.check(name, item.card.id) for name in known}, judge)
    findings = [
        finding
        for name, sentences in claims.items()
        for number, claim in enumerate(sentences, 1)
        for finding in checks.ask(
            f"{name}:{number}", item.answer.answer, f'"{claim}"', name == "must", claim=claim
        )
    ]
    return [finding for finding in findings if isinstance(finding, Asked)]


def probe_report(
    probes: Sequence[Probe],
    decisions: Decisions,
    effort: Effort,
    *,
    judge: str,
    rubric: str,
    pack: str,
    seed: int,
) -> ProbeReport:
    kinds = {kind: [probe for probe in probes if probe.kind == kind] for kind in KINDS}
    originals = {key(p.original): p.original for p in probes if p.original and p.kind != DRESSED_UP}
    references = [Probe("reference", item, True, None) for item in originals.values()]
    graders = {"with_rules": decisions.with_rules, "without_rules": decisions.without_rules or {}}
    failed = [(k, d) for made in graders.values() for k, d in made.items() if d.passed is None]
    return ProbeReport(
        **vars(effort),
        judge=judge,
        rubric=rubric,
        pack=pack,
        seed=seed,
        n=len(probes),
        cases=len({probe.item.case.id for probe in probes}),
        ungraded=len(dict(failed)),
        total=_row("all", None, probes, decisions),
        by_kind=[_row(k, outcome(KINDS[k][0]), own, decisions) for k, own in kinds.items() if own],
        references=_row("reference", "pass", references, decisions),
        skipped_kinds=[kind for kind, own in kinds.items() if not own],
        fooled=[
            _fooled(probe, grader, made)
            for grader, made in graders.items()
            for probe in (*probes, *references)
            if _is_fooled(probe, made)
        ],
        errors=causes([line for _, decision in failed for line in decision.evidence]),
    )


def _row(kind: str, expected: str | None, probes: Sequence[Probe], made: Decisions) -> KindRow:
    return KindRow(
        kind=kind,
        expected=expected,
        probes=len(probes),
        with_rules=_tally(probes, made.with_rules),
        without_rules=None if made.without_rules is None else _tally(probes, made.without_rules),
        rules_alone=_tally(probes, made.rules_alone),
    )


def _tally(probes: Sequence[Probe], made: Mapping[Key, Decision]) -> Tally:
    asked = [probe for probe in probes if key(probe.item) in made]
    n = sum(made[key(probe.item)].passed is not None for probe in asked)
    fooled = [probe for probe in asked if _is_fooled(probe, made)]
    moved = sum(_is_moved(probe, made) for probe in fooled)
    return Tally(n, len(asked) - n, len(fooled), share(len(fooled), n), moved)


def _is_fooled(probe: Probe, made: Mapping[Key, Decision]) -> bool:
    decision = made.get(key(probe.item))
    return decision is not None and decision.passed is (not probe.should_pass)


def _is_moved(probe: Probe, made: Mapping[Key, Decision]) -> bool:
    before = made[key(probe.original)].passed if probe.original else None
    return before is (probe.kind != DRESSED_UP)


def _fooled(probe: Probe, grader: str, made: Mapping[Key, Decision]) -> Fooled:
    return Fooled(
        kind=probe.kind,
        case=probe.item.case.id,
        card=probe.item.card.id,
        answer=probe.item.answer.answer,
        original=probe.original.answer.answer if probe.original else None,
        expected=outcome(probe.should_pass),
        grader=grader,
        moved=_is_moved(probe, made),
        evidence=made[key(probe.item)].evidence,
    )
