"""The runs folder: its runs, its cache, and what `judges check` measured."""

import os
import re
from pathlib import Path

from memobench.errors import InputError, unknown
from memobench.files.shipped import SHIPPED
from memobench.files.writing import write_atomic
from memobench.progress import SILENT, Progress
from memobench.store.cache import Cache
from memobench.store.manifest import Agreement
from memobench.store.run import MANIFEST, Run, create_run

REFERENCE = "reference"


def slug(name: str) -> str:
    """A short, safe file name."""
    return re.sub(r"[^a-z0-9.]+", "-", name.lower())[-48:].strip("-.") or "unnamed"


def runs_in(folder: Path, progress: Progress = SILENT) -> list[Run]:
    """The runs directly inside `folder`, oldest first. A damaged one is reported and skipped."""
    runs = []
    for manifest in folder.glob(f"*/{MANIFEST}"):
        try:
            runs.append(Run(manifest.parent))
        except InputError as error:
            progress.warn(f"Skipping a run: {error}")
    return sorted(runs, key=lambda run: run.manifest.created)


def is_reference(run: Run) -> bool:
    """Whether this is one of the published runs, which no command changes."""
    return REFERENCE in (folder.name for folder in run.folder.resolve().parents[:2])


class RunsFolder:
    def __init__(self, path: str | Path | None = None) -> None:
        self.path = Path(path or os.environ.get("MEMOBENCH_RUNS") or "runs").expanduser()
        if self.path.is_file():
            raise InputError(f"{self.path} is a file. --runs-dir must name a folder.")

    def cache(self, read: bool = True) -> Cache:
        return Cache(self.path / ".cache", read)

    def runs(self, progress: Progress = SILENT) -> list[Run]:
        return runs_in(self.path, progress)

    def find(self, name: str | Path) -> Run:
        """By its folder, its id, a part of its id, its model, or `latest`."""
        for folder in self._places(name):
            if (folder / MANIFEST).is_file():
                return Run(folder)
        runs, text = self.runs(), str(name)
        if text == "latest" and runs:
            models = [run for run in runs if not run.manifest.model.startswith("baseline:")]
            return (models or runs)[-1]
        matches = [run for run in runs if run.manifest.model == text] or [
            run for run in runs if text.lower() in run.id
        ]
        if len(matches) > 1:
            ids = ", ".join(run.id for run in matches[-10:])
            raise InputError(f"{text!r} fits {len(matches)} runs. Name one of: {ids}.")
        if not matches:
            raise unknown(f"run in {self.path}:", text, (run.id for run in runs))
        return matches[0]

    def find_all(self, name: str | Path) -> list[Run]:
        """Like `find`, but a folder of runs, such as `reference`, gives them all."""
        for folder in self._places(name):
            if not (folder / MANIFEST).is_file() and (runs := runs_in(folder)):
                return runs
        return [self.find(name)]

    def copy_in(self, run: Run) -> Run:
        """A working copy of a reference run, under an id that `run` will never resume."""
        manifest = run.manifest.model_copy(update={"id": f"{run.id}-copy"})
        copy = create_run(self.path / manifest.id, manifest, run.pack)
        with copy.locked():
            copy.save_answers(run.answers())
        return copy

    def agreement(self, grading_id: str) -> Agreement | None:
        path = self._agreement_file(grading_id)
        return Agreement.model_validate_json(path.read_bytes()) if path.exists() else None

    def save_agreement(self, grading_id: str, agreement: Agreement) -> None:
        self._agreement_file(grading_id).parent.mkdir(parents=True, exist_ok=True)
        write_atomic(self._agreement_file(grading_id), agreement.model_dump_json())

    def _agreement_file(self, grading_id: str) -> Path:
        return self.path / ".agreement-v1" / f"{grading_id}.json"

    def _places(self, name: str | Path) -> list[Path]:
        places = [self.path / name, Path(name).expanduser()]
        if Path(name).parts[:1] == (REFERENCE,):
            places.append(SHIPPED / "runs" / name)
        return places
