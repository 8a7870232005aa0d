"""One run's folder."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from memobench.errors import InputError, unknown
from memobench.files.digests import digest, file_digest
from memobench.files.validation import validate
from memobench.files.writing import write_atomic
from memobench.packs.cases import Case, Pack
from memobench.progress import SILENT, Progress
from memobench.store.integrity import check_records, mend_records, set_aside
from memobench.store.journal import Damaged, line, read_records
from memobench.store.manifest import FORMAT, Grading, Manifest
from memobench.store.names import command
from memobench.store.records import Answer, Grade, Record

D = TypeVar("D", Manifest, Grading, Pack)
MANIFEST = "manifest.json"
_MEND = "Repeat the command that made the run, which mends it, or delete the run's folder."


class Run:
    """One model's answers to a set of cases, with every grading made of them."""

    def __init__(self, folder: Path, check: bool = True) -> None:
        self.folder = folder
        self.manifest = _read(folder / MANIFEST, Manifest)
        self.id = self.manifest.id
        self.outline_file = folder / "pack.json"
        self.cases_file = folder / "cases.jsonl"
        self.answers_file = folder / "answers.jsonl"
        if check:
            self.check()

    def check(self) -> None:
        """Raise `Damaged` unless the files fit the manifest and each other."""
        stamps = []
        for path in (*self.folder.glob("*.json*"), *self.folder.glob("grades/*.json*")):
            with suppress(FileNotFoundError):
                stat = path.stat()
                stamps.append((stat.st_ino, stat.st_size, stat.st_ctime_ns))
        try:
            _check_unless_known(self.folder, tuple(stamps))
        except Damaged as error:
            raise Damaged(f"{error} {_MEND}") from None

    def __repr__(self) -> str:
        return f"Run({self.id!r})"

    @cached_property
    def outline(self) -> Pack:
        """The pack and its cards without their cases, which is much quicker to read."""
        return _read(self.outline_file, Pack)

    @cached_property
    def pack(self) -> Pack:
        """The cases as they were when the run was made."""
        cases: dict[str, list[Case]] = {card.id: [] for card in self.outline.cards}
        for case in read_records(self.cases_file, Case):
            if case.card not in cases:
                raise Damaged(f"{self.cases_file}: damaged file (no card is {case.card!r}).")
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
        raise InputError(self.why_ungraded())

    def why_ungraded(self) -> str:
        """For a run with no grading: how far it got, and how to go on."""
        due = self.manifest.repeats * sum(not case.disputed for _, case in self.pack.items())
        saved = sum(answer.error is None for answer in self.answers())
        return (
            f"Run {self.id} is unfinished: {saved} of {due} answers are saved, and it has no "
            "grades yet. Repeat the command that began it to resume, or grade what is there with "
            f"`{command('grade', self.folder)}`."
        )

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


def cases_hash(pack: Pack) -> str:
    return digest([card.model_dump_json(exclude_defaults=True) for card in pack.cards])[:16]


def create_run(folder: Path, manifest: Manifest, pack: Pack) -> Run:
    """Open the run in `folder`, first making it or mending it if need be."""
    if (run := _if_sound(folder)) is None:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / ".lock"):
            run = _if_sound(folder) or _rebuilt(folder, manifest, pack)
    run.pack = pack
    return run


def _if_sound(folder: Path) -> Run | None:
    try:
        return Run(folder)
    except Damaged:
        return None


def _rebuilt(folder: Path, manifest: Manifest, pack: Pack) -> Run:
    with suppress(Damaged):
        saved = _read(folder / MANIFEST, Manifest)
        manifest = manifest.model_copy(update={"created": saved.created, "usage": saved.usage})
    outline = pack.model_dump_json(
        by_alias=True, indent=1, exclude={"cards": {"__all__": {"cases"}}}
    )
    write_atomic(folder / "pack.json", outline + "\n")
    # Tuning tells a stated `split: test` from the default, so stated fields are kept.
    cases = (c.model_dump_json(exclude_unset=True) + "\n" for _, c in pack.items())
    write_atomic(folder / "cases.jsonl", "".join(cases))
    for path in folder.glob("grades/*.json"):
        try:
            _read(path, Grading)
        except Damaged:
            set_aside(path)
            path.unlink()
    mend_records(pack.by_id, manifest.repeats, folder / "answers.jsonl", _grades_files(folder))
    # The manifest comes last: a folder without one is not yet a run.
    _write(folder / MANIFEST, manifest.model_copy(update={"cases_sha256": _cases_sha256(folder)}))
    return Run(folder, check=False)


@lru_cache(maxsize=4096)
def _check_unless_known(folder: Path, _stamps: object) -> None:
    """The service opens every run for every page, so a run is read again only once it changes."""
    run = Run(folder, check=False)
    manifest = run.manifest
    # Equal bytes settle it quickly. Runs of 0.1.0 have no such digest, and git may change newlines.
    same = manifest.cases_sha256 and manifest.cases_sha256 == _cases_sha256(folder)
    if not same and cases_hash(run.pack) != manifest.cases_hash:
        raise Damaged(
            f"{run.cases_file}: damaged file (with pack.json, it no longer holds the cases that "
            "the run was made with)."
        )
    run.gradings()
    check_records(run.cases_file, manifest.repeats, run.answers_file, _grades_files(folder))


def _cases_sha256(folder: Path) -> str | None:
    try:
        return digest([file_digest(folder / name) for name in ("pack.json", "cases.jsonl")])
    except FileNotFoundError:
        return None


def _grades_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("grades/*.jsonl"))


def _write(path: Path, record: Record) -> None:
    path.parent.mkdir(exist_ok=True)
    write_atomic(path, record.model_dump_json(indent=1) + "\n")


def _read(path: Path, model: type[D]) -> D:
    try:
        data = json.loads(path.read_bytes())
    except FileNotFoundError:
        raise Damaged(f"{path}: the file is missing.") from None
    except ValueError as error:
        raise Damaged(f"{path}: damaged file ({error}).") from None
    version = data.get("format") if isinstance(data, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise InputError(
            f"{path}: this memobench reads format {FORMAT}, not {version}. Upgrade it."
        )
    try:
        return validate(model, data, f"{path}: damaged file")
    except InputError as error:
        raise Damaged(str(error)) from None
