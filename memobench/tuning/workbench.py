"""Trying changes to a rubric by hand, against dev labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from pydantic import Field, model_validator

from memobench.errors import InputError
from memobench.files.shipped import available
from memobench.files.validation import Frozen
from memobench.grading.rubric import Rubric
from memobench.labelling.holdout import divide
from memobench.results.labelled import LabelledSet
from memobench.running.run_grader import Grader
from memobench.store.folder import slug
from memobench.tuning.disagreements import CheckDisagreements, by_check
from memobench.tuning.graded_labels import GradedLabels
from memobench.tuning.regrading import Regrader
from memobench.tuning.rubric_files import RubricFile
from memobench.tuning.tune_figures import Shift, shift


class Edit(Frozen):
    """What to change in one check; with `card`, on that card alone."""

    check: str
    card: str | None = None
    threshold: float | None = Field(default=None, ge=0, le=1)
    enabled: bool | None = None
    settings: dict[str, bool | int | float] = {}
    wording: str | None = None

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if self.card and self.wording is not None:
            raise ValueError("a wording is changed for every card, so give no card with it")
        return self


@dataclass(frozen=True)
class Flip:
    """An answer whose grade changes. `after` is None while the judge has yet to be asked."""

    case: str
    card: str
    memo: str
    answer: str
    dimension: str
    label: bool
    before: bool | None
    after: bool | None
    # The checks that fail on whichever side is the fail.
    evidence: list[str]


@dataclass(frozen=True)
class Preview:
    rubric: Rubric
    agreement: Shift
    flips: list[Flip]
    checks: list[CheckDisagreements]
    # Questions that the judge has yet to be asked. `ask=True` puts them.
    unasked: int


@dataclass(frozen=True)
class Saved:
    path: Path
    diff: str


class Workbench:
    """Making one, `held_out` and `ask=True` may call the judge. All else may run on any thread.

    `rubric` is the name or file that `grader` was given. Edits are always to that rubric, so the
    workbench keeps nothing between calls.
    """

    def __init__(
        self, grader: Grader, labelled: LabelledSet, rubric: str | Path | None = None
    ) -> None:
        self._source = RubricFile(rubric)
        self._regrader = Regrader(grader)
        self.division = divide(labelled.answers, labelled.name)
        self.rubric, self.judge = grader.rubric, grader.settings.name
        self._trial = GradedLabels.of(
            self.division.fit, self.rubric, self.judge, self._regrader.grade
        )

    def edited(self, edits: Sequence[Edit]) -> Rubric:
        return edited(self.rubric, self.judge, edits)

    def preview(self, edits: Sequence[Edit] = (), ask: bool = False) -> Preview:
        """What the edits do to the labels that may be fitted on."""
        rubric, before, unasked = self.edited(edits), self._trial, 0
        items = [one.item for one in before.answers]
        anchored = any(item.case.anchors for item in items)
        if not anchored and all(map(_only_threshold, edits)):
            after = before
            for edit in edits:
                after = after.at_threshold(edit.check, edit.threshold or 0.0, edit.card)
        elif ask:
            after = before.under(rubric)
        else:
            grades, unasked = self._regrader.recall(items, rubric)
            after = GradedLabels(before.answers, rubric, grades, self.judge, before.grade)
        moved = (n for n, said in enumerate(after.predicted) if said != before.predicted[n])
        flips = [_flip(before, after, index) for index in moved]
        return Preview(rubric, shift(before, after), flips, by_check(after), unasked)

    def held_out(self, edits: Sequence[Edit]) -> Shift:
        """For when the editing is done: labels that steer the edits are no longer held out."""
        before = GradedLabels.of(
            self.division.held_out, self.rubric, self.judge, self._regrader.grade
        )
        return shift(before, before.under(self.edited(edits)))

    def save(self, edits: Sequence[Edit], name: str | None = None) -> Saved:
        return save_edited(self._source, self.edited(edits), name)


def edited(rubric: Rubric, judge: str, edits: Sequence[Edit]) -> Rubric:
    for edit in edits:
        check = rubric.check(edit.check)
        if check.source == "rule" and (edit.threshold, edit.wording) != (None, None):
            raise InputError(f"{edit.check} is a rule, and has no threshold or wording.")
        if edit.wording is not None:
            rubric = rubric.with_wording(edit.check, edit.wording)
        if edit.threshold is not None:
            rubric = rubric.with_threshold(edit.check, judge, edit.threshold, edit.card)
        if edit.enabled is not None:
            rubric = rubric.with_enabled(edit.check, edit.enabled, edit.card)
        for setting, value in edit.settings.items():
            if kind := _unmet(setting, check.settings.get(setting), value):
                raise InputError(f"{edit.check}: {setting} must be {kind}, not {value}.")
            rubric = rubric.with_setting(edit.check, setting, value, edit.card)
    return rubric


def save_edited(source: RubricFile, rubric: Rubric, name: str | None = None) -> Saved:
    """As a new file in the working folder's rubrics/. The name cannot lead elsewhere."""
    if name and name != slug(name):
        raise InputError(f"{name[:60]!r} is no name for a rubric. Use a-z, 0-9 and hyphens.")
    if name in available("rubrics"):
        raise InputError(f"A rubric is already named {name!r}. Choose another name.")
    path = Path("rubrics", f"{name}.yaml") if name else source.free_path()
    return Saved(path, source.save(rubric, path))


def _unmet(setting: str, before: float | None, value: float) -> str | None:
    """What the setting must be, if `value` is not that."""
    if setting.endswith("share"):
        return None if 0 <= value <= 1 else "from 0 to 1"
    if isinstance(before, bool):
        return None if isinstance(value, bool) else "true or false"
    if isinstance(before, int):
        return None if value >= 0 and value % 1 == 0 else "a whole number, 0 or more"
    return None


def _only_threshold(edit: Edit) -> bool:
    others = edit.enabled is not None or edit.wording is not None or edit.settings
    return edit.threshold is not None and not others


def _flip(before: GradedLabels, after: GradedLabels, index: int) -> Flip:
    one = before.answers[index]
    failing = (after if after.predicted[index] is False else before).grades[index]
    faults = (r for r in failing.checks if r.passed is False and r.dimension == one.dimension)
    return Flip(
        case=one.item.case.id,
        card=one.item.card.id,
        memo=one.item.case.memo,
        answer=one.item.answer.answer,
        dimension=one.dimension,
        label=one.passed,
        before=before.predicted[index],
        after=after.predicted[index],
        evidence=[f"{result.id}: {result.evidence}" for result in faults],
    )
