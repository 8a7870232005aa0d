"""All that a server does, for any number of callers at once."""

import threading
from concurrent.futures import Future
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

from memobench.errors import InputError
from memobench.files.objects import object_row
from memobench.judges.kinds import kind_of
from memobench.judges.settings import load_judge
from memobench.labelling.queue import Labelling, LabelOptions
from memobench.models.opening import LITELLM
from memobench.packs.cases import Pack
from memobench.packs.loading import cases_from_rows
from memobench.progress import Progress
from memobench.render.phrases import count, excerpt
from memobench.results.results import Results
from memobench.running.answer_rows import REQUIRED
from memobench.running.grade import grade_rows, grade_saved
from memobench.running.options import GradeOptions, RunOptions
from memobench.running.run import run_with
from memobench.running.run_grader import Grader
from memobench.service.case_previews import passing_notices
from memobench.service.catalogue import Catalogue, ServeOptions
from memobench.service.jobs import JobQueue
from memobench.service.refusals import Missing
from memobench.service.requests import (
    Graded,
    GradeRequest,
    GradingRequest,
    KeepRequest,
    LabelRequest,
    PlaygroundRequest,
    PreviewRequest,
    RunRequest,
)
from memobench.service.rubric_previews import RubricPreviews
from memobench.service.run_index import RunIndex
from memobench.service.uploads import Uploads
from memobench.service.worker import Deadline, Worker
from memobench.store.folder import RunsFolder
from memobench.store.jobs import Job, Kind
from memobench.store.labels import Label, LabelStore

# How long a server that is told to stop waits for a worker to reach its next saved step.
_PATIENCE = 5.0


