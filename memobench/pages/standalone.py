"""The read-only pages as one file, which loads nothing from anywhere."""

import base64
import hashlib
from dataclasses import dataclass

from markupsafe import Markup

from memobench.acceptance.compare_figures import comparison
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
        return f"#{self.board}-{run}" + (f"?{card}" if card else "")

    def compare(self, _leader: str, run: str) -> str:
        return f"#{self.board}-compare-{run}"


@dataclass(frozen=True)
class _Part:
    links: _Anchors
    board: views.BoardView
    runs: list[views.RunView]
    comparisons: list[views.CompareView]


def html_report(results: Results) -> str:
    by_basis: dict[tuple[str, str], list[GradedRun]] = {}
    by_cases: dict[str, dict[str, GradedRun]] = {}
    for graded in (*results.runs, *results.beside):
        by_basis.setdefault(graded.basis, []).append(graded)
        by_cases.setdefault(graded.basis[0], {})[graded.run.id] = graded
    parts = [
        _part(number, Results(runs, corrected=results.corrected))
        for number, runs in enumerate(by_basis.values(), 1)
    ]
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


def _part(number: int, results: Results) -> _Part:
    board = views.board_view(results)
    by_id = {graded.run.id: graded for graded in results.runs}
    leader, *others = (by_id[summary.run] for summary in board.group[:_COMPARED])
    limit, pack = leader.run.outline.max_drop, leader.run.pack
    return _Part(
        _Anchors(number),
        board,
        [views.run_view(by_id[summary.run], summary, views.Filter()) for summary in board.group],
        [views.compare_view(comparison(leader, other, limit), pack) for other in others],
    )
