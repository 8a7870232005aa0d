"""The search for a rubric that agrees better with labels, one small change at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from memobench.analysis.trial import Trial
from memobench.grading.rubric import Rubric
from memobench.progress import SILENT, Progress
from memobench.stats.agreement import cohen_kappa
from memobench.stats.gain import plateau_middle, sign_score

# Close together near 0 and 1, where a small judge puts most of its probabilities.
_LOW = (0.001, 0.002, 0.003, 0.005, 0.007, 0.01, 0.015, 0.02, 0.03, 0.05, 0.07, 0.1, 0.15, 0.2)
THRESHOLDS = (*_LOW, *(n / 20 for n in range(5, 16)), *(round(1 - p, 3) for p in reversed(_LOW)))
# A change is kept when its gain is this many standard errors: one-sided 5%.
_REAL = 1.645
# The fewest cases on which a gain can reach that.
_MIN_CASES = 3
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
    trial: Trial
    changes: list[Change] = field(default_factory=list)
    progress: Progress = SILENT

    def fit_thresholds(self) -> None:
        """The surest gain is taken first, as checks can make up for each other's mistakes."""
        waiting = [name for name in self.trial.rubric.checks if name in self._suspects()]
        while waiting:
            best = {name: _best_threshold(self.trial, name) for name in waiting}
            name = max(best, key=lambda name: self._score(best[name]))
            if not self._keep(best[name], name, "threshold"):
                return
            waiting.remove(name)

    def wordings(self) -> dict[str, tuple[str, ...]]:
        """The alternatives of the checks that have a part in enough mistakes for a real gain."""
        checks = self.trial.rubric.checks
        return {name: checks[name].alternatives for name in checks if name in self._suspects()}

    def fit_wordings(self, wordings: dict[str, tuple[str, ...]]) -> None:
        """Each wording competes at its own best threshold."""
        for name, others in wordings.items():
            fitted = []
            for wording in others:
                worded = self.trial.under(self.trial.rubric.with_wording(name, wording))
                fitted.append(_best_threshold(worded, name))
                self.progress.advance()
            if fitted:
                self._keep(max(fitted, key=self._score), name, "wording")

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

    def _suspects(self) -> set[str]:
        trial = self.trial
        return {
            name
            for name, indices in trial.heard.items()
            if len({trial.clusters[n] for n in indices if not trial.right[n]}) >= _MIN_CASES
        }

    def _gains(self, other: Trial) -> list[int]:
        return [new - old for old, new in zip(self.trial.right, other.right, strict=True)]

    def _score(self, other: Trial) -> float:
        """Kappa must rise too: where most labels are fails, failing everything fixes mistakes."""
        if _kappa(other) <= _kappa(self.trial):
            return 0.0
        return sign_score(self._gains(other), other.clusters)

    def _keep(self, other: Trial, name: str, what: str, card: str | None = None) -> bool:
        if self._score(other) < _REAL:
            return False
        gains = self._gains(other)
        for part in (what, "threshold") if what == "wording" else (what,):
            before, after = (_value(trial, name, part, card) for trial in (self.trial, other))
            counts = (gains.count(1), gains.count(-1)) if part == what else (None, None)
            if before != after:
                self.changes.append(Change(name, part, before, after, *counts, card))
        self.trial = other
        return True


def _best_threshold(trial: Trial, name: str) -> Trial:
    heard = trial.part(trial.heard.get(name, []))
    errors = [len(heard.at_threshold(name, value).mistakes) for value in THRESHOLDS]
    middle = plateau_middle(errors, slack=len(heard.answers) // _LABELS_A_SLIP)
    return trial.at_threshold(name, THRESHOLDS[middle])


def _kappa(trial: Trial) -> float:
    kappa = cohen_kappa(trial.predicted, [one.passed for one in trial.answers])
    return 0.0 if kappa is None else kappa


def _cases_right(trial: Trial) -> int:
    return len({c for c, right in zip(trial.clusters, trial.right, strict=True) if right})


def _value(trial: Trial, name: str, what: str, card: str | None) -> Value:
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
