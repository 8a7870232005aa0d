"""The `judges` commands, and `agreement`."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar

import typer

from memobench.cli import options as o
from memobench.cli.output import INCOMPLETE, emit
from memobench.errors import InputError

if TYPE_CHECKING:
    from memobench.render.blocks import Block

T = TypeVar("T")

app = typer.Typer(help="Find out how far to trust a judge.", no_args_is_help=True)

JudgeArgument = Annotated[
    str | None,
    typer.Argument(metavar="[JUDGE]", help="The same as --judge. Default: memo-base."),
]
Labels = Annotated[
    list[str] | None,
    typer.Option(
        help="A file of case, answer and label; a run that you labelled; mine; or shipped "
        "(the default). May repeat."
    ),
]
LabelSplit = Annotated[
    Literal["test", "dev", "all"] | None,
    typer.Option(help="Default: test for the shipped set, else all.", rich_help_panel=o.CASES),
]
Limit = Annotated[
    int | None, typer.Option(help="Use a sample of this many answers, drawn by case.", min=1)
]
Seed = Annotated[int, typer.Option(help="The seed of the draw.")]
Show = Annotated[int, typer.Option(help="How many examples to list. --json has all.", min=0)]


@app.command("list")
def list_judges(
    rubric: o.RubricName = None, runs_dir: o.RunsDir = None, as_json: o.Json = False
) -> None:
    """List the judges, whether each is usable here, and its measured agreement."""
    from memobench.trust import judge_list
    from memobench.trust.judge_list_report import list_blocks

    judges = judge_list.list_judges(rubric, runs_dir)
    emit({"judges": judges}, as_json, lambda: list_blocks(judges))


@app.command()
def check(
    name: JudgeArgument = None,
    labels: Labels = None,
    claims: Annotated[
        Path | None, typer.Option(help="Measure the judge alone, on answer, claim and label.")
    ] = None,
    limit: Limit = None,
    seed: Seed = 0,
    show: Show = 5,
    pack: o.PackName = "core",
    cases: o.CasesFile = None,
    column: o.Columns = None,
    card: o.CardNames = None,
    split: LabelSplit = None,
    judge: o.JudgeName = None,
    rubric: o.RubricName = None,
    judge_api_base: o.JudgeApiBase = None,
    judge_max_tokens: o.JudgeMaxTokens = None,
    concurrency: o.Concurrency = None,
    timeout: o.Timeout = None,
    max_cost: o.MaxCost = None,
    no_cache: o.NoCache = False,
    runs_dir: o.RunsDir = None,
    as_json: o.Json = False,
) -> None:
    """Measure a judge against labels, beside rules alone and always passing."""
    flags = dict(locals())
    from memobench.trust.judge_check import check_judge
    from memobench.trust.judge_check_report import check_blocks

    if _measure(check_judge, check_blocks, flags).errors:
        raise typer.Exit(INCOMPLETE)


@app.command()
def compare(
    judges: Annotated[list[str], typer.Argument(metavar="A B [C...]", help="The judges.")],
    run: Annotated[
        list[str] | None,
        typer.Option("--run", "--answers", help="A run, or a file of answers. May repeat."),
    ] = None,
    labels: Labels = None,
    show: Show = 5,
    limit: Limit = None,
    seed: Seed = 0,
    card: o.CardNames = None,
    split: LabelSplit = None,
    cases: o.CasesFile = None,
    column: o.Columns = None,
    pack: o.PackName = "core",
    rubric: o.RubricName = None,
    no_cache: o.NoCache = False,
    max_cost: o.MaxCost = None,
    judge_api_base: o.JudgeApiBase = None,
    judge_max_tokens: o.JudgeMaxTokens = None,
    timeout: o.Timeout = None,
    concurrency: o.Concurrency = None,
    runs_dir: o.RunsDir = None,
    as_json: o.Json = False,
) -> None:
    """Grade the same answers with several judges, and see where they differ. No run changes."""
    flags = dict(locals())
    from memobench.trust.judge_comparison import compare_judges
    from memobench.trust.judge_comparison_report import comparison_blocks

    if _measure(compare_judges, comparison_blocks, flags).ungraded:
        raise typer.Exit(INCOMPLETE)


@app.command()
def probe(
    name: JudgeArgument = None,
    count: Annotated[int, typer.Option("--count", "--limit", help="How many probes.", min=1)] = 400,
    seed: Seed = 0,
    show: Show = 5,
    pack: o.PackName = "core",
    cases: o.CasesFile = None,
    column: o.Columns = None,
    split: o.SplitName = None,
    card: o.CardNames = None,
    rubric: o.RubricName = None,
    judge: o.JudgeName = None,
    judge_api_base: o.JudgeApiBase = None,
    concurrency: o.Concurrency = None,
    judge_max_tokens: o.JudgeMaxTokens = None,
    max_cost: o.MaxCost = None,
    timeout: o.Timeout = None,
    runs_dir: o.RunsDir = None,
    no_cache: o.NoCache = False,
    as_json: o.Json = False,
) -> None:
    """Try to fool a judge with answers whose right grade is known. Needs no labels."""
    flags = dict(locals())
    from memobench.trust.probes.probe import probe_judge
    from memobench.trust.probes.probe_report import probe_blocks

    if _measure(probe_judge, probe_blocks, flags).ungraded:
        raise typer.Exit(INCOMPLETE)


def agreement(
    file: Annotated[Path, typer.Argument(help="A table with the columns item, rater and label.")],
    level: Annotated[
        Literal["nominal", "ordinal", "interval"],
        typer.Option(help="Are the labels categories, ranks or measurements?"),
    ] = "nominal",
    as_json: o.Json = False,
) -> None:
    """Cohen's kappa, Fleiss' kappa and Krippendorff's alpha for any table of ratings."""
    from memobench.cli.progress import TerminalProgress
    from memobench.trust.agreement import agreement as of_table
    from memobench.trust.agreement_report import agreement_blocks

    with TerminalProgress() as progress:
        found = of_table(file, level, progress)
    emit(found, as_json, lambda: agreement_blocks(found))


def _measure(
    work: Callable[..., T], render: Callable[[T, int], Iterable["Block"]], flags: dict[str, Any]
) -> T:
    """Every flag that is not about printing goes to the API under its own name."""
    from memobench.cli.progress import TerminalProgress

    as_json, show = flags.pop("as_json"), flags.pop("show")
    if name := flags.pop("name", None):
        if flags["judge"] not in (None, name):
            raise InputError("Name the judge once: as JUDGE, or with --judge.")
        flags["judge"] = name
    with TerminalProgress() as progress:
        found = work(progress=progress, **{k: v for k, v in flags.items() if v is not None})
    emit(found, as_json, lambda: render(found, show))
    return found
