"""The commands that read saved runs: `show` and `report`."""

from typing import Annotated, Literal

from typer import Argument, Option

from memobench.cli import options as o
from memobench.cli import results as printing
from memobench.cli.output import emit
from memobench.errors import InputError

FormatName = Literal["table", "md", "csv", "summary-csv", "json", "html", "junit"]
_BY_SUFFIX: dict[str, FormatName] = {
    ".md": "md",
    ".csv": "csv",
    ".json": "json",
    ".html": "html",
    ".htm": "html",
    ".xml": "junit",
    ".txt": "table",
    "": "table",
}


def show(
    run: o.RunName,
    others: Annotated[
        list[str] | None,
        Argument(metavar="[RUN]...", help="More runs, to see their answers side by side."),
    ] = None,
    card: o.CardNames = None,
    case: Annotated[
        list[str] | None, Option(help="Only this case, with every check.", rich_help_panel=o.CASES)
    ] = None,
    passes: Annotated[bool, Option("--all", help="Show the passes too.")] = False,
    grading: o.GradingName = None,
    runs_dir: o.RunsDir = None,
    as_json: o.Json = False,
) -> None:
    """Explain each miss of a run: memo, answer, and the failed checks with their evidence."""
    from memobench.results.explained import explain
    from memobench.results.misses import misses
    from memobench.results.results import Results
    from memobench.results.saved_runs import load_graded

    graded = load_graded(run, grading, runs_dir)
    answers = explain(graded, card or (), case or (), passes)
    if others:
        from memobench.results.leaderboard import short_names
        from memobench.results.side_by_side import answer_tables, beside

        runs = [graded, *(load_graded(other, grading, runs_dir) for other in others)]
        asked = {answer.case.id for answer in explain(graded, card or (), case or (), True)}
        cases = [
            one
            for one in beside(runs)
            if one.case.id in asked and (passes or case or not one.all_pass)
        ]
        summaries = Results(runs).summary
        shown = {"summary": summaries, "cases": cases}
        emit(shown, as_json, lambda: answer_tables(cases, short_names(summaries)))
        return
    results = Results([graded])
    [summary] = results.summary
    why = [] if case else [one for one in results.diagnosis if not card or one.card in card]
    data = {"summary": [summary], "diagnosis": why, "results": [a.to_dict() for a in answers]}
    emit(data, as_json, lambda: misses(summary, answers, bool(case), why))


def report(
    runs: Annotated[
        list[str] | None,
        Argument(metavar="[RUN]...", help="Runs, or 'reference'. Default: all of yours."),
    ] = None,
    form: Annotated[
        FormatName | None,
        Option("--format", help="csv has a row an answer. Default: by --output, or table."),
    ] = None,
    output: o.OutputFile = None,
    plot: o.PlotFile = None,
    target: o.Target = o.TARGET,
    grading: o.GradingName = None,
    runs_dir: o.RunsDir = None,
    as_json: o.Json = False,
) -> None:
    """Rank saved runs, or export them."""
    from memobench.cli.progress import TerminalProgress
    from memobench.results.saved_runs import report as report_runs

    if as_json and form not in (None, "json"):
        raise InputError(f"--json and --format {form} ask for two formats. Give one.")
    form = "json" if as_json else form or _BY_SUFFIX.get(output.suffix.lower() if output else "")
    if form is None:
        endings = ", ".join(filter(None, _BY_SUFFIX))
        raise InputError(f"{output}: no format has this ending. Use {endings}, or give --format.")
    with TerminalProgress() as progress:
        results = report_runs(runs or (), grading, runs_dir, progress)
    printing.write(results, form, output, target)
    if plot:
        printing.plot(results, plot)
