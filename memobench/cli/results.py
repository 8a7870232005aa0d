"""How `run`, `grade` and `report` print their results, and which exit code follows."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from memobench.cli import options as o
from memobench.cli.output import FAILED, INCOMPLETE
from memobench.errors import InputError

if TYPE_CHECKING:
    from memobench.cli.formats import Format
    from memobench.results.results import Results


def write(
    results: "Results", form: "Format", output: Path | None = None, target: float = o.TARGET
) -> None:
    from memobench.acceptance.recommend import as_share
    from memobench.cli.formats import rendered, tables
    from memobench.files.writing import write_atomic
    from memobench.render.terminal import print_blocks, printable

    share = as_share(target)
    if output:
        write_atomic(output, "".join(rendered(results, form, share)))
        print(printable(f"Wrote {output}"), file=sys.stderr)
    elif form == "table":
        print_blocks(tables(results, share))
    else:
        chunks = rendered(results, form, share)
        sys.stdout.writelines(map(printable, chunks) if sys.stdout.isatty() else chunks)


def finish(results: "Results", as_json: bool, junit: Path | None, min_pass: float | None) -> None:
    from memobench.render.terminal import printable

    write(results, "json" if as_json else "table")
    if junit:
        write(results, "junit", junit)
    if not results.complete:
        raise typer.Exit(INCOMPLETE)
    if min_pass is None:
        return
    least = min_pass / 100 if min_pass > 1 else min_pass
    if any(summary.pass_rate is None for summary in results.summary):
        raise InputError("--min-pass: no case has gold, so there is no pass rate. Add `expected`.")
    below = results.below(least)
    for summary in below:
        line = f"{summary.model} passed {summary.pass_rate:.1%}, below --min-pass {least:.1%}."
        print(printable(line), file=sys.stderr)
    if below:
        raise typer.Exit(FAILED)


def plot(results: "Results", path: Path) -> None:
    from memobench.render.terminal import printable
    from memobench.results.checkpoints import plot_checkpoints

    plot_checkpoints(results.rows, path)
    print(printable(f"Plotted score against checkpoint in {path}"), file=sys.stderr)
