"""The HTTP API."""

import asyncio
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Header, Query, Request, Response
from starlette.concurrency import run_in_threadpool

from memobench.acceptance.compare import compare as compare_runs
from memobench.packs.cases import Dimension, Pack
from memobench.running.run import prompts as list_prompts
from memobench.service.application import Application
from memobench.service.problems import DOCUMENTED
from memobench.service.requests import (
    GradeRequest,
    GradingRequest,
    LabelRequest,
    RunRequest,
    UploadRequest,
)
from memobench.service.shapes import (
    Grades,
    ListedGrading,
    ListedPack,
    ListedRun,
    Offer,
    Prompt,
    Upload,
)
from memobench.service.worker import Deadline
from memobench.store.jobs import Job
from memobench.store.labels import Label
from memobench.store.run import Run


async def _application(request: Request) -> Application:
    application: Application = request.app.state.application
    return application


TheApplication = Annotated[Application, Depends(_application)]
OnceKey = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        max_length=200,
        description="The same request with the same key gets the first one's job.",
    ),
]
router = APIRouter(prefix="/api/v1", responses=DOCUMENTED)


@router.get("/catalogue")
def catalogue(application: TheApplication) -> Offer:
    """The names that a request may use."""
    has = application.catalogue
    return Offer(
        packs=has.pack_names(),
        models=has.models(),
        judges=has.judges(),
        rubrics=has.rubrics(),
        prompts=list(has.prompts()),
    )


@router.get("/packs")
def packs(application: TheApplication) -> list[ListedPack]:
    """Every pack, with the number of cases on each card."""
    found = {name: application.catalogue.pack(name) for name in application.catalogue.pack_names()}
    return [
        ListedPack(
            name=name,
            **pack.model_dump(include={"title", "version", "status"}),
            cards={card.id: len(card.cases) for card in pack.cards},
        )
        for name, pack in found.items()
    ]


@router.get("/packs/{pack}")
def pack(application: TheApplication, pack: str) -> Pack:
    """A pack's cards and cases, with their right outcomes."""
    return application.catalogue.pack(pack)


@router.get("/packs/{pack}/prompts")
def prompts(
    application: TheApplication,
    pack: str,
    card: Annotated[list[str] | None, Query()] = None,
    split: Literal["test", "dev", "all"] = "test",
    quick: bool = False,
) -> list[Prompt]:
    """What a model would see of each case, as `memobench prompts` writes it."""
    rows = list_prompts(pack=application.catalogue.pack(pack), card=card, split=split, quick=quick)
    return [Prompt(**row) for row in rows]


@router.post("/grade", response_model=Grades)
async def grade(application: TheApplication, request: GradeRequest) -> Response:
    """Grade answers that were made elsewhere, with a judge that stays loaded."""
    deadline = Deadline(application.catalogue.options.deadline)
    graded = await run_in_threadpool(application.grade, request, deadline)
    try:
        # Waiting for the worker holds no thread, which leaves them all to the pages.
        text = await asyncio.wait_for(asyncio.wrap_future(graded), deadline.left())
    except TimeoutError:
        raise deadline.error from None
    return Response(text, media_type="application/json")


@router.get("/uploads")
def uploads(application: TheApplication) -> list[Upload]:
    """The memos that were uploaded, newest first."""
    kept = application.uploads
    return [Upload(id=name, path=str(kept.path(name))) for name in kept.names()]


@router.post("/uploads", status_code=201)
def upload(application: TheApplication, request: UploadRequest) -> Upload:
    """Keep files or pasted text, to name as the `cases` of a run."""
    name = application.uploads.add(request)
    return Upload(id=name, path=str(application.uploads.path(name)))


@router.get("/runs")
def runs(application: TheApplication) -> list[ListedRun]:
    """Your runs, newest first, then the published ones."""
    return [_listed(application, run) for run in application.index.runs()]


@router.post("/runs", status_code=202)
def start_run(
    application: TheApplication, request: RunRequest, response: Response, key: OnceKey = None
) -> Job:
    """Queue a run. The fields are named after flags of `memobench run`."""
    return _located(application.queue_run(request, key), response)


@router.get("/runs/{run}")
def run(application: TheApplication, run: str) -> ListedRun:
    """A run's manifest and gradings."""
    return _listed(application, application.index.find(run))


@router.get("/runs/{run}/results", response_model=Grades)
def results(application: TheApplication, run: str, grading: str | None = None) -> Response:
    """A run's summary and every graded answer, as `memobench report --json`."""
    found = application.index.results([application.index.find(run)], grading)
    return Response("".join(found.json_chunks()), media_type="application/json")


@router.get("/compare")
def compare(
    application: TheApplication,
    baseline: str,
    candidate: str,
    grading: str | None = None,
    shared: bool = False,
    watch: Annotated[list[Dimension] | None, Query()] = None,
) -> dict[str, Any]:
    """The paired difference between two runs, as `memobench compare --json`."""
    old, new = application.index.find(baseline), application.index.find(candidate)
    folder = application.folder.path
    found = compare_runs(
        old, new, grading=grading, shared=shared, watch=watch or (), runs_dir=folder
    )
    return found.to_dict()


@router.post("/gradings", status_code=202)
def start_grading(
    application: TheApplication, request: GradingRequest, response: Response, key: OnceKey = None
) -> Job:
    """Queue a grading of saved runs, by another judge or rubric."""
    return _located(application.queue_grading(request, key), response)


@router.get("/jobs")
def jobs(application: TheApplication) -> list[Job]:
    """Every job, newest first."""
    return application.jobs.store.all()[::-1]


@router.get("/jobs/{job}")
def job(application: TheApplication, job: str) -> Job:
    """A job's state and progress, and once it is done, its runs."""
    return application.jobs.get(job)


@router.post("/jobs/{job}/cancel")
def cancel(application: TheApplication, job: str) -> Job:
    """Stop a job at its next saved step. What it has finished is kept."""
    return application.jobs.cancel(job)


@router.get("/labels")
def labels(application: TheApplication, run: str | None = None) -> list[Label]:
    """Each rater's last word on each answer, of one run or of all."""
    return application.labels.current(application.index.find(run).id if run else None)


@router.post("/labels", status_code=201)
def add_label(application: TheApplication, request: LabelRequest) -> Label:
    """Save a label. It replaces the same rater's earlier one."""
    return application.label(request)


@router.delete("/labels/{label}")
def undo_label(application: TheApplication, label: str) -> Label:
    """Take a label back. The one that it replaced stands again."""
    return application.undo(label)


def _listed(application: Application, run: Run) -> ListedRun:
    gradings = [
        ListedGrading(id=g.id, judge=g.judge_name, rubric=g.rubric_name) for g in run.gradings()
    ]
    return ListedRun(run=application.index.name(run), manifest=run.manifest, gradings=gradings)


def _located(job: Job, response: Response) -> Job:
    response.headers["Location"] = f"{router.prefix}/jobs/{job.id}"
    return job
