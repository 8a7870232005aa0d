"""One run's folder."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from memobench.errors import InputError, unknown
from memobench.files.validation import validate
from memobench.files.writing import write_atomic
from memobench.packs.cases import Case, Pack
from memobench.progress import SILENT, Progress
from memobench.store.journal import line, read_records
from memobench.store.manifest import FORMAT, Grading, Manifest
from memobench.store.records import Answer, Grade, Record

D = TypeVar("D", Manifest, Grading, Pack)
MANIFEST = "manifest.json"


class Run:
    """One model's answers to a set of cases, with every grading made of them."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.manifest = _read(folder / MANIFEST, Manifest)
        self.id = self.manifest.id
        self.cases_file = folder / "cases.jsonl"
        self.answers_file = folder / "answers.jsonl"

    def __repr__(self) -> str:
        return f"Run({self.id!r})"

    @cached_property
    def outline(self) -> Pack:
        """The pack and its cards without their cases, which is much quicker to read."""
        return _read(self.folder / "pack.json", Pack)

    @cached_property
    def pack(self) -> Pack:
        """The cases as they were when the run was made."""
        cases: dict[str, list[Case]] = {card.id: [] for card in self.outline.cards}
        for case in read_records(self.cases_file, Case):
            cases[case.card].append(case)
        cards = (c.model_copy(update={"cases": tuple(cases[c.id])}) for c in self.outline.cards)
        return self.outline.replace(cards=tuple(cards))

    def answers(self) -> list[Answer]:
        return list(read_records(self.answers_file, Answer))

    def gradings(self) -> list[Grading]:
        """The one used last comes first."""
        found = (_read(path, Grading) for path in (self.folder / "grades").glob("*.json"))
        return sorted(found, key=lambda grading: grading.used, reverse=True)

    def find_grading(self, name: str | None = None) -> Grading | None:
        """By its id, judge or rubric; without a name, the one used last."""
        names = ((g, (None, g.id, g.judge_name, g.rubric_name)) for g in self.gradings())
        return next((grading for grading, known in names if name in known), None)

    def grading(self, name: str | None = None) -> Grading:
        if found := self.find_grading(name):
            return found
        if name and self.gradings():
            raise unknown(f"grading of run {self.id}:", name, (g.id for g in self.gradings()))
        raise InputError(f"Run {self.id} has no grades yet. Run `memobench grade {self.id}`.")

    def grades_file(self, grading_id: str) -> Path:
        return self.folder / "grades" / f"{grading_id}.jsonl"

    def grades(self, grading: str | None = None) -> list[Grade]:
        return list(read_records(self.grades_file(self.grading(grading).id), Grade))

    def save_manifest(self, manifest: Manifest) -> None:
        _write(self.folder / MANIFEST, manifest)
        self.manifest = manifest

    def save_grading(self, grading: Grading) -> None:
        _write(self.grades_file(grading.id).with_suffix(".json"), grading)

    def save_answers(self, answers: Iterable[Answer]) -> None:
        write_atomic(self.answers_file, "".join(map(line, answers)))

    @contextmanager
    def locked(self, progress: Progress = SILENT) -> Iterator[None]:
        """Become the only writer. The system frees the lock if the process dies."""
        lock = FileLock(self.folder / ".lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            progress.note(f"Another command is writing run {self.id}; waiting for it.")
            lock.acquire()
        try:
            self.manifest = _read(self.folder / MANIFEST, Manifest)
            yield
        finally:
            lock.release()


def create_run(folder: Path, manifest: Manifest, pack: Pack) -> Run:
    """Open the run in `folder`, making it first if need be."""
    # The manifest comes last: a folder without one is not yet a run.
    if not (folder / MANIFEST).exists():
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / ".lock"):
            if not (folder / MANIFEST).exists():
                outline = pack.model_dump_json(
                    by_alias=True, indent=1, exclude={"cards": {"__all__": {"cases"}}}
                )
                write_atomic(folder / "pack.json", outline + "\n")
                # Tuning tells a stated `split: test` from the default, so stated fields are kept.
                cases = (c.model_dump_json(exclude_unset=True) + "\n" for _, c in pack.items())
                write_atomic(folder / "cases.jsonl", "".join(cases))
                _write(folder / MANIFEST, manifest)
    run = Run(folder)
    run.pack = pack
    return run


def _write(path: Path, record: Record) -> None:
    path.parent.mkdir(exist_ok=True)
    write_atomic(path, record.model_dump_json(indent=1) + "\n")


def _read(path: Path, model: type[D]) -> D:
    try:
        data = json.loads(path.read_bytes())
    except ValueError as error:
        raise InputError(f"{path}: damaged file ({error}).") from None
    if isinstance(data, dict) and data.get("format") != FORMAT:
        raise InputError(
            f"{path}: this memobench reads format {FORMAT}, not {data.get('format')}. Upgrade it."
        )
    return validate(model, data, str(path))
