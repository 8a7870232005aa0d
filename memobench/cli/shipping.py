"""The commands that help to ship a model."""

from typing import Annotated

from typer import Argument, Option

from memobench.cli import options as o
from memobench.cli.output import emit


def recommend(
    runs: Annotated[
        list[str] | None,
        Argument(metavar="[RUN]...", help="Runs, or folders of runs. Default: every saved run."),
    ] = None,
    target: Annotated[float, Option(help="The pass rate to reach, in percent.")] = 85,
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
