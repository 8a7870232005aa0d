"""The lock that seals a version of a pack."""

import hashlib
from pathlib import Path
from typing import Literal

from memobench.errors import InputError
from memobench.files import limits
from memobench.files.reading import read_bytes
from memobench.files.validation import Frozen, Text, validate
from memobench.files.writing import write_atomic
from memobench.files.yaml import dump_yaml, read_yaml
from memobench.packs.cases import Pack

LOCK = "pack.lock"


class Lock(Frozen):
    format: Literal[1] = 1
    version: Text
    provenance: Text
    sha256: dict[Text, Text]


def pack_files(folder: Path) -> list[Path]:
    """Every file that a pack is read from."""
    return sorted(p for p in folder.glob("[!.]*") if p.suffix.lower() in (".yaml", ".yml"))


def read_lock(folder: Path) -> Lock | None:
    path = folder / LOCK
    try:
        return validate(Lock, read_yaml(path), str(path)) if path.exists() else None
    except InputError as error:
        raise InputError(f"{error} Or delete the lock, and freeze the pack again.") from None


def lock_differences(folder: Path) -> list[str]:
    """Such as "title.yaml changed". Empty if the files match the lock, or there is no lock."""
    if (lock := read_lock(folder)) is None:
        return []
    locked, found = lock.sha256, _digests(folder)
    return [
        f"{name} {'missing' if name not in found else 'changed' if name in locked else 'added'}"
        for name in sorted(locked | found)
        if locked.get(name) != found.get(name)
    ]


def is_frozen(folder: Path, pack: Pack) -> bool:
    lock = read_lock(folder)
    return lock is not None and lock == _lock_for(folder, pack)


def freeze(folder: Path, pack: Pack) -> Lock:
    """Seal `pack`, which was loaded from `folder`. One version never names two sets of cases."""
    old = read_lock(folder)
    if old and old.version == pack.version and (differences := lock_differences(folder)):
        raise InputError(
            f"{folder}: version {old.version} is already frozen with other content "
            f"({', '.join(differences)}). Give a new version, with --version or in pack.yaml, "
            "or undo the change."
        )
    lock = _lock_for(folder, pack)
    if lock != old:
        write_atomic(folder / LOCK, dump_yaml(lock.model_dump()))
    return lock


def _lock_for(folder: Path, pack: Pack) -> Lock:
    return Lock(version=pack.version, provenance=pack.provenance, sha256=_digests(folder))


def _digests(folder: Path) -> dict[str, str]:
    # Git on Windows checks files out with CRLF.
    return {
        path.name: hashlib.sha256(
            read_bytes(path, limits.YAML_BYTES).replace(b"\r\n", b"\n")
        ).hexdigest()
        for path in pack_files(folder)
    }
