"""Rubric workbenches that read saved verdicts only, and so answer at once, on any thread."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from memobench.errors import InputError
from memobench.grading.grader import Item
from memobench.grading.rubric import Rubric
from memobench.judges.kinds import kind_of
from memobench.judges.settings import load_judge
from memobench.labelling.holdout import may_fit
from memobench.labelling.label_sets import MINE, SHIPPED_SET, load_labelled
from memobench.progress import Progress
from memobench.results.labelled import LabelledSet
from memobench.running.options import CaseOptions, GraderOptions
from memobench.running.run_grader import Grader
from memobench.service.catalogue import Catalogue, is_here
from memobench.service.requests import BenchRequest
from memobench.store.folder import RunsFolder
from memobench.store.records import Grade
from memobench.tuning.regrading import Regrader
from memobench.tuning.tune_figures import Shift
from memobench.tuning.workbench import Preview, Saved, Workbench

_KEPT = 4


@dataclass(frozen=True)
class Tried:
    preview: Preview
    held_out: Shift | None
    labels: LabelledSet

    @property
    def ungraded(self) -> int:
        """Labelled answers that wait for a verdict which the cache lacks."""
        shifts = filter(None, (self.preview.agreement, self.held_out))
        return sum(max(shift.before.ungraded, shift.after.ungraded) for shift in shifts)


class _Recalling(Grader):
    """Leaves ungraded what the judge would have to be asked."""

    def grade(self, items: Sequence[Item], rubric: Rubric | None = None) -> list[Grade]:
        return Regrader(self).recall(items, rubric or self.rubric)[0]


class RubricPreviews:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._open: dict[object, tuple[Workbench, LabelledSet]] = {}
        self._lock = threading.Lock()

    def try_out(self, request: BenchRequest, fresh: bool = False) -> Tried:
        """`fresh` reads the rubric, the labels and the verdicts again."""
        bench, labels = self._bench(request, fresh)
        held_out = bench.held_out(request.edits) if request.held_out else None
        return Tried(bench.preview(request.edits), held_out, labels)

    def best_labels(self, pack: str) -> Literal["mine", "shipped"]:
        """The user's own, if a rubric may be fitted on any of them."""
        with suppress(InputError):
            if any(map(may_fit, self._labelled(BenchRequest(pack=pack)).answers)):
                return "mine"
        return "shipped"

    def save(self, request: BenchRequest, name: str | None) -> Saved:
        bench, _ = self._bench(request, fresh=False)
        if bench.edited(request.edits) == bench.rubric:
            raise InputError("Nothing has changed. Move a threshold or switch a check first.")
        return bench.save(request.edits, name)

    def ask(self, request: BenchRequest, progress: Progress) -> None:
        """Put to the judge what the cache lacks. This is model work."""
        options = self._catalogue.grader_options(request)
        with Grader(options, progress) as grader:
            bench = Workbench(grader, self._labelled(request), options.rubric)
            bench.preview(request.edits, ask=True)
            if request.held_out:
                bench.held_out(request.edits)

    def _bench(self, request: BenchRequest, fresh: bool) -> tuple[Workbench, LabelledSet]:
        options = self._catalogue.grader_options(request)
        key = (options.judge, options.rubric, request.labels, request.pack)
        with self._lock:
            if fresh or key not in self._open:
                self._open.pop(key, None)
                labels = self._labelled(request)
                _require_weights(options)
                with _Recalling(options) as grader:
                    self._open[key] = Workbench(grader, labels, options.rubric), labels
                self._open = dict(list(self._open.items())[-_KEPT:])
            return self._open[key]

    def _labelled(self, request: BenchRequest) -> LabelledSet:
        names = [MINE, SHIPPED_SET] if request.labels == "both" else [request.labels]
        cases = CaseOptions(pack=self._catalogue.pack(request.pack))
        found = load_labelled(names, cases, RunsFolder(self._catalogue.options.runs_dir))
        if not found.answers:
            raise InputError(
                "There are no labels to try a rubric on. Label a run of dev cases, or choose the "
                "shipped labels."
            )
        return found


def _require_weights(options: GraderOptions) -> None:
    """Opening a local judge would download it, which is no work for a page."""
    if kind_of(load_judge(options.judge)).local_models() and not is_here(str(options.judge)):
        raise InputError(
            f"The judge {options.judge} is not downloaded yet. Grade a run with it first, or "
            "choose another."
        )
