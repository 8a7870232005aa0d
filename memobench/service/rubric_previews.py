"""Rubric workbenches that read saved verdicts only, and so answer at once, on any thread."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from memobench.errors import InputError
from memobench.files.digests import digest
from memobench.files.shipped import available
from memobench.grading.grader import Item
from memobench.grading.rubric import Rubric, load_rubric
from memobench.judges.settings import load_judge
from memobench.labelling.holdout import may_fit
from memobench.labelling.label_sets import MINE, SHIPPED_SET, load_labelled
from memobench.progress import Progress
from memobench.results.labelled import LabelledSet
from memobench.running.options import CaseOptions
from memobench.running.run_grader import Grader
from memobench.service.catalogue import Catalogue
from memobench.service.requests import PreviewRequest
from memobench.store.folder import RunsFolder
from memobench.store.labels import LabelStore
from memobench.store.records import Grade
from memobench.tuning.regrading import Regrader
from memobench.tuning.rubric_files import RubricFile
from memobench.tuning.tune_figures import Shift
from memobench.tuning.workbench import Preview, Saved, Workbench, edited, save_edited

_KEPT = 4


@dataclass(frozen=True)
class Tried:
    """A figure is None while any of its verdicts is missing, as the rest are the easy answers."""

    preview: Preview | None
    held_out: Shift | None
    labels: LabelledSet
    # Labelled answers that wait for a verdict.
    ungraded: int


class _Recalling(Grader):
    """Leaves ungraded what the judge would have to be asked."""

    def grade(self, items: Sequence[Item], rubric: Rubric | None = None) -> list[Grade]:
        return Regrader(self).recall(items, rubric or self.rubric)[0]


class RubricPreviews:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._folder = RunsFolder(catalogue.options.runs_dir)
        self._open: dict[str, tuple[Workbench, LabelledSet]] = {}
        self._lock = threading.Lock()

    def check(self, request: PreviewRequest) -> None:
        self._edited(request)
        self._labelled(request)

    def try_out(self, request: PreviewRequest) -> Tried:
        workbench, labels = self._workbench(request)
        preview = workbench.preview(request.edits)
        held_out = workbench.held_out(request.edits) if request.held_out else None
        dev, held = _ungraded(preview.agreement), _ungraded(held_out) if held_out else 0
        return Tried(
            None if dev else preview, None if dev or held else held_out, labels, dev + held
        )

    def best_labels(self, pack: str) -> Literal["mine", "shipped"]:
        """The user's own, if a rubric may be fitted on any of them."""
        with suppress(InputError):
            if any(map(may_fit, self._labelled(PreviewRequest(pack=pack)).answers)):
                return "mine"
        return "shipped"

    def save(self, request: PreviewRequest, name: str | None) -> Saved:
        source = self._catalogue.grader_options(request).rubric
        if (rubric := self._edited(request)) == load_rubric(source):
            raise InputError("Nothing has changed. Move a threshold or switch a check first.")
        self._labelled(request)
        return save_edited(RubricFile(source), rubric, name)

    def saved_as(self, request: PreviewRequest, name: str) -> Saved | None:
        """The rubric of that name, if it is what these edits make."""
        rubric, path = self._edited(request), available("rubrics").get(name)
        if not (path and request.edits) or load_rubric(path) != rubric.model_copy(
            update={"name": name}
        ):
            return None
        path = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
        return Saved(path, RubricFile(self._catalogue.grader_options(request).rubric).diff(path))

    def ask(self, request: PreviewRequest, progress: Progress) -> None:
        """Put to the judge what the cache lacks. This is model work."""
        options = self._catalogue.grader_options(request)
        with Grader(options, progress) as grader:
            workbench = Workbench(grader, self._labelled(request), options.rubric)
            workbench.preview(request.edits, ask=True)
            if request.held_out:
                workbench.held_out(request.edits)

    def _edited(self, request: PreviewRequest) -> Rubric:
        options = self._catalogue.grader_options(request)
        return edited(load_rubric(options.rubric), load_judge(options.judge).name, request.edits)

    def _workbench(self, request: PreviewRequest) -> tuple[Workbench, LabelledSet]:
        """One that has all its verdicts is kept, until the rubric, judge or labels change."""
        options = self._catalogue.grader_options(request)
        if self._catalogue.download([], str(options.judge)):
            # Opening a local judge would download it, which is no work for a page.
            raise InputError(f"The judge {options.judge} is not downloaded yet. Ask it first.")
        files = (load_rubric(options.rubric), load_judge(options.judge))
        own = [label.id for label in LabelStore(self._folder).current()]
        key = digest([repr(files), own, request.labels, request.pack])
        with self._lock:
            if key in self._open:
                return self._open[key]
            labels = self._labelled(request)
            with _Recalling(options) as grader:
                workbench = Workbench(grader, labels, options.rubric)
            if not _ungraded(workbench.preview().agreement):
                self._open = dict([*self._open.items(), (key, (workbench, labels))][-_KEPT:])
            return workbench, labels

    def _labelled(self, request: PreviewRequest) -> LabelledSet:
        names = [MINE, SHIPPED_SET] if request.labels == "both" else [request.labels]
        cases = CaseOptions(pack=self._catalogue.pack(request.pack))
        found = load_labelled(names, cases, self._folder)
        if not found.answers:
            raise InputError(
                "There are no labels to try a rubric on. Label a run of dev cases, or choose the "
                "shipped labels."
            )
        return found


def _ungraded(shift: Shift) -> int:
    return max(shift.before.ungraded, shift.after.ungraded)
