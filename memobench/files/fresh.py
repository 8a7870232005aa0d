"""Files that must not replace another."""

from pathlib import Path

from memobench.errors import InputError


def refuse_existing(path: Path) -> None:
    if path.exists() or path.is_symlink():
        raise _taken(path)


def write_new(path: Path, data: bytes) -> None:
    """Of two writers at once, one is refused. A full disk leaves no half of a file behind."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("xb") as file:
            try:
                file.write(data)
                file.flush()
            except OSError:
                path.unlink()
                raise
    except FileExistsError:
        raise _taken(path) from None


def _taken(path: Path) -> InputError:
    return InputError(f"{path} already exists, and is never overwritten. Choose another name.")
