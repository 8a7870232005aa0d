"""The pages that only read: leaderboard, runs, comparison and judges."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse

from memobench.acceptance.compare import compare
from memobench.pages import views
from memobench.pages.rendering import render
from memobench.pages.standalone import html_report
from memobench.results.results import Results
from memobench.service import linking
from memobench.service.job_pages import listed_jobs, regrading
from memobench.service.linking import (
    PAGE_SIZE,
    TARGET,
    Page,
    PageNumber,
    Target,
    Warnings,
    links_of,
    page,
)
from memobench.service.refusals import Missing
from memobench.service.routes import TheApplication
from memobench.service.run_index import choose_board, twice_graded_first
from memobench.trust.saved_gradings import latest_gradings

Two = Annotated[list[str], Query(min_length=2, max_length=2)]

router = APIRouter(default_response_class=HTMLResponse)


@router.get("/")
def leaderboard(
    application: TheApplication,
    request: Request,
    board: str | None = None,
    target: Target = TARGET,
    number: PageNumber = 1,
) -> str:
    index, warnings = application.index, Warnings()
    boards = index.boards(index.runs(warnings))
    if (chosen := choose_board(boards, board)) is None:
        return page(request, "leaderboard.html", view=None, warnings=warnings.lines)
    results, pool = index.ranking(chosen, boards)
    [view] = views.board_views(results, target / 100, pool)
    return page(
        request,
        "leaderboard.html",
        view=view,
        links=links_of(index, view),
        boards=linking.board_titles(boards),
        chosen=chosen.id,
        target=target,
        page=Page(number, len(view.without_gold)),
        warnings=warnings.lines,
    )


@router.get("/report.html")
def report(application: TheApplication, board: str | None = None, target: Target = TARGET) -> str:
    index = application.index
    boards = index.boards(index.runs())
    if (chosen := choose_board(boards, board)) is None:
        raise Missing("There are no graded runs to report. Start one first.")
    results, pool = index.ranking(chosen, boards)
    return html_report(results, target / 100, pool)


@router.get("/runs")
def runs(
    application: TheApplication,
    request: Request,
    number: PageNumber = 1,
    run: Annotated[list[str] | None, Query()] = None,
) -> str:
    index, warnings = application.index, Warnings()
    every = index.runs(warnings)
    part, leading = Page(number, len(every)), index.leading(every)
    graded = [index.graded(run, leading[run].id) for run in part.of(every) if run in leading]
    summaries = dict(zip((g.run for g in graded), Results(graded).summary, strict=True))
    rows = [(index.name(run), run, summaries.get(run)) for run in part.of(every)]
    # Oldest first, as the older of two is the baseline.
    ticked = [one for one in every if index.name(one) in (run or ())]
    ticked.sort(key=lambda one: one.manifest.created)
    lacking = ""
    if len(ticked) != 2:
        lacking = "Tick two runs."
    elif ticked[0].manifest.cases_hash != ticked[1].manifest.cases_hash:
        lacking = "These two answered different cases."
    return page(
        request,
        "runs.html",
        runs=rows,
        ticked=[index.name(one) for one in ticked],
        lacking=lacking,
        origin=views.origin,
        page=part,
        warnings=warnings.lines,
    )


@router.get("/runs/{name}")
def run(
    application: TheApplication,
    request: Request,
    name: str,
    grading: str | None = None,
    card: str = "",
    tag: str = "",
    outcome: str = "",
    number: PageNumber = 1,
    job: str = "",
) -> str:
    index = application.index
    found, view = index.find(name), None
    if gradings := found.gradings():
        results = index.results([found], grading or index.leading([found])[found].id)
        view = views.run_view(results.runs[0], results.summary[0], views.Filter(card, tag, outcome))
    return page(
        request,
        "run.html",
        name=name,
        run=found,
        view=view,
        gradings=linking.grading_titles(gradings),
        page=Page(number, len(view.answers) if view else 0),
        regrade=regrading(application, [name], request.query_params, gradings),
        **listed_jobs(application, job),
    )


@router.get("/compare")
def comparison(
    application: TheApplication, request: Request, run: Two, grading: str | None = None
) -> str:
    index = application.index
    old, new = map(index.find, run)
    shared = [
        g for g in index.gradings([old, new]) if all(r.find_grading(g.id) for r in (old, new))
    ]
    grading = grading or next((one.id for one in shared), None)
    found = compare(old, new, grading=grading, runs_dir=application.folder.path)
    alike = [one for one in (*index.alike(old), new) if one.find_grading(found.grading)]
    return page(
        request,
        "compare.html",
        view=views.compare_view(found, *(index.graded(one, found.grading) for one in (old, new))),
        alike={index.name(one): linking.run_title(one) for one in alike}.items(),
        gradings=linking.grading_titles(shared),
        baseline=index.name(old),
        candidate=index.name(new),
    )


@router.get("/judges")
def judges(
    application: TheApplication,
    request: Request,
    board: str | None = None,
    judge: Annotated[list[str] | None, Query()] = None,
    whole: bool = False,
    job: str = "",
) -> str:
    index = application.index
    boards = twice_graded_first(index.boards(index.runs()))
    if (chosen := choose_board(boards, board)) is None:
        return page(request, "judges.html", chosen=None)
    alike = index.alike(chosen.runs[0])
    names, working = [index.name(one) for one in alike], [index.working_copy(one) for one in alike]
    offered = latest_gradings(working)
    compared = {name: offered[name] for name in offered if name in (judge or ())} or offered
    found = index.judged(working, compared)
    by_cases = {one.cases_key: one for one in [*boards, chosen]}
    return page(
        request,
        "judges.html",
        view=found and views.judges_view(found),
        boards=[(one.id, linking.cases_title(one)) for one in by_cases.values()],
        chosen=chosen.id,
        offered=offered,
        compared=compared,
        most=None if whole else PAGE_SIZE // 2,
        regrade=regrading(application, names, request.query_params, list(offered.values())),
        **listed_jobs(application, job),
    )


@router.get("/docs")
def api(request: Request) -> str:
    return render("docs.html", paths=request.app.openapi()["paths"])
