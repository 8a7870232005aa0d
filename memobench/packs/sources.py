"""The rows behind `--cases`: transcripts, or a table under our headers or the user's own."""

import json
import re
import shlex
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from memobench.errors import InputError, MissingColumn, unknown
from memobench.files import limits
from memobench.files.reading import read_text, unfenced
from memobench.files.rows import Row, column_name
from memobench.files.tables import read_rows
from memobench.packs import foreign, transcripts
from memobench.packs.cases import Case, Pack
from memobench.packs.columns import SINGLE_COLUMNS

_LIKE_EXPECTED = re.compile("expect|answer|gold|ideal|output|target|truth|correct|response")


def parse_columns(flags: Sequence[str] | Mapping[str, str]) -> dict[str, str]:
    """`--column FIELD=NAME` flags, as the column that each field is read from."""
    pairs = flags.items() if isinstance(flags, Mapping) else [f.partition("=")[::2] for f in flags]
    columns: dict[str, str] = {}
    for given, name in pairs:
        field = column_name(given)
        if not column_name(name):
            raise InputError(f"--column {given}: write FIELD=NAME, as in --column memo=Transcript.")
        if field not in Case.model_fields:
            error = unknown("field in --column:", given, Case.model_fields)
            raise InputError(f"{error} The field comes first, as in --column memo=Transcript.")
        if columns.setdefault(field, column_name(name)) != column_name(name):
            raise InputError(f"--column names two columns for {field}. Keep one.")
    return columns


def source_rows(path: Path, pack: Pack, columns: Mapping[str, str], notes: list[str]) -> list[Row]:
    """`notes` gets a line on whatever is left out."""
    if path.is_dir() or is_transcript(path, columns):
        if columns:
            raise InputError(f"{path}: transcripts have no columns. Leave out --column.")
        if path.is_dir():
            return transcripts.folder_rows(path, notes)
        return [Row(str(path), {"id": path.stem, "memo": transcripts.read_transcript(path)})]
    if path.suffix.lower() in transcripts.AUDIO:
        raise InputError(f"{path}: {transcripts.NO_AUDIO}")
    rows = _table(path, pack, columns)
    found = dict.fromkeys(name for row in rows for name in row.values)
    for field, name in columns.items():
        if name not in found:
            raise InputError(f"{path}: --column {field}: {unknown('column', name, found)}")
    return [_renamed(row, columns) for row in rows] if columns else rows


def column_hints(rows: Sequence[Row], pack: Pack, known: Sequence[str] = ()) -> list[str]:
    """The `--column` flags that look right for fields that no column is named for."""
    guesses = guess_columns(rows, pack, known).items()
    return [f"--column {shlex.quote(f'{field}={name}')}" for field, name in guesses]


def guess_columns(rows: Sequence[Row], pack: Pack, known: Sequence[str] = ()) -> dict[str, str]:
    named = dict.fromkeys(name for row in rows for name in row.values)
    spare = [name for name in named if name not in Case.model_fields and name not in known]
    cards = {column_name(card.id) for card in pack.cards}
    guesses = {
        "card": [n for n in spare if all(column_name(row.text(n)) in cards for row in rows)],
        "expected": [name for name in spare if _LIKE_EXPECTED.search(name)],
    }
    rest = [name for name in spare if not any(name in names for names in guesses.values())]
    longest = sorted(rest, key=lambda name: -sum(len(row.text(name)) for row in rows))
    return {
        field: names[0]
        for field, names in ({"memo": longest} | guesses).items()
        if names and field not in named
    }


def _table(path: Path, pack: Pack, columns: Mapping[str, str]) -> list[Row]:
    single = [columns.get(field, field) for field in SINGLE_COLUMNS]
    try:
        return read_rows(path, [columns.get("memo", "memo")], single)
    except MissingColumn as error:
        if "memo" in columns:
            raise
        refusal = error
    for mark in foreign.MARKS:
        with suppress(MissingColumn):
            return read_rows(path, [mark], single)
    hints: list[str] = []
    with suppress(InputError):
        hints = column_hints([_renamed(row, columns) for row in read_rows(path, [])], pack)
    raise InputError(f"{refusal} Or give: {' '.join(hints) or '--column memo=NAME'}")


def _renamed(row: Row, columns: Mapping[str, str]) -> Row:
    moved = {*columns, *columns.values()}
    kept = {name: value for name, value in row.values.items() if name not in moved}
    return Row(row.where, kept | {f: row.values[n] for f, n in columns.items() if n in row.values})


def is_transcript(path: Path, columns: Mapping[str, str]) -> bool:
    """A .txt or .json file may be a table too: Excel saves "Unicode text" as .txt."""
    suffix = path.suffix.lower()
    if suffix not in (".txt", ".json"):
        return suffix in transcripts.SUFFIXES
    if columns:
        return False
    text = unfenced(read_text(path, limits.TABLE_BYTES))
    if suffix == ".json":
        with suppress(ValueError, RecursionError):
            return transcripts.whisper_parts(json.loads(text)) is not None
        return False
    lines = [line for line in text[: limits.CELL_CHARACTERS].split("\n") if line.strip()]
    headings = {*Case.model_fields, *foreign.MARKS, "target", "transcript"}
    cells = (re.split('[,\t;|"]', line) for line in lines[: limits.TITLE_ROWS + 1])
    has_header = any(
        len(headings & set(map(column_name, line))) > 1 and not _is_speech(line) for line in cells
    )
    return not (has_header or re.match(r'\s*(\[\s*)?\{\s*"', text))


def _is_speech(cells: list[str]) -> bool:
    """As in "we still need the input, history, tags and so on"."""
    spaced = all(cell.startswith(" ") for cell in cells[1:])
    return spaced and any(len(cell.split()) > 3 for cell in cells)
