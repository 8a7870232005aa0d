"""Addresses of pages, and the names that pages give to runs and rankings."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar
from urllib.parse import quote, urlencode

from starlette.requests import Request

from memobench.progress import Progress
from memobench.service.run_index import Board
from memobench.store.run import Run

T = TypeVar("T")
PAGE_SIZE = 100


@dataclass(frozen=True)
class Links:
    """From a ranking's runs, by id, to their pages under the same grading."""

    names: Mapping[str, str]
    grading: str

    def run(self, run: str, card: str = "") -> str:
        query = urlencode({"grading": self.grading} | ({"card": card} if card else {}))
        return f"/runs/{quote(self.names[run])}?{query}"

    def compare(self, baseline: str, candidate: str) -> str:
        runs = [("run", self.names[baseline]), ("run", self.names[candidate])]
        return f"/compare?{urlencode([*runs, ('grading', self.grading)])}"


class Page:
    """A part of a long list."""

    def __init__(self, request: Request, number: int, length: int) -> None:
        self._request = request
        self.last = max(1, -(-length // PAGE_SIZE))
        self.number = min(max(number, 1), self.last)

    def of(self, rows: Sequence[T]) -> Sequence[T]:
        return rows[(self.number - 1) * PAGE_SIZE : self.number * PAGE_SIZE]

    def link(self, number: int) -> str:
        return with_query(self._request, "page", str(number))


class Warnings(Progress):
    def __init__(self) -> None:
        self.lines: list[str] = []

    def warn(self, message: str) -> None:
        self.lines.append(message)


def with_query(request: Request, name: str, value: str) -> str:
    kept = [pair for pair in request.query_params.multi_items() if pair[0] != name]
    return f"?{urlencode([*kept, (name, value)])}"


def cases_title(board: Board) -> str:
    manifest = board.runs[0].manifest
    split = "own cases" if manifest.pack_status == "custom" else " and ".join(manifest.splits)
    return f"{'Published: ' * board.published}{manifest.pack} {split}, {board.cases} cases"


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


def run_title(run: Run) -> str:
    manifest = run.manifest
    return f"{manifest.model} · {manifest.pack} {' and '.join(manifest.splits)} · {run.id[-8:]}"
