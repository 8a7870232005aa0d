"""The runs folder: its runs, its cache, and what `judges check` measured."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from pydantic import ValidationError

from memobench.errors import InputError, unknown
from memobench.files.digests import digest
from memobench.files.writing import write_atomic
from memobench.packs.cases import Pack
from memobench.packs.identity import case_keys
from memobench.progress import SILENT, Progress
from memobench.store.cache import Cache
from memobench.store.journal import line
from memobench.store.manifest import Agreement, SavedAgreement, now
from memobench.store.names import (
    PUBLISHED,
    REFERENCE,
    default_runs_dir,
    is_published,
    published_folders,
)
from memobench.store.run import MANIFEST, Run, create_run

_AGREEMENTS = ".agreement-v1"


def slug(name: str) -> str:
    """A short, safe file name."""
    return re.sub(r"[^a-z0-9.]+", "-", name.lower())[-48:].strip("-.") or "unnamed"


def runs_in(folder: Path, progress: Progress = SILENT, model: str | None = None) -> list[Run]:
    """The runs directly inside `folder`, oldest first. A damaged one is reported and skipped."""
    runs = []
    for place in _run_folders(folder):
        try:
            run = Run(place, check=False)
            if model in (None, run.manifest.model):
                run.check()
                runs.append(run)
        except InputError as error:
            progress.warn(f"Skipping a run: {error}")
    return sorted(runs, key=lambda run: run.manifest.created)


def _run_folders(folder: Path) -> list[Path]:
    """With those that have lost their manifest."""
    marks = (*folder.glob(f"*/{MANIFEST}"), *folder.glob("*/answers.jsonl"))
    return sorted(
        {m.parent for m in marks if m.name == MANIFEST or m.with_name("pack.json").exists()}
    )


class RunsFolder:
    def __init__(self, path: str | Path | None = None) -> None:
        self.path = Path(path).expanduser() if path else default_runs_dir()
        if self.path.is_file():
            raise InputError(f"{self.path} is a file. --runs-dir must name a folder.")

    def cache(self, read: bool = True) -> Cache:
        return Cache(self.path / ".cache", read)

    def runs(self, progress: Progress = SILENT) -> list[Run]:
        self._agreements("", progress)
        return runs_in(self.path, progress)

    def is_reference(self, run: Run) -> bool:
        """Whether this is one of the published runs, which no command changes."""
        return is_published(run.folder, self.path)

    def find(self, name: str | Path) -> Run:
        """By its folder, its id, a part of its id, its model, `reference:ID` or `latest`.

        A name that means a damaged run is refused. It never falls to another run.
        """
        for folder in self._places(name):
            if (folder / MANIFEST).is_file():
                return Run(folder)
        text, places = str(name), _run_folders(self.path)
        manifests = {}
        for place in places:
            with suppress(InputError):
                manifests[place] = Run(place, check=False).manifest
        if text == "latest" and places:
            scripts = {p for p, m in manifests.items() if m.model.startswith("baseline:")}
            made = {p: m.created for p, m in manifests.items()}
            models = [place for place in places if place not in scripts]
            return Run(max(models or places, key=lambda p: made.get(p) or _last_changed(p)))
        matches = (
            [place for place, manifest in manifests.items() if manifest.model == text]
            or [place for place in places if text.lower() in place.name]
            or [p / text for p in published_folders(self.path) if (p / text / MANIFEST).exists()][
                :1
            ]
        )
        if len(matches) > 1:
            ids = ", ".join(place.name for place in matches[-10:])
            raise InputError(f"{text!r} fits {len(matches)} runs. Name one of: {ids}.")
        if not matches:
            raise unknown(f"run in {self.path}:", text, (place.name for place in places))
        return Run(matches[0])

    def find_all(self, name: str | Path, progress: Progress = SILENT) -> list[Run]:
        """Like `find`, but a folder of runs, such as `reference`, gives them all."""
        for folder in self._places(name):
            if not (folder / MANIFEST).is_file() and (runs := runs_in(folder, progress)):
                return runs
        return [self.find(name)]

    def copy_in(self, run: Run) -> Run:
        """A working copy of a reference run, under an id that `run` will never resume."""
        manifest = run.manifest.model_copy(update={"id": self.copy_place(run).name})
        copy = create_run(self.path / manifest.id, manifest, run.pack)
        with copy.locked():
            copy.save_answers(run.answers())
            for grading in run.gradings():
                if not copy.find_grading(grading.id):
                    grades = "".join(map(line, run.grades(grading.id)))
                    copy.save_grading(grading)
                    write_atomic(copy.grades_file(grading.id), grades)
        return copy

    def copy_place(self, run: Run) -> Path:
        return self.path / f"{run.id}-copy"

    def agreement(
        self, grading_id: str, pack: Pack | None = None, progress: Progress = SILENT
    ) -> Agreement | None:
        """The last figure that `judges check` saved for the cases of `pack`, or else for any."""
        for saved in self._agreements(grading_id, progress):
            if pack is None or saved.cases is None or case_keys(pack) <= set(saved.cases):
                return Agreement(kappa=saved.kappa, n=saved.n, labels=saved.labels)
        return None

    def save_agreement(
        self, grading_id: str, agreement: Agreement, packs: Sequence[Pack] = ()
    ) -> None:
        """For tables of the cases of `packs`. With no pack, for every table."""
        cases = tuple(sorted({key for pack in packs for key in case_keys(pack)})) or None
        figures = agreement.model_dump(include={"kappa", "n", "labels"})
        name = f"{grading_id}.{digest(cases)[:8]}" if cases else grading_id
        path = self.path / _AGREEMENTS / f"{name}.json"
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomic(path, SavedAgreement(**figures, saved=now(), cases=cases).model_dump_json())

    def _agreements(self, grading_id: str, progress: Progress) -> list[SavedAgreement]:
        """The newest first."""
        found = []
        for path in (self.path / _AGREEMENTS).glob(f"{grading_id}*.json"):
            try:
                found.append(SavedAgreement.model_validate_json(path.read_bytes()))
            except ValidationError:
                progress.warn(
                    f"Ignoring {path}: damaged file. Delete it, or repeat `judges check`."
                )
        return sorted(found, key=lambda saved: saved.saved, reverse=True)

    def _places(self, name: str | Path) -> list[Path]:
        path = Path(re.sub(f"^{PUBLISHED}", f"{REFERENCE}/", str(name)))
        if path.parts[:1] != (REFERENCE,):
            return [self.path / path, path.expanduser()]
        own, shipped = (place.joinpath(*path.parts[1:]) for place in published_folders(self.path))
        return [own, path, shipped]


def _last_changed(folder: Path) -> str:
    """In the form of a manifest's `created`."""
    return datetime.fromtimestamp(folder.stat().st_mtime, UTC).isoformat(timespec="microseconds")
