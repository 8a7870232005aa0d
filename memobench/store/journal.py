"""Append-only JSONL files that survive a kill, a full disk or being saved from an editor.

Readers pass over a last line that stops in the middle of its record, and the next writer cuts it
off. Writers hold a lock of their own choosing.
"""

from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from memobench.errors import InputError

R = TypeVar("R", bound=BaseModel)


class Damaged(InputError):
    """A stored file is not as memobench wrote it. The message begins with its path."""


def finished_bytes(path: Path) -> bytes:
    """The whole records, each with its newline."""
    data = _bytes(path).removeprefix(BOM_UTF8)
    torn = _torn(data)
    return data[:-torn] if torn else data + _missing_newline(data)


def numbered_records(path: Path, model: type[R]) -> Iterator[tuple[int, R]]:
    for number, text in enumerate(finished_bytes(path).splitlines(), 1):
        try:
            if text.strip():
                yield number, model.model_validate_json(text)
        except ValidationError as error:
            cause = error.errors()[0]["msg"]
            raise Damaged(f"{path}:{number}: damaged record ({cause}).") from None


def read_records(path: Path, model: type[R]) -> Iterator[R]:
    return (record for _, record in numbered_records(path, model))


def line(record: BaseModel) -> str:
    return record.model_dump_json(exclude_defaults=True, by_alias=True) + "\n"


@contextmanager
def appending(path: Path) -> Iterator[Callable[[BaseModel], None]]:
    """Give a function that saves one record, at once."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # Unbuffered, or closing would repeat a failed write and hide its error.
    with path.open("ab", buffering=0) as file:
        data = _bytes(path)
        if torn := _torn(data.removeprefix(BOM_UTF8)):
            file.truncate(len(data) - torn)
        else:
            file.write(_missing_newline(data))

        def append(record: BaseModel) -> None:
            rest = line(record).encode()
            try:
                while rest:
                    rest = rest[file.write(rest) :]
            except OSError as error:
                # The error from a full disk names no file.
                raise OSError(error.errno, error.strerror, str(path)) from None

        yield append


def _bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return b""


def _torn(data: bytes) -> int:
    """The length of an unfinished last line. No beginning of a JSON object is itself JSON."""
    last = data[data.rfind(b"\n") + 1 :]
    try:
        from_json(last)
    except ValueError:
        return len(last)
    return 0


def _missing_newline(data: bytes) -> bytes:
    return b"\n" if data and not data.endswith(b"\n") else b""
