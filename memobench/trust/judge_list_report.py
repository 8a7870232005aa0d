"""`judges list` as blocks."""

from collections.abc import Iterator, Sequence

from memobench.render.blocks import Block, Cell, Table, Toned
from memobench.results.remarks import agreement_figure
from memobench.trust.judge_list import ListedJudge


def list_blocks(judges: Sequence[ListedJudge]) -> Iterator[Block]:
    yield Table(
        ("judge", "usable here", "agreement with labels", "about"),
        [
            (j.name + (" (default)" if j.default else ""), _usable(j), _measured(j), j.description)
            for j in judges
        ],
        text_columns=4,
    )
    yield Toned("No server was contacted. `memobench judges check NAME` measures a judge.", "faint")


def _usable(judge: ListedJudge) -> Cell:
    if not judge.usable:
        return Toned(f"no: {judge.reason}", "bad")
    if judge.server:
        return Toned(f"if a server runs at {judge.server}", "warn")
    return Toned("yes, after a download" if judge.downloads else "yes", "good")


def _measured(judge: ListedJudge) -> Cell:
    figures = map(agreement_figure, filter(None, (judge.agreement, judge.unseen_writers)))
    return "; ".join(figures) or Toned("unmeasured", "faint")
