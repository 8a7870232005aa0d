"""Results in each `--format` that is a file."""

from collections.abc import Iterable
from typing import Literal

from memobench.analysis.results import Results
from memobench.report import exports
from memobench.report.leaderboard import leaderboard
from memobench.report.markdown import to_markdown
from memobench.report.terminal import to_text

Format = Literal["table", "md", "csv", "summary-csv", "json", "html", "junit"]


def rendered(results: Results, form: Format) -> Iterable[str]:
    match form:
        case "table":
            return [to_text(leaderboard(results))]
        case "md":
            return [to_markdown(leaderboard(results))]
        case "csv":
            return [exports.answers_csv(results)]
        case "summary-csv":
            return [exports.summary_csv(results)]
        case "json":
            return results.json_chunks()
        case "html":
            from memobench.report.html.standalone import html_report

            return [html_report(results)]
        case "junit":
            return [exports.junit(results)]
