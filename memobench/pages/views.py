"""What each read-only page shows. The tables and cautions are those of the terminal."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from memobench.acceptance import compare_report as comparison
from memobench.acceptance.compare_figures import Comparison
from memobench.packs.cases import Pack
from memobench.pages.plots import Plot, plots
from memobench.pages.rendering import Arranged, arranged
from memobench.pages.shortlist import GOOD_ENOUGH, shortlist
from memobench.render.blocks import Cell, Table, Toned, text_of
from memobench.results.explained import Explained, explain
from memobench.results.frames import GradedRun
from memobench.results.leaderboard import leaderboard, short_names
from memobench.results.results import Results
from memobench.results.summaries import Summary, ranked
from memobench.trust import judge_comparison_report as judge_comparison
from memobench.trust.agreement_figures import Pair
from memobench.trust.judge_comparison_figures import JudgeComparison

# The heading and the judge's line, with which the terminal begins. Pages set them apart.
_OPENING = 2


@dataclass(frozen=True)
class BoardView:
    group: list[Summary]
    names: dict[str, str]
    headline: str
    support: str
    plots: list[Plot]
    ranking: Table
    rest: Arranged


def board_view(results: Results, target: float = GOOD_ENOUGH) -> BoardView:
    """`results` are of one set of cases, and one grading."""
    [group] = ranked(results.rows)
    names, blocks = short_names(group), arranged(leaderboard(results))
    # The heat map takes the place of the tables by card, and links that of the advice to `show`.
    tables = [t for t in blocks.tables if t.title or t.columns[0] != "card"]
    notes = [s for s in blocks.sentences[_OPENING:] if "memobench show" not in text_of(s)]
    ranking = next(table for table in tables if "vs rules" in table.columns)
    rest = Arranged(notes, [table for table in tables if table is not ranking])
    headline, support = shortlist(group, names, target)
    return BoardView(group, names, headline, support, plots(group, names, target), ranking, rest)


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
    return RunView(summary, list(filter(chosen.fits, every)), counts, chosen)


@dataclass(frozen=True)
class CompareView:
    found: Comparison
    pack: Pack
    names: dict[str, str]
    verdict: list[Cell]
    blocks: Arranged


def compare_view(found: Comparison, pack: Pack) -> CompareView:
    # The page lists the flips itself, whole and with their memos.
    blocks = arranged(comparison.comparison_blocks(replace(found, lost=[], gained=[])))
    sentences = blocks.sentences[_OPENING:]
    verdict: list[Cell] = [s for s in sentences if isinstance(s, Toned) and s.tone != "faint"]
    rest = sorted((s for s in sentences if s not in verdict), key=lambda s: isinstance(s, Toned))
    names = short_names([found.baseline.summary, found.candidate.summary])
    return CompareView(found, pack, names, verdict, Arranged(rest, blocks.tables))


@dataclass(frozen=True)
class JudgesView:
    found: JudgeComparison
    matrix: Sequence[Sequence[Pair | None]]
    blocks: Arranged


def judges_view(found: JudgeComparison) -> JudgesView:
    pairs = {frozenset(pair.raters): pair for pair in found.pairs}
    matrix = [[pairs.get(frozenset((a, b))) for b in found.raters] for a in found.raters]
    return JudgesView(found, matrix, arranged(judge_comparison.comparison_blocks(found, show=0)))
