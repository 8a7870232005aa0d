"""The pages that only read: leaderboard, runs, comparison and judges."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse

from memobench.acceptance.compare import compare
from memobench.pages import views
from memobench.pages.rendering import render
from memobench.pages.shortlist import GOOD_ENOUGH
from memobench.pages.standalone import html_report
from memobench.results.results import Results
from memobench.service import linking
from memobench.service.linking import PAGE_SIZE, Links, Page, Warnings
from memobench.service.refusals import Missing
from memobench.service.routes import TheApplication
from memobench.service.run_index import choose_board, twice_graded_first
from memobench.trust.saved_gradings import latest_gradings

router = APIRouter(default_response_class=HTMLResponse)


@router.get("/")
def leaderboard(
    application: TheApplication,
    board: str | None = None,
    target: Annotated[int, Query(ge=0, le=100)] = round(GOOD_ENOUGH * 100),
) -> str:
    index, warnings = application.index, Warnings()
    boards = index.boards(index.runs(warnings))
    if (chosen := choose_board(boards, board)) is None:
        return render("leaderboard.html", view=None, warnings=warnings.lines)
    results = index.results(chosen.runs, chosen.grading.id)
    names = {g.run.id: index.name(g.run) for g in (*results.runs, *results.beside)}
    return render(
        "leaderboard.html",
        view=views.board_view(results, target / 100),
        links=Links(names, chosen.grading.id),
        boards=linking.board_titles(boards),
        chosen=chosen.id,
        target=target,
        warnings=warnings.lines,
    )


@router.get("/report.html")
def report(application: TheApplication, board: str | None = None) -> str:
    if (chosen := choose_board(application.index.boards(application.index.runs()), board)) is None:
        raise Missing("There are no graded runs to report. Start one first.")
    return html_report(application.index.results(chosen.runs, chosen.grading.id))


@router.get("/runs")
def runs(application: TheApplication, request: Request, page: int = 1) -> str:
    index, warnings = application.index, Warnings()
    every = index.runs(warnings)
    part = Page(request, page, len(every))
    graded = [index.graded(run) for run in part.of(every) if run.gradings()]
    summaries = dict(zip((g.run for g in graded), Results(graded).summary, strict=True))
    rows = [(index.name(run), run, summaries.get(run)) for run in part.of(every)]
    return render("runs.html", runs=rows, page=part, warnings=warnings.lines)


@router.get("/runs/{name}")
def run(
    application: TheApplication,
    request: Request,
    name: str,
    grading: str | None = None,
    card: str = "",
    tag: str = "",
    outcome: str = "",
    page: int = 1,
) -> str:
    found, view = application.index.find(name), None
    if gradings := found.gradings():
        results = application.index.results([found], grading)
        view = views.run_view(results.runs[0], results.summary[0], views.Filter(card, tag, outcome))
    return render(
        "run.html",
        name=name,
        run=found,
        view=view,
        gradings=[(g.id, f"{g.judge_name} · {g.rubric_name} · {g.id[-8:]}") for g in gradings],
        page=Page(request, page, len(view.answers) if view else 0),
        catalogue=application.catalogue,
    )


@router.get("/compare")
def comparison(
    application: TheApplication,
    run: Annotated[list[str], Query(min_length=2, max_length=2)],
    grading: str | None = None,
) -> str:
    old, new = map(application.index.find, run)
    found = compare(old, new, grading=grading, runs_dir=application.folder.path)
    alike = [*application.index.alike(old), new]
    return render(
        "compare.html",
        view=views.compare_view(found, old.pack),
        alike={application.index.name(one): linking.run_title(one) for one in alike}.items(),
        baseline=run[0],
        candidate=run[1],
    )


@router.get("/judges")
def judges(
    application: TheApplication,
    request: Request,
    board: str | None = None,
    judge: Annotated[list[str] | None, Query()] = None,
    whole: bool = False,
) -> str:
    index = application.index
    boards = twice_graded_first(index.boards(index.runs()))
    if (chosen := choose_board(boards, board)) is None:
        return render("judges.html", chosen=None)
    alike = index.alike(chosen.runs[0])
    offered = latest_gradings(alike)
    compared = {name: offered[name] for name in offered if name in (judge or ())} or offered
    found = index.judged(alike, compared)
    by_cases = {one.cases_key: one for one in [*boards, chosen]}
    return render(
        "judges.html",
        view=found and views.judges_view(found),
        boards=[(one.id, linking.cases_title(one)) for one in by_cases.values()],
        chosen=chosen.id,
        offered=offered,
        compared=compared,
        most=None if whole else PAGE_SIZE // 2,
        show_all=linking.with_query(request, "whole", "true"),
        runs=[index.name(one) for one in alike],
        catalogue=application.catalogue,
    )


@router.get("/docs")
def api(request: Request) -> str:
    return render("docs.html", paths=request.app.openapi()["paths"])
