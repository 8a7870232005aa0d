"""The commands that make answers and grades: `run`, `prompts` and `grade`."""

import json
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from memobench.cli import options as o
from memobench.cli import results as printing


def _of_model(text: str, **settings: Any) -> Any:
    return Option(help=text, rich_help_panel=o.MODEL, **settings)


def _passed_on(arguments: dict[str, Any]) -> dict[str, Any]:
    """The flags that the API takes under the same names."""
    kept_here = {"model", "source", "as_json", "junit", "min_pass", "plot", "output"}
    return {k: v for k, v in arguments.items() if k not in kept_here and v is not None}


def run(
    model: Annotated[
        list[str],
        _of_model(
            "A Hugging Face name, a folder, litellm:NAME, python:MODULE:FUNCTION or "
            "baseline:NAME. May repeat."
        ),
    ],
    pack: o.PackName = "core",
    cases: o.CasesFile = None,
    column: o.Columns = None,
    card: o.CardNames = None,
    split: o.SplitName = None,
    quick: o.Quick = False,
    revision: Annotated[str | None, _of_model("A branch, tag or commit on the Hub.")] = None,
    adapter: Annotated[Path | None, _of_model("A LoRA adapter's folder or weights file.")] = None,
    checkpoints: Annotated[
        Path | None, _of_model("A folder of adapter checkpoints, each to be run.")
    ] = None,
    prompt: Annotated[
        list[Path] | None,
        _of_model("A file with a system prompt, instructions, examples or template. May repeat."),
    ] = None,
    shots: Annotated[
        list[int] | None, _of_model("Show this many dev cases as examples. May repeat.", min=0)
    ] = None,
    constrain: Annotated[
        bool, _of_model("Hold replies to each card's choices or JSON schema.")
    ] = False,
    max_tokens: Annotated[int | None, _of_model("The token cap. Default: each card's.")] = None,
    temperature: Annotated[float, _of_model("0 is greedy.")] = 0.0,
    repeats: Annotated[int, _of_model("Answers to each case, to see which flip.")] = 1,
    seed: Annotated[int, _of_model("The seed of sampling.")] = 0,
    thinking: Annotated[bool, _of_model("Let a reasoning model think first.")] = False,
    latency: Annotated[bool, _of_model("Send requests one at a time, and time each.")] = False,
    batch_size: Annotated[int | None, _of_model("Default: what free memory allows.")] = None,
    baseline: Annotated[bool, _of_model("Run the rule baseline beside the models.")] = True,
    judge: o.JudgeName = None,
    rubric: o.RubricName = None,
    min_pass: o.MinPass = None,
    api_base: Annotated[
        str | None, Option(help="The URL of the model's server.", rich_help_panel=o.SERVERS)
    ] = None,
    judge_api_base: o.JudgeApiBase = None,
    judge_max_tokens: o.JudgeMaxTokens = None,
    concurrency: o.Concurrency = None,
    timeout: o.Timeout = None,
    max_cost: o.MaxCost = None,
    cluster: o.Cluster = None,
    no_cache: o.NoCache = False,
    runs_dir: o.RunsDir = None,
    plot: o.PlotFile = None,
    junit: o.JunitFile = None,
    as_json: o.Json = False,
) -> None:
    """Answer a pack's cases with a model, grade the answers, and show them beside the baseline."""
    options = _passed_on(locals())
    from memobench.cli.progress import TerminalProgress
    from memobench.results.checkpoints import check_plot_path
    from memobench.running.run import run as run_models

    if plot:
        check_plot_path(plot)
    with TerminalProgress() as progress:
        results = run_models(model, progress=progress, **options)
        if any(row.checkpoint is not None and row.graded for row in results.summary):
            plot = plot or results.runs[0].run.folder.parent / "checkpoints.png"
        elif plot:
            progress.warn("Nothing to plot: --plot goes with --checkpoints.")
            plot = None
    if plot:
        printing.plot(results, plot)
    printing.finish(results, as_json, junit, min_pass)


def prompts(
    pack: o.PackName = "core",
    cases: o.CasesFile = None,
    column: o.Columns = None,
    card: o.CardNames = None,
    split: o.SplitName = None,
    quick: o.Quick = False,
    prompt: o.PromptFile = None,
    shots: Annotated[int, _of_model("Show this many dev cases as examples.", min=0)] = 0,
    output: o.OutputFile = None,
    as_json: Annotated[bool, Option("--json", help="Changes nothing: this is JSONL.")] = False,
) -> None:
    """Write what a model would see, as JSONL, for answering elsewhere."""
    options = _passed_on(locals())
    from memobench.cli.progress import TerminalProgress
    from memobench.files.writing import write_atomic
    from memobench.running.run import prompts as list_prompts

    with TerminalProgress() as progress:
        rows = list_prompts(progress=progress, **options)
    text = "".join(json.dumps(row) + "\n" for row in rows)
    if output:
        write_atomic(output, text)
    else:
        print(text, end="")


def grade(
    source: Annotated[
        str, Argument(metavar="RUN|ANSWERS", help="A run, or a file with case, model and answer.")
    ],
    pack: o.PackName = "core",
    cases: o.CasesFile = None,
    column: o.Columns = None,
    card: o.CardNames = None,
    split: o.SplitName = None,
    quick: o.Quick = False,
    answered_only: Annotated[
        bool, Option(help="Leave out the cases that have no answer.", rich_help_panel=o.CASES)
    ] = False,
    baseline: Annotated[bool, _of_model("Run the rule baseline beside an answers file.")] = False,
    judge: o.JudgeName = None,
    rubric: o.RubricName = None,
    min_pass: o.MinPass = None,
    judge_api_base: o.JudgeApiBase = None,
    judge_max_tokens: o.JudgeMaxTokens = None,
    concurrency: o.Concurrency = None,
    timeout: o.Timeout = None,
    max_cost: o.MaxCost = None,
    cluster: o.Cluster = None,
    no_cache: o.NoCache = False,
    runs_dir: o.RunsDir = None,
    junit: o.JunitFile = None,
    as_json: o.Json = False,
) -> None:
    """Grade a saved run again, or answers that were made elsewhere."""
    options = _passed_on(locals())
    from memobench.cli.progress import TerminalProgress
    from memobench.running.grade import grade as grade_source

    with TerminalProgress() as progress:
        results = grade_source(source, progress=progress, **options)
    printing.finish(results, as_json, junit, min_pass)
