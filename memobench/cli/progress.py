"""Progress and warnings on stderr."""

import sys
import time
from datetime import timedelta
from typing import Self

from rich import progress as bars

from memobench.progress import Progress
from memobench.render.blocks import Toned
from memobench.render.terminal import console, printable, styled

# Seconds between lines where stderr is a log, which cannot show a moving bar.
_LOG_EVERY = 15.0


class TerminalProgress(Progress):
    """Use as a context manager."""

    def __init__(self) -> None:
        self._console = console(sys.stderr)
        self._bars = bars.Progress(
            bars.TextColumn("{task.description}", markup=False),
            bars.BarColumn(),
            bars.MofNCompleteColumn(),
            bars.TimeElapsedColumn(),
            bars.TextColumn("ETA"),
            bars.TimeRemainingColumn(),
            console=self._console,
            disable=not self._console.is_terminal,
            speed_estimate_period=600,
            refresh_per_second=2,
            redirect_stdout=False,
        )
        self._logged = time.monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bars.live.is_started:
            self._bars.stop()

    def start(self, label: str, total: int) -> None:
        self._bars.start()
        self._task = self._bars.add_task(printable(label), total=total)
        self._logged = time.monotonic()
        if self._bars.disable:
            self.note(f"{label}: {total} to do")

    def advance(self, steps: int = 1) -> None:
        self._bars.advance(self._task, steps)
        if self._bars.disable and time.monotonic() - self._logged > _LOG_EVERY:
            self._logged = time.monotonic()
            task = self._bars.tasks[-1]
            left = task.time_remaining
            eta = "" if left is None else f", ETA {timedelta(seconds=round(left))}"
            self.note(f"{task.description}: {task.completed:.0f}/{task.total}{eta}")

    def note(self, message: str) -> None:
        self._console.print(styled(Toned(message, "faint")), soft_wrap=True)

    def warn(self, message: str) -> None:
        self._console.print(styled(Toned(f"Warning: {message}", "warn")), soft_wrap=True)
