"""Results in each `--format` that is a file."""

from collections.abc import Iterable
from typing import Literal

from memobench.acceptance.recommend_report import leaderboard_head
from memobench.render.blocks import Block
from memobench.render.markdown import to_markdown
from memobench.render.terminal import to_text
from memobench.results import exports
from memobench.results.junit import results_junit
from memobench.results.leaderboard import leaderboard
from memobench.results.results import Results

Format = Literal["table", "md", "csv", "summary-csv", "json", "html", "junit"]


def tables(results: Results, target: float) -> list[Block]:
    return [*leaderboard_head(results, target), *leaderboard(results)]


def rendered(results: Results, form: Format, target: float) -> Iterable[str]:
    match form:
        case "table":
            return [to_text(tables(results, target))]
        case "md":
            return [to_markdown(tables(results, target))]
        case "csv":
            return [exports.answers_csv(results)]
        case "summary-csv":
            return [exports.summary_csv(results)]
        case "json":
            return results.json_chunks()
        case "html":
            from memobench.pages.standalone import html_report

            return [html_report(results, target)]
        case "junit":
            return [results_junit(results)]