class Application:
    def __init__(self, options: ServeOptions) -> None:
        self.folder = RunsFolder(options.runs_dir)
        self.catalogue = Catalogue(options.model_copy(update={"runs_dir": self.folder.path}))
        self.index = RunIndex(self.folder, self.catalogue.default_grading())
        # Tries in the playground are kept apart, and are in no ranking.
        self._tries = RunIndex(RunsFolder(self.folder.path / ".playground"))
        self.uploads = Uploads(self.folder)
        self.labels = LabelStore(self.folder)
        self._labelling = threading.Lock()
        self.previews = RubricPreviews(self.catalogue)
        # Grading by rules alone needs no model, and so does not wait for one.
        self._models, self._rules = Worker("models"), Worker("rules")
        self.jobs = JobQueue(self.folder, self._models, self._perform)
        self.stuck = False

    def close(self) -> None:
        """A running job stops at its next saved step, and is first in line at the next start."""
        self.jobs.close()
        ended = [worker.close(_PATIENCE) for worker in (self._models, self._rules)]
        self.stuck = not all(ended)
        self.jobs.abandon()

    def grade(self, request: GradeRequest, deadline: Deadline) -> Future[str]:
        """The JSON of `memobench grade --answered-only`."""
        graded_by, pack = self.catalogue.grader_options(request), self.catalogue.pack(request.pack)
        self.catalogue.check_download(request)
        cases = pack if request.cases is None else cases_from_rows(request.cases, pack, "cases")
        rows = [
            object_row(answer.model_dump(exclude_none=True), f"answers[{n}]", REQUIRED)
            for n, answer in enumerate(request.answers)
        ]

        def work(grader: Grader) -> str:
            grader.progress = deadline
            with nullcontext(self.folder.path) if request.save else TemporaryDirectory() as where:
                options = GradeOptions(pack=pack, answered_only=True, runs_dir=Path(where))
                return "".join(grade_rows(grader, rows, cases, options, "unnamed").json_chunks())

        worker = self._models if kind_of(load_judge(graded_by.judge)).asks else self._rules
        return worker.grade(graded_by, work)

    def queue_run(self, request: RunRequest, key: str | None = None) -> Job:
        if request.column and not isinstance(request.cases, str):
            raise InputError("column: it names a column of an upload. Give the upload as `cases`.")
        self._check_models(request)
        if isinstance(rows := request.cases, list):
            cards = [request.card] if isinstance(request.card, str) else request.card
            cases_from_rows(rows, self.catalogue.pack(request.pack), "cases", cards)
            request = request.model_copy(update={"cases": self.uploads.add_rows(rows)})
        options = self._run_options(request)
        with passing_notices(lambda _: None):
            cases = len(options.chosen(options.all_cases(options.base_pack())).by_id)
        source = request.cases or request.pack
        title = f"{', '.join(request.models)} on {count(cases, 'case')} of {source}"
        return self._queue("run", title, request, key)

    def queue_playground(self, request: PlaygroundRequest, key: str | None = None) -> Job:
        self._check_models(request)
        self._memo_cases(request)
        return self._queue("playground", f"Try: {excerpt(request.memo)}", request, key)

    def queue_grading(self, request: GradingRequest, key: str | None = None) -> Job:
        runs = count(len([self.index.find(name) for name in request.runs]), "run")
        options = self.catalogue.grader_options(request)
        title = f"Grade {runs} with {options.judge}, rubric {options.rubric}"
        return self._queue("grading", title, request, key)

    def queue_verdicts(self, request: PreviewRequest, key: str | None = None) -> Job:
        self.previews.check(request)
        title = f"Ask {self.catalogue.grader_options(request).judge} about labelled answers"
        return self._queue("verdicts", title, request, key)

    def keep(self, request: KeepRequest) -> None:
        case = request.model_dump(include={"card", "memo", "expected"})
        cases_from_rows([case], self.catalogue.pack(request.pack), "case")
        self.uploads.keep(request.pack, case)

    def results_of(self, job: Job) -> Results | None:
        """Under the grading that the job made, whatever has been graded since."""
        index = self._tries if job.kind == "playground" else self.index
        if not (runs := [index.find(name) for name in job.runs]):
            return None
        # Jobs of 0.1.0 kept only the names of their judge and rubric.
        names = Path(job.request.get("judge", "")).name, Path(job.request.get("rubric", "")).stem
        alike = (g.id for g in runs[0].gradings()[::-1] if (g.judge_name, g.rubric_name) == names)
        return index.results(runs, job.grading or next(alike, None))

    def labelling(self, run: str, options: LabelOptions) -> Labelling:
        return Labelling(self.index.find(run), self.folder, options)

    def label(self, request: LabelRequest) -> Label:
        options = LabelOptions(**request.model_dump(include=set(LabelOptions.model_fields)))
        labelling = self.labelling(request.run, options)
        said = request.case, request.repeat, request.label == "pass"
        with self._labelling:
            # Saved twice, a label would still stand after one Undo.
            for last in labelling.labels()[-1:]:
                alike = last.rater_type == request.rater_type and last.random >= request.random
                if alike and (last.case, last.repeat, last.passed) == said:
                    return last
            return labelling.record(*said)

    def undo(self, label_id: str) -> Label:
        if not any(label.id == label_id for label in self.labels.current()):
            raise Missing(f"No standing label has the id {label_id[:80]!r}.")
        return self.labels.undo(label_id)

    def _queue(self, kind: Kind, title: str, request: Graded, key: str | None) -> Job:
        """With the server's defaults written in, as they may differ after a restart."""
        names = self.catalogue.grader_options(request).model_dump(include={"judge", "rubric"})
        self.catalogue.check_download(request)
        asked = request.model_dump(mode="json") | names
        return self.jobs.add(Job(kind=kind, title=title, request=asked, key=key))

    def _check_models(self, request: RunRequest | PlaygroundRequest) -> None:
        for model in request.models:
            self.catalogue.check_model(model)
        self.catalogue.grader_options(request)
        self.catalogue.check_download(request, request.models)

    def _memo_cases(self, request: PlaygroundRequest) -> Pack:
        if not request.memo:
            raise InputError("Type a memo first.")
        return cases_from_rows([{"memo": request.memo}], self.catalogue.pack(request.pack), "memo")

    def _run_options(self, request: RunRequest | PlaygroundRequest) -> RunOptions:
        self._check_models(request)
        fields = request.model_dump(include=set(RunOptions.model_fields) - {"cases"})
        fields |= dict(self.catalogue.grader_options(request))
        fields["pack"] = self.catalogue.pack(request.pack)
        if any(model.startswith(LITELLM) for model in request.models):
            fields["api_base"] = self.catalogue.options.api_base
        if isinstance(request, PlaygroundRequest):
            fields |= {"baseline": False, "runs_dir": self._tries.folder.path}
        else:
            fields["prompt"] = [self.catalogue.prompt(name) for name in request.prompt]
            if isinstance(request.cases, str):
                fields |= {"cases": self.uploads.path(request.cases), "split": None}
        return RunOptions(**fields)

    def _perform(self, job: Job, progress: Progress) -> Results | None:
        """Names are checked again, as this server may allow less than the one that took the job."""
        if job.kind == "verdicts":
            self.previews.ask(PreviewRequest(**job.request), progress)
            return None
        if job.kind == "grading":
            again = GradingRequest(**job.request)
            runs = [self.index.find(name) for name in again.runs]
            with Grader(self.catalogue.grader_options(again), progress) as grader:
                return grade_saved(grader, runs, GradeOptions())
        request = (RunRequest if job.kind == "run" else PlaygroundRequest)(**job.request)
        options = self._run_options(request)
        if isinstance(request, PlaygroundRequest):
            options = options.model_copy(update={"pack": self._memo_cases(request)})
        with Grader(options, progress) as grader, passing_notices(progress.warn):
            return run_with(grader, request.models, options)
