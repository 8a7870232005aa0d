"""Files that must not replace another."""

from pathlib import Path

from memobench.errors import InputError
from memobench.files.writing import writing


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
