"""SHA-256 digests of data and files."""

import hashlib
import json
from pathlib import Path
from typing import Any


def digest(data: Any) -> str:
    """The digest of JSON-like data, whatever the order of its keys."""
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
