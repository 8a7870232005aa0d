"""Append-only JSONL files that survive a kill or a full disk.

A record counts once its newline is on disk. Readers pass over an unfinished last line, and the
next writer cuts it off. Writers hold a lock of their own choosing.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from memobench.errors import InputError

R = TypeVar("R", bound=BaseModel)


def finished_bytes(path: Path) -> bytes:
    try:
        data = path.read_bytes()
    except FileNotFoundError:
        return b""
    return data if data.endswith(b"\n") else data[: data.rfind(b"\n") + 1]


def read_records(path: Path, model: type[R]) -> Iterator[R]:
    for number, text in enumerate(finished_bytes(path).splitlines(), 1):
        try:
            yield model.model_validate_json(text)
        except ValidationError as error:
            cause = error.errors()[0]["msg"]
            raise InputError(f"{path}:{number}: damaged record ({cause}).") from None


def line(record: BaseModel) -> str:
    return record.model_dump_json(exclude_defaults=True, by_alias=True) + "\n"


@contextmanager
def appending(path: Path) -> Iterator[Callable[[BaseModel], None]]:
    """Give a function that saves one record, at once."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        file.truncate(len(finished_bytes(path)))

        def append(record: BaseModel) -> None:
            file.write(line(record).encode())
            file.flush()

        yield append
