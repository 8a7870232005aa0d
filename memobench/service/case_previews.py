"""The cases that a run would have, shown before it starts."""

import logging
import shlex
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from memobench.errors import InputError
from memobench.files.tables import read_rows
from memobench.packs import foreign
from memobench.packs.cases import Case, Pack
from memobench.packs.language import language_warnings
from memobench.packs.loading import read_cases
from memobench.packs.selection import select
from memobench.packs.sources import guess_columns, is_transcript, parse_columns
from memobench.progress import notices

_FIELDS = {
    "memo": "Memo",
    "card": "Card",
    "expected": "A right answer",
    "id": "Id",
    "must": "Must",
    "must_not": "Must not",
}


@dataclass
class CasePreview:
    cases: list[Case] = field(default_factory=list)
    # A table's columns, and the one that each field is read from, where that is not its own.
    columns: list[str] = field(default_factory=list)
    mapping: dict[str, str] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def fields(self) -> dict[str, str]:
        """Those that a column may be chosen for, with their labels."""
        return _FIELDS | {name: name for name in self.mapping if name not in _FIELDS}

    def flags(self, path: Path) -> str:
        columns = (("--column", f"{a}={b}") for a, b in self.mapping.items())
        return shlex.join(["--cases", str(path), *chain.from_iterable(columns)])

    @property
    def memos(self) -> list[list[Case]]:
        """A memo that is put to several cards makes a case on each."""
        found: dict[str, list[Case]] = {}
        for case in self.cases:
            found.setdefault(case.id.removesuffix(f":{case.card}"), []).append(case)
        return list(found.values())


def preview_pack(pack: Pack, cards: Sequence[str], split: str, quick: bool) -> CasePreview:
    try:
        return CasePreview([case for _, case in select(pack, cards, split, quick).items()])
    except InputError as error:
        return CasePreview(problems=[str(error)])


def preview_file(
    path: Path, pack: Pack, cards: Sequence[str], flags: Sequence[str] | None, quick: bool
) -> CasePreview:
    """`flags` are as `--column`. With None, the columns are guessed."""
    preview = CasePreview()
    if not (path.is_dir() or _is_speech(path)):
        with suppress(InputError):
            rows = read_rows(path, [])
            preview.columns = list(dict.fromkeys(name for row in rows for name in row.values))
            if not any(map(foreign.is_foreign, rows)):
                preview.mapping = guess_columns(rows, pack)
    try:
        if flags is not None:
            preview.mapping = parse_columns(list(filter(None, flags)))
        with passing_notices(preview.notes.append):
            reading = read_cases(path, pack, cards, preview.mapping)
        preview.problems = reading.problems
        preview.notes += reading.notes
        if reading.ignored_columns:
            preview.notes.append(f"Ignored columns: {', '.join(reading.ignored_columns)}.")
        if reading.pack.cards:
            preview.notes += language_warnings(reading.pack)
            chosen = select(reading.pack, cards, quick=quick).by_id
            preview.cases = [chosen[case][1] for case in reading.places if case in chosen]
    except InputError as error:
        preview.problems.append(str(error))
    folder = f"{path if path.is_dir() else path.parent}/"
    preview.problems = [line.replace(folder, "") for line in preview.problems]
    preview.notes = [line.replace(folder, "") for line in dict.fromkeys(preview.notes)]
    return preview


@contextmanager
def passing_notices(to: Callable[[str], None]) -> Iterator[None]:
    """What the readers of files say on this thread, which a command would print."""
    thread = threading.get_ident()

    class Passing(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if record.thread == thread:
                to(record.getMessage())

    notices.addHandler(handler := Passing())
    try:
        yield
    finally:
        notices.removeHandler(handler)


def _is_speech(path: Path) -> bool:
    with suppress(InputError):
        return is_transcript(path, {})
    return False
