"""Score against training step, for a sweep over adapter checkpoints."""

from collections.abc import Sequence
from pathlib import Path

from memobench.errors import InputError
from memobench.files.writing import writing
from memobench.results import remarks
from memobench.results.summaries import RULE_BASELINE, Summary, ranked

PLOT_SUFFIXES = (".png", ".svg", ".pdf")


def check_plot_path(path: Path) -> None:
    if path.suffix.lower() not in PLOT_SUFFIXES:
        raise InputError(f"{path}: a plot's name must end in one of {', '.join(PLOT_SUFFIXES)}.")


def plot_checkpoints(summaries: Sequence[Summary], path: Path) -> None:
    """One panel for each set of cases and grading, as only those can be compared."""
    check_plot_path(path)
    groups = [group for group in ranked(summaries) if _series(group)]
    if not groups:
        raise InputError("No graded run is of a checkpoint. Make some with `run --checkpoints`.")
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 4.5 * len(groups)), layout="constrained")
    for group, [axes] in zip(groups, figure.subplots(len(groups), squeeze=False), strict=True):
        for model, runs in _series(group).items():
            steps = [run.checkpoint or 0 for run in runs]
            [line] = axes.plot(steps, [r.score for r in runs], "o-", label=f"{model}: score")
            colour = line.get_color()
            axes.plot(steps, [r.pass_rate for r in runs], "s--", color=colour, label="pass rate")
            low, high = zip(*(run.interval for run in runs if run.interval), strict=True)
            axes.fill_between(steps, low, high, color=colour, alpha=0.12, label="its 95% interval")
        for floor in (s for s in group if s.model == RULE_BASELINE and s.pass_rate is not None):
            axes.axhline(floor.pass_rate, color="grey", linestyle=":", label="rules: pass rate")
        axes.set(xlabel="checkpoint", ylim=(0, 1))
        axes.set_title(f"{remarks.heading(group[0])}; judge {group[0].judge}", parse_math=False)
        for text in axes.legend().get_texts():
            text.set_parse_math(False)
    with writing(path):
        figure.savefig(path, dpi=150)


def _series(group: Sequence[Summary]) -> dict[str, list[Summary]]:
    """By base model, in the order of training."""
    series: dict[str, list[Summary]] = {}
    for summary in sorted(group, key=lambda s: s.checkpoint or 0):
        if summary.checkpoint is not None and summary.graded:
            series.setdefault(summary.model.partition(" + ")[0], []).append(summary)
    return series
