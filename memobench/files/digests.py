"""SHA-256 digests of data, files and source code."""

import hashlib
import json
from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parent.parent


def digest(data: Any) -> str:
    """The digest of JSON-like data, whatever the order of its keys."""
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@cache
def source_digest(*folders: str) -> str:
    """The digest of our own code in these folders, so that a changed rule misses the cache."""
    files = sorted(path for folder in folders for path in (_PACKAGE / folder).glob("*.py"))
    return digest([path.read_text(encoding="utf-8") for path in files])
