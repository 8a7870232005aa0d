"""The commands that help to ship a model."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from memobench.cli import options as o
from memobench.cli.output import emit


def recommend(
    runs: Annotated[
        list[str] | None,
        Argument(metavar="[RUN]...", help="Runs, or folders of runs. Default: every saved run."),
    ] = None,
    target: o.Target = o.TARGET,
    grading: Annotated[str | None, Option(help="A grading's id, judge or rubric.")] = None,
    runs_dir: o.RunsDir = None,
    as_json: o.Json = False,
) -> None:
    """Name the smallest model that is good enough, for each card and for all."""
    from memobench.acceptance import recommend as advice
    from memobench.acceptance.recommend_report import recommendation_blocks
    from memobench.cli.progress import TerminalProgress

    with TerminalProgress() as progress:
        found = advice.recommend(runs or (), target, grading, runs_dir, progress)
    data = advice.as_json(found, target)
    emit(data, as_json, lambda: recommendation_blocks(found, data["target"]))


def export(
    output: Annotated[
        Path, Option("--output", "-o", help="The folder for train.jsonl and valid.jsonl.")
    ],
    pack: o.PackName = "core",
    cases: o.CasesFile = None,
    column: o.Columns = None,
    card: o.CardNames = None,
    corpus: Annotated[
        bool, Option(help="Add the shipped training cases.", rich_help_panel=o.CASES)
    ] = True,
    hold_out_dev: Annotated[
        bool,
        Option(
            "--hold-out-dev",
            help="Keep the dev cases for valid.jsonl, to choose a checkpoint on.",
            rich_help_panel=o.CASES,
        ),
    ] = False,
    prompt: o.PromptFile = None,
    as_json: o.Json = False,
) -> None:
    """Write training data for mlx_lm.lora. It never holds a test case."""
    from memobench.acceptance.export import export as write
    from memobench.acceptance.export_report import export_blocks
    from memobench.cli.progress import TerminalProgress
    from memobench.running.options import CaseOptions

    chosen = CaseOptions(pack=pack, cases=cases, column=tuple(column or ()), card=tuple(card or ()))
    with TerminalProgress() as progress:
        made = write(output, chosen, prompt, corpus, hold_out_dev, progress)
    emit(made, as_json, lambda: export_blocks(made))
