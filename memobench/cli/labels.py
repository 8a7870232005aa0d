"""The `label` command."""

import shlex
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Option

from memobench.cli.keys import actions
from memobench.cli.options import GradingName, Json, RunName, RunsDir
from memobench.cli.output import emit
from memobench.errors import InputError

if TYPE_CHECKING:
    from memobench.labelling.queue import Sitting


def label(
    run: RunName,
    random: Annotated[
        bool,
        Option("--random", help="Draw answers at random, which gives a corrected pass rate."),
    ] = False,
    limit: Annotated[int | None, Option(help="At most this many answers.", min=1)] = None,
    dimension: Annotated[
        Literal["task", "clarity", "discipline"], Option(help="What the labels are about.")
    ] = "task",
    rater: Annotated[str | None, Option(help="Who labels. Default: your login name.")] = None,
    rater_type: Annotated[Literal["human", "model"], Option(help="What the rater is.")] = "human",
    export: Annotated[
        Path | None, Option(help="Write a blind sheet to fill in: .xlsx, .csv or .tsv.")
    ] = None,
    sheet: Annotated[
        Path | None, Option("--import", help="Read labels from a table of `case` and `label`.")
    ] = None,
    grading: GradingName = None,
    runs_dir: RunsDir = None,
    as_json: Json = False,
) -> None:
    """Label a run's answers blind, one key each, the most doubtful first."""
    from dataclasses import asdict

    from memobench.cli.progress import TerminalProgress
    from memobench.labelling.label_report import standing_blocks
    from memobench.labelling.queue import Labelling, LabelOptions, Sitting
    from memobench.labelling.sheets import export_sheet, import_sheet
    from memobench.packs.language import language_warnings
    from memobench.progress import notices
    from memobench.store.folder import RunsFolder
    from memobench.store.names import command

    if sheet and (export or limit):
        raise InputError("--import reads a whole sheet. Give it without --export and --limit.")
    folder = RunsFolder(runs_dir)
    options = LabelOptions(
        dimension=dimension, rater=rater, rater_type=rater_type, random=random, grading=grading
    )
    labelling = Labelling(folder.find(run), folder, options)
    for warning in language_warnings(labelling.run.pack):
        notices.warning(warning)
    if export:
        rows = export_sheet(labelling, export, limit)
        flags = ["--import", str(export), *(["--rater", rater] if rater else [])]
        flags += ["--rater-type", rater_type] if rater_type != "human" else []
        told = (
            f"Wrote {rows} answers to {export}. Write pass or fail under `label`, then run "
            f"`{command('label', labelling.run.folder, runs_dir=folder.path)} {shlex.join(flags)}`."
        )
        emit({"path": export, "rows": rows, "random": random}, as_json, lambda: [told])
        return
    counts = {}
    if sheet:
        with TerminalProgress() as progress:
            counts = asdict(import_sheet(labelling, sheet, progress))
    else:
        with actions() as keys:
            _sit(Sitting(labelling, limit), keys)
    standing = labelling.standing()
    tally = ", ".join(f"{n} {name.replace('_', ' ')}" for name, n in counts.items() if n)
    lines = [f"Rows of {sheet}: {tally}."] if sheet else []
    emit(counts | asdict(standing), as_json, lambda: [*lines, *standing_blocks(standing)])


def _sit(sitting: "Sitting", keys: Iterator[str]) -> None:
    """The answers go to stderr, which leaves stdout to the result."""
    from memobench.labelling.label_report import answer_blocks
    from memobench.render.terminal import console, print_blocks

    screen = console(sys.stderr)
    told = ""
    while True:
        if shown := sitting.current:
            screen.clear()
            place = f"{sitting.position + 1} of {len(sitting.queue)}"
            blocks = [*answer_blocks(shown, sitting.labelling.options.dimension, place), told]
        elif sitting.queue:
            blocks = [f"{told} That was the last. u undoes it; q finishes."]
        else:
            return
        print_blocks(blocks, sys.stderr)
        action = next(keys, "quit")
        if action == "undo":
            told = "Undone." if sitting.undo() else "Nothing to undo."
        elif action == "quit" or shown is None:
            return
        elif action == "skip":
            sitting.skip()
            told = f"Skipped {shown.case}."
        else:
            sitting.record(action == "pass")
            told = f"Saved {shown.case}: {action}."
