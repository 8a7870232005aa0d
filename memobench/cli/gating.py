"""The commands that accept or reject: `gate` for a pack, and `compare` for a model."""

from typing import Annotated

from typer import Argument, Exit, Option

from memobench.cli import options as o
from memobench.cli.output import FAILED, INCOMPLETE, emit


def gate(
    pack: Annotated[
        str | None,
        Option(
            help="A pack's name or folder. Default: the run's, or core.", rich_help_panel=o.CASES
        ),
    ] = None,
    cases: o.CasesFile = None,
    column: o.Columns = None,
    card: o.CardNames = None,
    split: o.SplitName = None,
    run: Annotated[
        str | None, Option(help="A model's run, to measure what the model adds.")
    ] = None,
    judge: o.JudgeName = None,
    rubric: o.RubricName = None,
    judge_api_base: o.JudgeApiBase = None,
    judge_max_tokens: o.JudgeMaxTokens = None,
    max_cost: o.MaxCost = None,
    timeout: o.Timeout = None,
    concurrency: o.Concurrency = None,
    runs_dir: o.RunsDir = None,
    as_json: o.Json = False,
) -> None:
    """Does this pack need a model? Exit 1 if a script passes it, or its references do not."""
    given = {k: v for k, v in locals().items() if k != "as_json" and v is not None}
    from memobench.acceptance.gate import gate as gate_pack
    from memobench.acceptance.gate_report import gate_blocks
    from memobench.cli.progress import TerminalProgress

    with TerminalProgress() as progress:
        found = gate_pack(progress=progress, **given)
    emit(found, as_json, lambda: gate_blocks(found))
    _exit(found.complete, found.passed)


def compare(
    baseline: Annotated[str, Argument(metavar="BASELINE", help="The run to beat.")],
    candidate: Annotated[str, Argument(metavar="CANDIDATE", help="The run to take its place.")],
    max_drop: Annotated[
        float | None,
        Option(help="Exit 1 if a card or class falls by more points. Default: the pack's."),
    ] = None,
    grading: Annotated[
        str | None,
        Option(help="A grading's id, judge or rubric. Default: the last that both have."),
    ] = None,
    watch: Annotated[
        list[str] | None,
        Option(
            metavar="DIMENSION",
            help="Also exit 1 on a significant drop in clarity, discipline or task. May repeat.",
        ),
    ] = None,
    shared: Annotated[
        bool, Option("--shared", help="Compare on the cases that both runs have.")
    ] = False,
    runs_dir: o.RunsDir = None,
    junit: o.JunitFile = None,
    as_json: o.Json = False,
) -> None:
    """Test the paired difference between two runs. Exit 1 on a regression."""
    from memobench.acceptance.compare import compare as compare_runs
    from memobench.acceptance.compare_report import comparison_blocks, comparison_junit
    from memobench.files.writing import write_atomic

    found = compare_runs(
        baseline,
        candidate,
        grading=grading,
        max_drop=max_drop,
        shared=shared,
        watch=watch or (),
        runs_dir=runs_dir,
    )
    emit(found, as_json, lambda: comparison_blocks(found))
    if junit:
        write_atomic(junit, comparison_junit(found))
    _exit(found.complete, found.accepted)


def _exit(complete: bool, passed: bool) -> None:
    if not passed:
        raise Exit(FAILED if complete else INCOMPLETE)
