"""What each read-only page shows, taken from the saved results."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from memobench.acceptance import compare_report
from memobench.acceptance.compare_figures import Comparison
from memobench.acceptance.recommend_figures import Recommendation, recommendations
from memobench.models.opening import LITELLM, PYTHON
from memobench.packs.cases import Pack
from memobench.pages.headline import headline
from memobench.pages.plots import Plot, plots
from memobench.pages.rendering import Arranged, arranged
from memobench.render.blocks import Cell, Table
from memobench.results.breakdowns import breakdowns
from memobench.results.explained import Explained, explain
from memobench.results.frames import GradedRun
from memobench.results.leaderboard import particulars, short_names
from memobench.results.remarks import FEW_CASES
from memobench.results.results import Results
from memobench.results.side_by_side import Beside, beside
from memobench.results.summaries import Summary, ranked
from memobench.store.manifest import Manifest
from memobench.trust import judge_comparison_report as judge_comparison
from memobench.trust.agreement_figures import Pair
from memobench.trust.judge_comparison_figures import JudgeComparison


def origin(manifest: Manifest) -> str:
    """The mark of a model whose weights were not run here."""
    if manifest.source == "imported":
        return "imported"
    marks = {LITELLM: "hosted", PYTHON: "Python function"}
    return next((mark for start, mark in marks.items() if manifest.model.startswith(start)), "")


@dataclass(frozen=True)
class BoardView:
    """One ranking. `group` and `runs` are best first, and the mappings are by run id."""

    group: list[Summary]
    runs: list[GradedRun]
    names: dict[str, str]
    origins: dict[str, str]
    target: float
    advice: Recommendation | None
    headline: str
    support: str
    plots: list[Plot]
    rest: Arranged
    # For each memo that has no gold, its cases.
    without_gold: list[list[Beside]]

    @property
    def rated(self) -> bool:
        return any(s.graded or s.ungraded for s in self.group)

    @property
    def titles(self) -> dict[str, str]:
        return {card.id: card.title for card in self.runs[0].run.pack.cards}


def board_views(results: Results, target: float, pool: Results | None = None) -> list[BoardView]:
    """What to ship is chosen among `pool`, which may add the same models' runs of another split."""
    by_key = {(g.run.id, g.grading.id): g for g in (*results.runs, *results.beside)}
    advised, views = recommendations(pool or results, target), []
    for group in ranked(results.rows):
        leader, names = group[0], short_names(group)
        runs = [by_key[s.run, s.grading] for s in group]
        fitting = (a for a in advised if leader.run in a.runs and a.grading == leader.grading)
        advice = next(fitting, None) if leader.cases >= FEW_CASES else None
        memos: dict[str, list[Beside]] = {}
        if any(s.unchecked or s.vetoed for s in group):
            for one in beside(runs, only_without_gold=True):
                memos.setdefault(one.case.memo, []).append(one)
        title, support = headline(leader, advice, target)
        views.append(
            BoardView(
                group=group,
                runs=runs,
                names=names,
                origins={g.run.id: origin(g.run.manifest) for g in runs},
                target=target,
                advice=advice,
                headline=title,
                support=support,
                plots=plots(group, names, target),
                rest=arranged([*particulars(results, group, names), *breakdowns(results, names)]),
                without_gold=list(memos.values()),
            )
        )
    return views


@dataclass(frozen=True)
class AnswersView:
    pack: Pack
    names: dict[str, str]
    cases: list[Beside]


def answers_view(results: Results) -> AnswersView:
    return AnswersView(results.runs[0].run.pack, short_names(results.summary), beside(results.runs))


@dataclass(frozen=True)
class Filter:
    card: str = ""
    tag: str = ""
    outcome: str = ""

    def fits(self, answer: Explained) -> bool:
        return (
            self.card in ("", answer.card.id)
            and self.tag in ("", *answer.case.tags)
            and self.outcome in ("", answer.result["outcome"])
        )


@dataclass(frozen=True)
class RunView:
    summary: Summary
    origin: str
    answers: list[Explained]
    # For card, tag and outcome: how many of the run's answers have each value.
    counts: dict[str, dict[str, int]]
    chosen: Filter


def run_view(graded: GradedRun, summary: Summary, chosen: Filter) -> RunView:
    every = explain(graded, passes=True)
    counts = {
        "card": dict(Counter(answer.card.id for answer in every)),
        "tag": dict(sorted(Counter(tag for a in every for tag in a.case.tags).items())),
        "outcome": dict(sorted(Counter(answer.result["outcome"] for answer in every).items())),
    }
    for name, value in vars(chosen).items():
        if value:
            counts[name].setdefault(value, 0)
    fitting = list(filter(chosen.fits, every))
    return RunView(summary, origin(graded.run.manifest), fitting, counts, chosen)


@dataclass(frozen=True)
class CompareView:
    found: Comparison
    pack: Pack
    names: dict[str, str]
    sentences: list[Cell]
    tables: list[Table]
    # By case, for each flip: the failing side's result, with its checks.
    failed: dict[str, dict[str, Any]]


def compare_view(found: Comparison, baseline: GradedRun, candidate: GradedRun) -> CompareView:
    failed: dict[str, dict[str, Any]] = {}
    for side, shown in (
        (candidate, {flip.case: flip.candidate_answer for flip in found.lost}),
        (baseline, {flip.case: flip.baseline_answer for flip in found.gained}),
    ):
        misses = (one.result for one in explain(side) if one.case.id in shown)
        # Of several repeats, the one whose answer is shown comes last, and stays.
        failed |= {
            r["case"]: r for r in sorted(misses, key=lambda r: r["answer"] == shown[r["case"]])
        }
    parts = (compare_report.verdict, compare_report.statistics, compare_report.cautions)
    return CompareView(
        found,
        baseline.run.pack,
        short_names([found.baseline.summary, found.candidate.summary]),
        [sentence for part in parts for sentence in part(found)],
        list(compare_report.tables(found)),
        failed,
    )


@dataclass(frozen=True)
class JudgesView:
    found: JudgeComparison
    matrix: Sequence[Sequence[Pair | None]]
    blocks: Arranged


def judges_view(found: JudgeComparison) -> JudgesView:
    pairs = {frozenset(pair.raters): pair for pair in found.pairs}
    matrix = [[pairs.get(frozenset((a, b))) for b in found.raters] for a in found.raters]
    return JudgesView(found, matrix, arranged(judge_comparison.comparison_blocks(found, show=0)))
