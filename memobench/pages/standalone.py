"""The read-only pages as one file, which loads nothing from anywhere."""

import base64
import hashlib
from dataclasses import dataclass
from urllib.parse import urlencode

from markupsafe import Markup

from memobench.acceptance.compare_figures import comparison
from memobench.acceptance.recommend_figures import DEFAULT_TARGET
from memobench.pages import views
from memobench.pages.rendering import STATIC, render
from memobench.results.frames import GradedRun
from memobench.results.results import Results
from memobench.trust.saved_gradings import compare_gradings, latest_gradings

# Each run is compared with the leader, down to this rank.
_COMPARED = 10


@dataclass(frozen=True)
class _Anchors:
    """Links within the file. A run that stands in two rankings has a page in each."""

    board: int

    def run(self, run: str, card: str = "") -> str:
        return f"#{self.board}-{run}" + (f"?{urlencode({'card': card})}" if card else "")

    def compare(self, _leader: str, run: str) -> str:
        return f"#{self.board}-compare-{run}"


@dataclass(frozen=True)
class _Part:
    links: _Anchors
    board: views.BoardView
    runs: list[views.RunView]
    comparisons: list[views.CompareView]


def html_report(
    results: Results, target: float = DEFAULT_TARGET, pool: Results | None = None
) -> str:
    by_cases: dict[str, dict[str, GradedRun]] = {}
    for graded in (*results.runs, *results.beside):
        by_cases.setdefault(graded.basis[0], {})[graded.run.id] = graded
    parts = [_part(*board) for board in enumerate(views.board_views(results, target, pool), 1)]
    alike = ([graded.run for graded in runs.values()] for runs in by_cases.values())
    judged = (compare_gradings(runs, latest_gradings(runs)) for runs in alike)
    script = (STATIC / "report.js").read_text(encoding="utf-8")
    return render(
        "report.html",
        parts=parts,
        judges=[views.judges_view(found) for found in judged if found],
        compared=_COMPARED,
        style=Markup((STATIC / "site.css").read_text(encoding="utf-8")),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _part(number: int, board: views.BoardView) -> _Part:
    leader, *others = board.runs[:_COMPARED] if board.rated else board.runs[:1]
    limit, shown = leader.run.outline.max_drop, zip(board.runs, board.group, strict=True)
    return _Part(
        _Anchors(number),
        board,
        [views.run_view(graded, summary, views.Filter()) for graded, summary in shown],
        [views.compare_view(comparison(leader, other, limit), leader, other) for other in others],
    )
