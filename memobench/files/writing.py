"""Files that are written whole or not at all."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from memobench.errors import InputError


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Names the file, which the error from a full disk does not."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}.") from None


def write_atomic(path: Path, text: str) -> None:
    """Write UTF-8, making the folders. After a kill or a full disk, the old file is still there."""
    with writing(path):
        if path.exists() and not path.is_file():
            # A pipe or /dev/stdout must be written to, not replaced.
            path.write_bytes(text.encode())
            return
        partial = path.resolve().with_name(f".{secrets.token_hex(8)}.partial")
        try:
            with partial.open("xb") as file:
                file.write(text.encode())
                file.flush()
                os.fsync(file.fileno())
            with suppress(FileNotFoundError):
                partial.chmod(path.stat().st_mode)
            partial.replace(path.resolve())
        finally:
            partial.unlink(missing_ok=True)


def refuse_existing(path: Path) -> None:
    if path.exists() or path.is_symlink():
        raise InputError(f"{path} already exists, and is never overwritten. Choose another name.")


def write_new(path: Path, data: bytes) -> None:
    """Of two writers at once, one is refused. A full disk leaves no half of a file behind."""
    refuse_existing(path)
    with writing(path), path.open("xb") as file:
        try:
            file.write(data)
            file.flush()
        except OSError:
            path.unlink()
            raise
