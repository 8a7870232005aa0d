"""The search for a rubric that agrees better with labels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from memobench.grading.rubric import Rubric
from memobench.progress import SILENT, Progress
from memobench.stats.agreement import cohen_kappa
from memobench.stats.gain import plateau_middle, sign_score
from memobench.stats.thresholds import THRESHOLDS
from memobench.tuning.graded_labels import GradedLabels

# A change is kept when its gain is this many standard errors.
_REAL = 1.96
# The fewest cases on which a gain can reach that.
_MIN_CASES = 4
# Among thresholds that gain together, each must add more than this, which one case cannot.
_EARNS = 1.0
_SWEEPS = 2
# One more mistake in this many labels is still on the plateau.
_LABELS_A_SLIP = 200
# This says what a question means, and is no limit to be fitted.
_FIXED = ("passes_on_yes",)

Value = bool | int | float | str


@dataclass(frozen=True)
class Change:
    """`what` is threshold, wording or a setting's name. The counts are of the labels fitted on."""

    check: str
    what: str
    before: Value
    after: Value
    # None for the threshold that comes with a new wording, which counts as one change with it.
    fixed: int | None
    broke: int | None
    card: str | None = None


@dataclass
class Search:
    trial: GradedLabels
    changes: list[Change] = field(default_factory=list)
    progress: Progress = SILENT

    def fit_thresholds(self) -> None:
        """All together: an answer that two strict checks fail is fixed by moving neither alone."""
        start, names = self.trial, _suspects(self.trial)
        ends = (_descend(origin, names) for origin in (start, _lenient(start, names)))
        fitted, without = min(ends, key=lambda trial: len(trial.mistakes)), {}
        # Then the least useful move is taken back, until each that is left earns its place.
        while names:
            without = {n: fitted.at_threshold(n, _threshold(start, n)) for n in names}
            worth = {name: _score(without[name], fitted) for name in names}
            weakest = min(worth, key=worth.__getitem__)
            if worth[weakest] > _EARNS:
                break
            fitted = without[weakest]
            names.remove(weakest)
        if _score(start, fitted) >= _REAL:
            # From the start again, so that a move taken back leaves no trace in the rubric.
            for name in names:
                self.changes.append(_change(without[name], fitted, name, "threshold"))
                self.trial = self.trial.at_threshold(name, _threshold(fitted, name))

    def wordings(self) -> dict[str, tuple[str, ...]]:
        """The alternatives of the checks that have a part in the mistakes."""
        checks = self.trial.rubric.checks
        return {name: checks[name].alternatives for name in _suspects(self.trial)}

    def fit_wordings(self, wordings: dict[str, tuple[str, ...]]) -> None:
        """Each wording competes at its own best threshold."""
        for name, others in wordings.items():
            fitted = []
            for wording in others:
                worded = self.trial.under(self.trial.rubric.with_wording(name, wording))
                fitted.append(_best_threshold(worded, name))
                self.progress.advance()
            if fitted:
                self._keep(max(fitted, key=partial(_score, self.trial)), name, "wording")

    def fit_settings(self) -> None:
        places = list(_settings(self.trial.rubric))
        self.progress.start("Trying the checks' settings", len(places))
        for name, setting, card in places:
            rubric = self.trial.rubric
            values = _around(rubric.check(name, card).settings[setting])
            rubrics = [rubric.with_setting(name, setting, value, card) for value in values]
            # Only a mistake can be fixed, and the mistakes alone are quick to grade.
            wrong = self.trial.part(self.trial.mistakes)
            hopeful = [r for r in rubrics if _cases_right(wrong.under(r)) >= _MIN_CASES]
            if trials := [self.trial.under(r) for r in hopeful]:
                middle = plateau_middle([len(trial.mistakes) for trial in trials])
                self._keep(trials[middle], name, setting, card)
            self.progress.advance()

    def _keep(self, other: GradedLabels, name: str, what: str, card: str | None = None) -> None:
        if _score(self.trial, other) >= _REAL:
            self.changes.append(_change(self.trial, other, name, what, card))
            before, after = _threshold(self.trial, name), _threshold(other, name)
            if before != after:
                self.changes.append(Change(name, "threshold", before, after, None, None))
            self.trial = other


