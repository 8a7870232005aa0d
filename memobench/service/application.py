"""All that a server does, for any number of callers at once."""

from concurrent.futures import Future
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

from memobench.files.objects import object_row
from memobench.judges.kinds import kind_of
from memobench.judges.settings import load_judge
from memobench.labelling.queue import Labelling, LabelOptions
from memobench.models.opening import LITELLM
from memobench.packs.loading import cases_from_rows
from memobench.progress import Progress
from memobench.results.results import Results
from memobench.running.answer_rows import REQUIRED
from memobench.running.grade import grade_rows, grade_saved
from memobench.running.options import GradeOptions, RunOptions
from memobench.running.run import run_with
from memobench.running.run_grader import Grader
from memobench.service.catalogue import Catalogue, ServeOptions
from memobench.service.jobs import JobQueue
from memobench.service.refusals import Missing
from memobench.service.requests import (
    BenchRequest,
    GradeRequest,
    GradingRequest,
    LabelRequest,
    RunRequest,
)
from memobench.service.rubric_previews import RubricPreviews
from memobench.service.run_index import RunIndex
from memobench.service.worker import Worker
from memobench.store.folder import RunsFolder
from memobench.store.jobs import Job
from memobench.store.labels import Label, LabelStore


class Application:
    def __init__(self, options: ServeOptions) -> None:
        self.folder = RunsFolder(options.runs_dir)
        self.catalogue = Catalogue(options.model_copy(update={"runs_dir": self.folder.path}))
        self.index = RunIndex(self.folder)
        self.labels = LabelStore(self.folder)
        self.previews = RubricPreviews(self.catalogue)
        # Grading by rules alone needs no model, and so does not wait for one.
        self._models, self._rules = Worker("models"), Worker("rules")
        self.jobs = JobQueue(self.folder, self._models, self._perform)

    def close(self) -> None:
        """A running job stops at its next saved step, and is first in line at the next start."""
        self.jobs.close()
        self._models.close()
        self._rules.close()

    def grade(self, request: GradeRequest) -> Future[str]:
        """The JSON of `memobench grade --answered-only`."""
        graded_by, pack = self.catalogue.grader_options(request), self.catalogue.pack(request.pack)
        cases = pack if request.cases is None else cases_from_rows(request.cases, pack, "cases")
        rows = [
            object_row(answer.model_dump(exclude_none=True), f"answers[{n}]", REQUIRED)
            for n, answer in enumerate(request.answers)
        ]

        def work(grader: Grader) -> str:
            with nullcontext(self.folder.path) if request.save else TemporaryDirectory() as where:
                options = GradeOptions(pack=pack, answered_only=True, runs_dir=Path(where))
                return "".join(grade_rows(grader, rows, cases, options, "unnamed").json_chunks())

        worker = self._models if kind_of(load_judge(graded_by.judge)).asks else self._rules
        return worker.grade(graded_by, work)

    def queue_run(self, request: RunRequest) -> Job:
        options = self._run_options(request)
        cases = len(options.chosen(options.base_pack()).by_id)
        title = f"{', '.join(request.models)} on {cases} cases of {request.pack}"
        return self.jobs.add(Job(kind="run", title=title, request=self._settled(request)))

    def queue_grading(self, request: GradingRequest) -> Job:
        count = len([self.index.find(name) for name in request.runs])
        asked = self._settled(request)
        title = f"Grade {count} run(s) with {asked['judge']}, rubric {asked['rubric']}"
        return self.jobs.add(Job(kind="grading", title=title, request=asked))

    def queue_verdicts(self, request: BenchRequest) -> Job:
        self.previews.try_out(request.model_copy(update={"held_out": False}))
        asked = self._settled(request)
        title = f"Ask {asked['judge']} about labelled answers"
        return self.jobs.add(Job(kind="verdicts", title=title, request=asked))

    def labelling(self, run: str, options: LabelOptions) -> Labelling:
        return Labelling(self.index.find(run), self.folder, options)

    def label(self, request: LabelRequest) -> Label:
        options = LabelOptions(**request.model_dump(include=set(LabelOptions.model_fields)))
        labelling = self.labelling(request.run, options)
        return labelling.record(request.case, request.repeat, request.label == "pass")

    def undo(self, label_id: str) -> Label:
        if not any(label.id == label_id for label in self.labels.current()):
            raise Missing(f"No standing label has the id {label_id[:80]!r}.")
        return self.labels.undo(label_id)

    def _settled(self, request: RunRequest | GradingRequest | BenchRequest) -> dict[str, object]:
        """With the server's defaults written in, as they may differ after a restart."""
        names = self.catalogue.grader_options(request).model_dump(include={"judge", "rubric"})
        return request.model_dump(mode="json") | names

    def _run_options(self, request: RunRequest) -> RunOptions:
        for model in request.models:
            self.catalogue.check_model(model)
        served = any(model.startswith(LITELLM) for model in request.models)
        return RunOptions(
            **request.model_dump(exclude={"model", "pack", "judge", "rubric"}),
            **dict(self.catalogue.grader_options(request)),
            pack=self.catalogue.pack(request.pack),
            api_base=self.catalogue.options.api_base if served else None,
        )

    def _perform(self, job: Job, progress: Progress) -> Results | None:
        """Names are checked again, as this server may allow less than the one that took the job."""
        if job.kind == "verdicts":
            self.previews.ask(BenchRequest(**job.request), progress)
            return None
        if job.kind == "grading":
            again = GradingRequest(**job.request)
            runs = [self.index.find(name) for name in again.runs]
            with Grader(self.catalogue.grader_options(again), progress) as grader:
                return grade_saved(grader, runs, GradeOptions())
        request = RunRequest(**job.request)
        options = self._run_options(request)
        with Grader(options, progress) as grader:
            return run_with(grader, request.models, options)
