"""Where runs lie, and how to name one in a command that is printed for the user."""

import os
import shlex
from pathlib import Path

from memobench.files.shipped import SHIPPED

REFERENCE = "reference"
# Before a published run's id. Commands also take `reference/ID`, which cannot stand in a URL.
PUBLISHED = f"{REFERENCE}:"


def default_runs_dir() -> Path:
    return Path(os.environ.get("MEMOBENCH_RUNS") or "runs").expanduser()


def published_folders(runs_dir: Path) -> list[Path]:
    """Those in the runs folder stand before the shipped ones."""
    return [runs_dir / REFERENCE, SHIPPED / "runs" / REFERENCE]


def is_published(run_folder: Path, runs_dir: Path) -> bool:
    return run_folder.resolve().parent in (place.resolve() for place in published_folders(runs_dir))


def command(verb: str, *run_folders: Path, runs_dir: Path | None = None) -> str:
    """A command that finds these runs from here. `runs_dir` defaults to where they lie."""
    default = default_runs_dir()
    if runs_dir is None:
        own = (folder.parent for folder in run_folders if not is_published(folder, default))
        runs_dir = next(own, default)
    words = ["memobench", verb, *(_name(folder, runs_dir) for folder in run_folders)]
    if runs_dir.resolve() != default.resolve():
        words += ["--runs-dir", str(runs_dir)]
    return shlex.join(words)


def _name(folder: Path, runs_dir: Path) -> str:
    if is_published(folder, runs_dir):
        return PUBLISHED + folder.name
    return folder.name if folder.resolve().parent == runs_dir.resolve() else str(folder)
