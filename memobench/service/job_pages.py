"""The pages that put memos to models: a new run, a job's results, and the playground."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse, JSONResponse
from pydantic import BaseModel, Field

from memobench.pages import views
from memobench.pages.rendering import render
from memobench.service.application import Application
from memobench.service.case_previews import preview_file, preview_pack
from memobench.service.linking import (
    TARGET,
    Page,
    PageNumber,
    Target,
    Warnings,
    link,
    links_of,
    page,
)
from memobench.service.requests import KeepRequest, PlaygroundRequest
from memobench.service.routes import OnceKey, TheApplication
from memobench.service.uploads import TOO_LARGE, UPLOAD_BYTES, kept_name
from memobench.store.jobs import Job
from memobench.store.manifest import Grading

_FINISHED_JOBS = 20

router = APIRouter(default_response_class=HTMLResponse)


class RunQuery(BaseModel):
    """The fields of a request for a run, as a form holds them."""

    model: list[str] = []
    pack: str = "core"
    cases: str = ""
    column: list[str] | None = None
    card: list[str] = []
    split: Literal["test", "dev", "all"] = "test"
    quick: bool = False
    prompt: list[str] = []
    shots: list[Annotated[int, Field(ge=0, le=100)]] = []
    constrain: bool = False
    thinking: bool = False
    judge: str = ""
    rubric: str = ""


@router.get("/jobs")
def new_run(
    application: TheApplication, request: Request, query: Annotated[RunQuery, Query()]
) -> str:
    query = _settled(application, query)
    pack, path = application.catalogue.pack(query.pack), None
    if query.cases:
        path = application.uploads.path(query.cases)
        preview = preview_file(path, pack, query.card, query.column, query.quick)
    else:
        preview = preview_pack(pack, query.card, query.split, query.quick)
    download = application.catalogue.download(query.model, query.judge)
    body = query.model_dump(exclude={"split"} if path else {"cases"})
    body |= {"column": [f"{a}={b}" for a, b in preview.mapping.items()], "download": bool(download)}
    return page(
        request,
        "jobs.html",
        query=query,
        pack=pack,
        path=path,
        preview=preview,
        body=body,
        download=download,
        uploads=application.uploads.names(),
        most_bytes=UPLOAD_BYTES,
        too_large=TOO_LARGE,
        catalogue=application.catalogue,
        **listed_jobs(application, None),
    )


@router.get("/jobs/list")
def job_list(application: TheApplication, job: str | None = None) -> str:
    return render("parts/jobs.html", link=link, **listed_jobs(application, job))


@router.get("/jobs/{job}")
def job_results(
    application: TheApplication,
    request: Request,
    job: str,
    target: Target = TARGET,
    number: PageNumber = 1,
) -> str:
    found = application.jobs.get(job)
    results = application.results_of(found) if found.kind != "playground" else None
    boards = views.board_views(results, target / 100) if results else []
    asked = {key: found.request.get(key) for key in RunQuery.model_fields}
    return page(
        request,
        "job.html",
        job=found,
        boards=[(view, links_of(application.index, view)) for view in boards],
        target=target,
        page=Page(number, max((len(view.without_gold) for view in boards), default=0)),
        asked=asked | {"column": asked["column"] or [""]},
        **listed_jobs(application, job),
    )


@router.get("/playground")
def playground(
    application: TheApplication,
    request: Request,
    query: Annotated[RunQuery, Query()],
) -> str:
    query, job = _settled(application, query), request.query_params.get("job", "")
    found = application.jobs.get(job) if job else None
    results = application.results_of(found) if found else None
    asked = found.request if found else {}
    memo, pack = asked.get("memo", ""), asked.get("pack", query.pack)
    kept = application.uploads.kept(pack)
    download = application.catalogue.download(query.model, query.judge)
    body = query.model_dump(include={"model", "pack", "judge", "rubric"})
    return page(
        request,
        "playground.html",
        query=query,
        memo=memo,
        view=results and views.answers_view(results),
        asked_pack=pack,
        packs=[
            name
            for name in application.catalogue.pack_names()
            if name == query.pack
            or any(card.needs_only_memo for card in application.catalogue.pack(name).cards)
        ],
        kept={row.get("card"): row for row in kept if row["memo"] == memo},
        kept_in=kept and kept_name(pack),
        body=body | {"download": bool(download)},
        download=download,
        catalogue=application.catalogue,
        **listed_jobs(application, job),
    )


@router.post("/playground", response_class=JSONResponse, status_code=202)
def answer(application: TheApplication, request: PlaygroundRequest, key: OnceKey = None) -> Job:
    return application.queue_playground(request, key)


@router.post("/playground/keep", status_code=204)
def keep(application: TheApplication, request: KeepRequest) -> None:
    application.keep(request)


def listed_jobs(application: Application, only: str | None) -> dict[str, Any]:
    """What `parts/jobs.html` shows: with None the queue, and else that one job, if any."""
    store, warnings = application.jobs.store, Warnings()
    if only is None:
        every = store.all(warnings)
        over = [job for job in every if not job.open and job.kind != "playground"]
        jobs = [job for job in every if job.open] + over[::-1][:_FINISHED_JOBS]
    else:
        jobs = [application.jobs.get(only)] if only else []
    return {
        "jobs": jobs,
        "only": only,
        "cancelling": {job.id for job in jobs if store.asked_to_cancel(job.id)},
        "warnings": warnings.lines,
    }


def regrading(
    application: Application, runs: list[str], query: Mapping[str, str], used: Sequence[Grading]
) -> dict[str, Any]:
    """What `parts/regrade.html` shows and sends."""
    catalogue = application.catalogue
    # A judge that has not graded these runs is offered first.
    judges = sorted(catalogue.judges(), key=lambda name: name in {g.judge_name for g in used})
    offered = {"judge": judges, "rubric": catalogue.rubrics()}
    body: dict[str, Any] = {"runs": runs}
    for name, names in offered.items():
        body[name] = wanted if (wanted := query.get(f"new_{name}")) in names else names[0]
    download = catalogue.download([], body["judge"])
    body["download"] = bool(download)
    return {"body": body, "download": download, "catalogue": catalogue}


def _settled(application: Application, query: RunQuery) -> RunQuery:
    """Only what the form offers. Without a judge or rubric, those of the last run are kept."""
    catalogue = application.catalogue
    runs = (job.request for job in application.jobs.store.all()[::-1] if "model" in job.request)
    last: dict[str, Any] = next(runs, {})
    changes: dict[str, Any] = {}
    for name, offered in (("judge", catalogue.judges()), ("rubric", catalogue.rubrics())):
        wanted = (getattr(query, name), last.get(name), offered[0])
        changes[name] = next(one for one in wanted if one in offered)
    changes["model"] = [name for name in catalogue.models() if name in query.model]
    changes["prompt"] = [name for name in catalogue.prompts() if name in query.prompt]
    changes["card"] = [c.id for c in catalogue.pack(query.pack).cards if c.id in query.card]
    return query.model_copy(update=changes)
