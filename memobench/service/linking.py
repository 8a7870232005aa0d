"""Addresses of pages, and the names that pages give to runs and rankings."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, TypeVar
from urllib.parse import quote, urlencode

from fastapi import Query
from starlette.requests import Request

from memobench.acceptance.recommend_figures import DEFAULT_TARGET
from memobench.pages.rendering import render
from memobench.pages.views import BoardView
from memobench.progress import Progress
from memobench.render.phrases import count
from memobench.service.run_index import Board, RunIndex
from memobench.store.manifest import Grading
from memobench.store.run import Run

T = TypeVar("T")
PAGE_SIZE = 100
# The pass rate that is good enough, in per cent.
Target = Annotated[float, Query(gt=0, le=100)]
TARGET = DEFAULT_TARGET * 100
PageNumber = Annotated[int, Query(alias="page")]


@dataclass(frozen=True)
class Links:
    """From a ranking's runs, by id, to their pages under the same grading."""

    names: Mapping[str, str]
    grading: str

    def run(self, run: str, card: str = "") -> str:
        return link(f"/runs/{quote(self.names[run])}", grading=self.grading, card=card or None)

    def compare(self, baseline: str, candidate: str) -> str:
        runs = [self.names[baseline], self.names[candidate]]
        return link("/compare", run=runs, grading=self.grading)


def links_of(index: RunIndex, view: BoardView) -> Links:
    return Links({g.run.id: index.name(g.run) for g in view.runs}, view.group[0].grading)


class Page:
    """A part of a long list."""

    def __init__(self, number: int, length: int) -> None:
        self.last = max(1, -(-length // PAGE_SIZE))
        self.number = min(max(number, 1), self.last)

    def of(self, rows: Sequence[T]) -> Sequence[T]:
        return rows[(self.number - 1) * PAGE_SIZE : self.number * PAGE_SIZE]


class Warnings(Progress):
    def __init__(self) -> None:
        self.lines: list[str] = []

    def warn(self, message: str) -> None:
        self.lines.append(message)


def page(request: Request, template: str, /, **values: Any) -> str:
    """In the template, `address(name=value)` is this page's address with that change."""
    return render(template, address=partial(address, request), link=link, **values)


def address(request: Request, /, **changes: object) -> str:
    query = request.query_params
    return link(quote(request.scope["path"]), **{k: query.getlist(k) for k in query} | changes)


def link(path: str, /, **query: object) -> str:
    """A list repeats its name, and None leaves it out."""
    given = {k: str(v).lower() if isinstance(v, bool) else v for k, v in query.items()}
    text = urlencode({k: v for k, v in given.items() if v is not None}, doseq=True)
    return f"{path}?{text}" if text else path


def cases_title(board: Board) -> str:
    cases = f"{_source(board.runs[0])}, {count(board.cases, 'case')}"
    return "Published: " * board.published + cases


def board_titles(boards: Sequence[Board]) -> list[tuple[str, str]]:
    """By id. Rankings whose cases or rules differ under the same names are told apart by date."""
    titles = [
        f"{cases_title(b)} · judge {b.grading.judge_name} · rubric {b.grading.rubric_name}"
        for b in boards
    ]
    alike = Counter(titles)
    return [
        (b.id, title + f" · {b.grading.used[:16].replace('T', ' ')}" * (alike[title] > 1))
        for b, title in zip(boards, titles, strict=True)
    ]


def grading_titles(gradings: Sequence[Grading]) -> list[tuple[str, str]]:
    return [(g.id, f"{g.judge_name} · {g.rubric_name} · {g.id[-8:]}") for g in gradings]


def run_title(run: Run) -> str:
    return f"{run.manifest.model} · {_source(run)} · {run.id[-8:]}"


def _source(run: Run) -> str:
    manifest = run.manifest
    if manifest.pack_status == "custom":
        return f"own memos on {manifest.pack}"
    return f"{manifest.pack} {' and '.join(manifest.splits)}"
