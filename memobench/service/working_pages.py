"""The pages that change something: labelling, the rubric workbench, and jobs."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query
from fastapi.responses import HTMLResponse, JSONResponse

from memobench.analysis.blind import ASKS
from memobench.api.labelling import LabelOptions
from memobench.api.serving.desk import Desk
from memobench.api.serving.requests import BenchRequest
from memobench.grading.judges.settings import load_judge
from memobench.grading.rubric import load_rubric
from memobench.packs.cases import Dimension
from memobench.report.html.rendering import render
from memobench.report.labelling import standing_blocks
from memobench.service.linking import PAGE_SIZE, Warnings, run_title
from memobench.service.routes import TheDesk
from memobench.store.jobs import Job
from memobench.store.labels import RaterType

_FINISHED_JOBS = 20

router = APIRouter(default_response_class=HTMLResponse)


@router.get("/label")
def label(
    desk: TheDesk,
    run: str = "",
    setup: bool = False,
    dimension: Dimension = "task",
    rater: Annotated[str, Query(max_length=200)] = "",
    rater_type: RaterType = "human",
    random: bool = False,
    skipped: Annotated[int, Query(ge=0, le=10**6)] = 0,
) -> str:
    if setup or not run:
        runs = [(desk.shelf.name(one), run_title(one)) for one in desk.shelf.runs()]
        return render("label.html", labelling=None, runs=runs, name=run)
    options = LabelOptions(dimension=dimension, rater=rater, rater_type=rater_type, random=random)
    labelling = desk.labelling(run, options)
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
    desk: TheDesk,
    rubric: Annotated[str, Query(max_length=200)] = "",
    judge: Annotated[str, Query(max_length=200)] = "",
    labels: Literal["mine", "shipped", "both"] | None = None,
    pack: Annotated[str, Query(min_length=1, max_length=200)] = "core",
    card: str = "",
) -> str:
    defaults = desk.catalogue.options
    setup = BenchRequest(
        rubric=rubric or defaults.rubric,
        judge=judge or defaults.judge,
        labels=labels or desk.benches.best_labels(pack),
        pack=pack,
    )
    options = desk.catalogue.grader_options(setup)
    rules, settings = load_rubric(options.rubric), load_judge(options.judge)
    cards = [one.id for one in desk.catalogue.pack(pack).cards]
    card = card if card in cards else ""
    checks = [(name, rules.check(name, card), n) for n, name in enumerate(rules.checks)]
    return render(
        "rubric.html",
        setup=setup,
        judge_name=settings.name,
        checks=[row for row in checks if settings.type != "none" or row[1].source == "rule"],
        cards=[("", "every card"), *cards],
        card=card,
        catalogue=desk.catalogue,
    )


@router.post("/rubric/preview")
def preview(desk: TheDesk, request: BenchRequest, fresh: bool = False) -> str:
    tried = desk.benches.try_out(request, fresh)
    return render("parts/preview.html", tried=tried, edited=bool(request.edits), most=PAGE_SIZE)


@router.post("/rubric/ask", response_class=JSONResponse, status_code=202)
def ask(desk: TheDesk, request: BenchRequest) -> Job:
    return desk.queue_verdicts(request)


@router.post("/rubric/save", status_code=201)
def save(desk: TheDesk, request: BenchRequest, name: str = "") -> str:
    return render("parts/saved.html", saved=desk.benches.save(request, name.strip() or None))


@router.get("/jobs")
def jobs(desk: TheDesk) -> str:
    return _with_jobs("jobs.html", desk)


@router.get("/jobs/list")
def job_list(desk: TheDesk) -> str:
    return _with_jobs("parts/jobs.html", desk)


def _with_jobs(template: str, desk: Desk) -> str:
    store, warnings = desk.jobs.store, Warnings()
    every = store.all(warnings)
    waiting, over = [job for job in every if job.open], [job for job in every if not job.open]
    return render(
        template,
        jobs=waiting + over[::-1][:_FINISHED_JOBS],
        cancelling={job.id for job in waiting if store.asked_to_cancel(job.id)},
        warnings=warnings.lines,
        catalogue=desk.catalogue,
    )
