"""Labelling a run's answers one at a time, blind."""

import getpass
from dataclasses import dataclass
from functools import cached_property

from memobench.errors import InputError
from memobench.files.digests import digest
from memobench.files.validation import Frozen
from memobench.labelling.blind import Blind, blind
from memobench.labelling.doubt import certainty
from memobench.labelling.holdout import may_fit
from memobench.packs.cases import Dimension
from memobench.results.corrected_rate import Corrected
from memobench.results.frames import GradedRun
from memobench.results.saved_labels import corrected_rates, labelled_answers
from memobench.stats.accuracy import Accuracy, accuracy
from memobench.store.folder import RunsFolder
from memobench.store.labels import Label, LabelStore, Opinion, RaterType
from memobench.store.records import Answer, Grade
from memobench.store.run import Run

Key = tuple[str, int]


@dataclass(frozen=True)
class LabelProgress:
    """One rater's labels on one dimension of a run, and what they show of its grades."""

    run: str
    rater: str
    dimension: Dimension
    answers: int
    labelled: int
    random: int
    # Labels on cases that `rubric tune` may fit on.
    for_tuning: int
    agreement: Accuracy | None
    corrected: Corrected | None


class LabelOptions(Frozen):
    dimension: Dimension = "task"
    # Default: the user's login name.
    rater: str | None = None
    rater_type: RaterType = "human"
    random: bool = False
    # Whose doubts order the answers. Default: the grading used last.
    grading: str | None = None


class Labelling:
    """Holds no labels itself, so any number may work on one run at once. The run is only read."""

    def __init__(self, run: Run, folder: RunsFolder, options: LabelOptions) -> None:
        self.run = run
        self.options = options
        self.rater = (options.rater or "").strip() or _login()
        self.store = LabelStore(folder)
        self._folder = folder
        find = run.grading if options.grading else run.find_grading
        self._grading = find(options.grading)

    @cached_property
    def answers(self) -> dict[Key, Answer]:
        """Those that can be labelled, in one random order that is the same at every sitting."""
        given = (answer for answer in self.run.answers() if answer.error is None)
        usable = {
            (a.case, a.repeat): a for a in given if not self.run.pack.by_id[a.case][1].disputed
        }
        if not usable:
            raise InputError(f"Run {self.run.id} has no answers to label. Finish the run first.")
        return {key: usable[key] for key in sorted(usable, key=lambda k: digest([self.run.id, k]))}

    def queue(self) -> list[Blind]:
        """What this rater has left to do, next one first.

        A random draw takes in answers already labelled out of doubt: without them it would hold
        only the easy ones.
        """
        drawing = self.options.random
        done = {(x.case, x.repeat) for x in self.labels() if x.random or not drawing}
        keys = [key for key in self.answers if key not in done]
        if not drawing and self._grading:
            grading, grades = self._grading, self._grades()

            def doubt(key: Key) -> tuple[float, float, int]:
                card = self.run.pack.by_id[key[0]][0].id
                return certainty(grades.get(key), self.options.dimension, card, grading)

            keys.sort(key=doubt)
        return [blind(*self.run.pack.by_id[key[0]], self.answers[key]) for key in keys]

    def labels(self) -> list[Label]:
        """This rater's, on this dimension, oldest first."""
        own = (
            label
            for label in self.store.current(self.run.id)
            if (label.rater, label.dimension) == (self.rater, self.options.dimension)
        )
        fitting = (label for label, one in labelled_answers(self.run, list(own)) if one)
        return sorted(fitting, key=lambda label: label.created)

    def answer(self, case: str, repeat: int = 0) -> Answer:
        if (case, repeat) not in self.answers:
            which = f"{case!r}, repeat {repeat}," if repeat else repr(case)
            raise InputError(
                f"Run {self.run.id} has no answer to the case {which} that can be labelled. "
                "Check the case's id, and the run."
            )
        return self.answers[case, repeat]

    def record(self, case: str, repeat: int, passed: bool) -> Label:
        """Save a label, at once."""
        opinion = Opinion(
            passed=passed,
            rater=self.rater,
            **self.options.model_dump(include={"dimension", "rater_type", "random"}),
        )
        label = self.store.new(self.run, self.answer(case, repeat), opinion)
        self.store.add([label])
        return label

    def undo(self) -> Label | None:
        """Take back this rater's last label, be it from an earlier sitting."""
        labels = self.labels()
        return self.store.undo(labels[-1].id) if labels else None

    def standing(self) -> LabelProgress:
        own = [one for _, one in labelled_answers(self.run, self.labels()) if one]
        agreement = corrected = None
        if own and self._grading:
            grades = self._grades()
            found = (grades.get((x.item.answer.case, x.item.answer.repeat)) for x in own)
            said = [x.predicted(g) if g else None for x, g in zip(own, found, strict=True)]
            agreement = accuracy(said, [x.passed for x in own], [x.cluster for x in own])
            rates = corrected_rates([GradedRun(self.run, self._grading)], self._folder)
            corrected = rates.get(self.run.id)
        return LabelProgress(
            run=self.run.id,
            rater=self.rater,
            dimension=self.options.dimension,
            answers=len(self.answers),
            labelled=len(own),
            random=sum(one.random for one in own),
            for_tuning=sum(map(may_fit, own)),
            agreement=agreement,
            corrected=corrected,
        )

    def _grades(self) -> dict[Key, Grade]:
        grades = self.run.grades(self._grading.id) if self._grading else []
        return {(grade.case, grade.repeat): grade for grade in grades}


class Sitting:
    """One pass through a rater's queue."""

    def __init__(self, labelling: Labelling, limit: int | None = None) -> None:
        self.labelling = labelling
        self.queue = labelling.queue()[:limit]
        # For each answer passed, its label, or None if it was skipped.
        self._steps: list[Label | None] = []

    @property
    def position(self) -> int:
        return len(self._steps)

    @property
    def current(self) -> Blind | None:
        return self.queue[self.position] if self.position < len(self.queue) else None

    def record(self, passed: bool) -> None:
        shown = self.queue[self.position]
        self._steps.append(self.labelling.record(shown.case, shown.repeat, passed))

    def skip(self) -> None:
        self._steps.append(None)

    def undo(self) -> bool:
        """Go back one answer, and from the first to the last label of an earlier sitting."""
        if self._steps:
            if label := self._steps.pop():
                self.labelling.store.undo(label.id)
            return True
        if label := self.labelling.undo():
            # It comes again only in its own kind of queue, or a chosen answer would count as drawn.
            key = label.case, label.repeat
            again = [x for x in self.labelling.queue() if (x.case, x.repeat) == key]
            if label.random == self.labelling.options.random:
                self.queue = again + [x for x in self.queue if x not in again]
        return label is not None


def _login() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "me"
