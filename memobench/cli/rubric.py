"""The `rubric` commands."""

from pathlib import Path
from typing import Annotated

import typer

from memobench.cli import options
from memobench.cli.output import INCOMPLETE, emit

app = typer.Typer(help="Fit the rubric to labels.", no_args_is_help=True)

Labels = Annotated[
    list[str] | None,
    typer.Option(
        help="A file of labelled answers, a run that you labelled, 'mine' or 'shipped'. May "
        "repeat. Default: your own dev labels if you have any, or else the shipped ones."
    ),
]
Output = Annotated[
    Path | None,
    typer.Option(
        "--output", "-o", help="The new file. Default: rubrics/NAME-tuned.yaml. Never overwritten."
    ),
]
Wordings = Annotated[
    bool, typer.Option(help="Try each question's other wordings, which costs judge calls.")
]
Examples = Annotated[
    bool,
    typer.Option(help="Give a chat or hosted judge the disagreements as examples, in a new file."),
]
ExamplesFor = Annotated[
    str | None,
    typer.Option(metavar="JUDGE", help="The judge to get the examples. Default: the one tuned."),
]


@app.command()
def tune(
    labels: Labels = None,
    output: Output = None,
    wordings: Wordings = True,
    examples: Examples = True,
    examples_for: ExamplesFor = None,
    pack: options.PackName = "core",
    cases: options.CasesFile = None,
    column: options.Columns = None,
    judge: options.JudgeName = None,
    rubric: options.RubricName = None,
    judge_api_base: options.JudgeApiBase = None,
    judge_max_tokens: options.JudgeMaxTokens = None,
    concurrency: options.Concurrency = None,
    timeout: options.Timeout = None,
    max_cost: options.MaxCost = None,
    runs_dir: options.RunsDir = None,
    as_json: options.Json = False,
) -> None:
    """Fit thresholds, wordings and settings to dev labels, and say what else to change."""
    from memobench.cli.progress import TerminalProgress
    from memobench.tuning import tune as tuning
    from memobench.tuning.tune_report import tuning_blocks

    chosen = tuning.TuneOptions(
        labels=tuple(labels or ()),
        output=output,
        wordings=wordings,
        examples=examples,
        examples_for=examples_for,
        pack=pack,
        cases=cases,
        column=tuple(column or ()),
        judge=judge,
        rubric=rubric,
        judge_api_base=judge_api_base,
        judge_max_tokens=judge_max_tokens,
        concurrency=concurrency,
        timeout=timeout,
        max_cost=max_cost,
        runs_dir=runs_dir,
    )
    with TerminalProgress() as progress:
        result = tuning.tune(chosen, progress)
    emit(result, as_json, lambda: tuning_blocks(result))
    if result.ungraded:
        raise typer.Exit(INCOMPLETE)
