"""The pages that change something: labelling, the rubric workbench, and jobs."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query
from fastapi.responses import HTMLResponse, JSONResponse

from memobench.grading.rubric import load_rubric
from memobench.judges.kinds import kind_of
from memobench.judges.settings import load_judge
from memobench.labelling.blind import ASKS
from memobench.labelling.label_report import standing_blocks
from memobench.labelling.queue import LabelOptions
from memobench.packs.cases import Dimension
from memobench.pages.rendering import render
from memobench.service.application import Application
from memobench.service.linking import PAGE_SIZE, Warnings, run_title
from memobench.service.requests import BenchRequest
from memobench.service.routes import TheApplication
from memobench.store.jobs import Job
from memobench.store.labels import RaterType

_FINISHED_JOBS = 20

router = APIRouter(default_response_class=HTMLResponse)


@router.get("/label")
def label(
    application: TheApplication,
    run: str = "",
    setup: bool = False,
    dimension: Dimension = "task",
    rater: Annotated[str, Query(max_length=200)] = "",
    rater_type: RaterType = "human",
    random: bool = False,
    skipped: Annotated[int, Query(ge=0, le=10**6)] = 0,
) -> str:
    if setup or not run:
        runs = [(application.index.name(one), run_title(one)) for one in application.index.runs()]
        return render("label.html", labelling=None, runs=runs, name=run)
    options = LabelOptions(dimension=dimension, rater=rater, rater_type=rater_type, random=random)
    labelling = application.labelling(run, options)
    queue, given = labelling.queue(), labelling.labels()
    return render(
        "label.html",
        name=run,
        labelling=labelling,
        posted=options.model_dump(exclude={"grading"}) | {"rater": labelling.rater},
        asks=ASKS[dimension],
        queue=queue[skipped : skipped + PAGE_SIZE],
        done=len(labelling.answers) - len(queue),
        skipped=skipped,
        last=given[-1].id if given else None,
        # Agreement with the grades would give them away, so it waits until the end.
        standing=[] if queue[skipped:] else list(standing_blocks(labelling.standing())),
    )


@router.get("/rubric")
def workbench(
    application: TheApplication,
    rubric: Annotated[str, Query(max_length=200)] = "",
    judge: Annotated[str, Query(max_length=200)] = "",
    labels: Literal["mine", "shipped", "both"] | None = None,
    pack: Annotated[str, Query(min_length=1, max_length=200)] = "core",
    card: str = "",
) -> str:
    defaults = application.catalogue.options
    setup = BenchRequest(
        rubric=rubric or defaults.rubric,
        judge=judge or defaults.judge,
        labels=labels or application.previews.best_labels(pack),
        pack=pack,
    )
    options = application.catalogue.grader_options(setup)
    rules, settings = load_rubric(options.rubric), load_judge(options.judge)
    cards = [one.id for one in application.catalogue.pack(pack).cards]
    card = card if card in cards else ""
    checks = [(name, rules.check(name, card), n) for n, name in enumerate(rules.checks)]
    return render(
        "rubric.html",
        setup=setup,
        judge_name=settings.name,
        checks=[row for row in checks if kind_of(settings).asks or row[1].source == "rule"],
        cards=[("", "every card"), *cards],
        card=card,
        catalogue=application.catalogue,
    )


@router.post("/rubric/preview")
def preview(application: TheApplication, request: BenchRequest, fresh: bool = False) -> str:
    tried = application.previews.try_out(request, fresh)
    return render("parts/preview.html", tried=tried, edited=bool(request.edits), most=PAGE_SIZE)


@router.post("/rubric/ask", response_class=JSONResponse, status_code=202)
def ask(application: TheApplication, request: BenchRequest) -> Job:
    return application.queue_verdicts(request)


@router.post("/rubric/save", status_code=201)
def save(application: TheApplication, request: BenchRequest, name: str = "") -> str:
    return render(
        "parts/saved.html", saved=application.previews.save(request, name.strip() or None)
    )


@router.get("/jobs")
def jobs(application: TheApplication) -> str:
    return _with_jobs("jobs.html", application)


@router.get("/jobs/list")
def job_list(application: TheApplication) -> str:
    return _with_jobs("parts/jobs.html", application)


def _with_jobs(template: str, application: Application) -> str:
    store, warnings = application.jobs.store, Warnings()
    every = store.all(warnings)
    waiting, over = [job for job in every if job.open], [job for job in every if not job.open]
    return render(
        template,
        jobs=waiting + over[::-1][:_FINISHED_JOBS],
        cancelling={job.id for job in waiting if store.asked_to_cancel(job.id)},
        warnings=warnings.lines,
        catalogue=application.catalogue,
    )
