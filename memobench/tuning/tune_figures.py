"""Two rubrics side by side on the same labels, and what tuning comes to."""

from dataclasses import dataclass
from typing import Literal

from memobench.judges.settings import Example
from memobench.stats.accuracy import Accuracy
from memobench.stats.bootstrap import kappa_gain_interval
from memobench.stats.gain import sign_score
from memobench.tuning.disagreements import CaseDisagreements, CheckDisagreements, MustDisagreements
from memobench.tuning.fitting import Change
from memobench.tuning.graded_labels import GradedLabels

Finding = Literal["better", "worse", "no real gain", "unmeasured"]

# A percentile interval is too narrow when few cases moved, so their signs must agree with it.
_SURE = 1.96


@dataclass(frozen=True)
class Shift:
    """`gain` is kappa after minus kappa before. `reason` says why it or its interval is None."""

    labels: int
    cases: int
    before: Accuracy
    after: Accuracy
    fixed: int
    broke: int
    gain: float | None
    interval: tuple[float, float] | None
    finding: Finding
    reason: str | None


@dataclass(frozen=True)
class Tuning:
    judge: str
    rubric: str
    labels: str
    rater_types: tuple[str, ...]
    left_out: dict[str, int]
    changes: list[Change]
    # On the labels that chose the changes, which flatters them.
    fitted: Shift
    held_out: Shift
    held_out_by: str
    # What still disagrees among the labels fitted on. Held-out mistakes stay unseen.
    checks: list[CheckDisagreements]
    cases: list[CaseDisagreements]
    # Questions that the judge was really asked, the rest having been cached.
    questions: int
    # None if nothing changed and no file was asked for.
    output: str | None
    diff: str
    musts: list[MustDisagreements]
    # The disagreements that a chat or hosted judge can be shown, and the judge file that has them.
    examples: list[Example]
    judge_output: str | None
    # That judge beside the one tuned, on held-out labels. None if it was made from another judge.
    with_examples: Shift | None

    @property
    def ungraded(self) -> int:
        shifts = (self.fitted, self.with_examples or self.held_out)
        return sum(max(shift.before.ungraded, shift.after.ungraded) for shift in shifts)


def shift(before: GradedLabels, after: GradedLabels) -> Shift:
    """The gain is over the answers that both rubrics graded."""
    pairs = enumerate(zip(before.predicted, after.predicted, strict=True))
    both = [index for index, pair in pairs if None not in pair]
    old, new = before.part(both), after.part(both)
    gains = [now - then for then, now in zip(old.right, new.right, strict=True)]
    kappas = old.agreement().kappa, new.agreement().kappa
    gain = None if kappas[0] is None or kappas[1] is None else kappas[1] - kappas[0]
    said = [[bool(word) for word in trial.predicted] for trial in (old, new)]
    labels = [one.passed for one in old.answers]
    interval = kappa_gain_interval(said[0], said[1], labels, old.clusters)
    reason = None
    if gain is None or interval is None or len(set(labels)) < 2:
        gain = interval = None
        reason = "it takes graded labels on two cases or more, with passes and fails among them"
    return Shift(
        labels=len(before.answers),
        cases=len({one.item.case.id for one in before.answers}),
        before=before.agreement(),
        after=after.agreement(),
        fixed=gains.count(1),
        broke=gains.count(-1),
        gain=gain,
        interval=interval,
        finding=_finding(interval, sign_score(gains, old.clusters)),
        reason=reason,
    )


def _finding(interval: tuple[float, float] | None, signs: float) -> Finding:
    if interval is None:
        return "unmeasured"
    if interval[0] > 0 and signs >= _SURE:
        return "better"
    return "worse" if interval[1] < 0 and signs <= -_SURE else "no real gain"