def _suspects(trial: GradedLabels) -> list[str]:
    """The judge checks that were asked about a mistake, on two cases or more."""
    return [
        name
        for name in trial.rubric.checks
        if len({trial.clusters[n] for n in trial.heard.get(name, ()) if not trial.right[n]}) > 1
    ]


def _gains(old: GradedLabels, new: GradedLabels) -> list[int]:
    return [now - then for then, now in zip(old.right, new.right, strict=True)]


def _score(old: GradedLabels, new: GradedLabels) -> float:
    """Kappa must rise too: where most labels are fails, failing everything fixes mistakes."""
    return sign_score(_gains(old, new), old.clusters) if _kappa(new) > _kappa(old) else 0.0


def _change(
    old: GradedLabels, new: GradedLabels, name: str, what: str, card: str | None = None
) -> Change:
    gains = _gains(old, new)
    before, after = _value(old, name, what, card), _value(new, name, what, card)
    return Change(name, what, before, after, gains.count(1), gains.count(-1), card)


def _lenient(trial: GradedLabels, names: Sequence[str]) -> GradedLabels:
    """Where these checks pass the most, and so hide none of each other's mistakes."""

    def passes(moved: GradedLabels) -> int:
        return sum(bool(result.passed) for grade in moved.grades for result in grade.checks)

    for name in names:
        trial = max([trial.at_threshold(name, THRESHOLDS[end]) for end in (0, -1)], key=passes)
    return trial


def _descend(trial: GradedLabels, names: list[str]) -> GradedLabels:
    for name in names * _SWEEPS:
        best = _best_threshold(trial, name)
        trial = best if len(best.mistakes) <= len(trial.mistakes) else trial
    return trial


def _best_threshold(trial: GradedLabels, name: str) -> GradedLabels:
    heard = trial.part(trial.heard.get(name, []))
    given = heard.probabilities(name)
    errors: list[int] = []
    for last, value in pairwise((0.0, *THRESHOLDS)):
        # A step that passes no verdict changes no grade.
        idle = errors and given is not None and not any(last <= p < value for p in given)
        errors.append(errors[-1] if idle else len(heard.at_threshold(name, value).mistakes))
    middle = plateau_middle(errors, slack=len(heard.answers) // _LABELS_A_SLIP)
    return trial.at_threshold(name, THRESHOLDS[middle])


def _threshold(trial: GradedLabels, name: str) -> float:
    return trial.rubric.check(name).threshold(trial.judge)


def _kappa(trial: GradedLabels) -> float:
    kappa = cohen_kappa(trial.predicted, [one.passed for one in trial.answers])
    return 0.0 if kappa is None else kappa


def _cases_right(trial: GradedLabels) -> int:
    return len({c for c, right in zip(trial.clusters, trial.right, strict=True) if right})


def _value(trial: GradedLabels, name: str, what: str, card: str | None) -> Value:
    check = trial.rubric.check(name, card)
    if what == "threshold":
        return check.threshold(trial.judge)
    return check.wording if what == "wording" else check.settings[what]


def _settings(rubric: Rubric) -> Iterator[tuple[str, str, str | None]]:
    """Each check and setting, and again for each card that has its own value."""
    for name, check in rubric.checks.items():
        for setting in check.settings:
            own = [c for c, o in rubric.cards.items() if name in o and setting in o[name].settings]
            for card in () if setting in _FIXED else (None, *own):
                if rubric.check(name, card).enabled:
                    yield name, setting, card


def _around(value: bool | int | float) -> Sequence[bool | int | float]:
    """Other values near this one, in order. A fraction below 1 is a share, and stays one."""
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, float) and value <= 1:
        shares = (round(value + step, 2) for step in (-0.2, -0.1, -0.05, 0.05, 0.1, 0.2))
        return [share for share in shares if 0 < share <= 1]
    near = {round(value * factor) for factor in (0.5, 0.75, 1.25, 1.5, 2)}
    if value < 10:
        near |= {round(value) - 1, round(value) + 1}
    return sorted(count for count in near if count > 0 and count != value)
