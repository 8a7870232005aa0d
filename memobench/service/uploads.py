"""Users' own memos, kept in the runs folder, where `--cases` can read them too."""

import hashlib
import json
import re
import threading
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from memobench.errors import InputError
from memobench.files.digests import digest
from memobench.files.limits import MEGABYTE
from memobench.files.tables import read_rows
from memobench.files.writing import write_atomic, writing
from memobench.packs.transcripts import AUDIO, NO_AUDIO
from memobench.service.refusals import TooLarge, missing
from memobench.service.requests import UploadRequest
from memobench.store.folder import RunsFolder, slug

# In base64, this still fits a request.
UPLOAD_BYTES = 5 * MEGABYTE
TOO_LARGE = (
    f"An upload holds {UPLOAD_BYTES // MEGABYTE} MB at most. Split it, or give it to "
    "`memobench run --cases`."
)


class Uploads:
    """Each is a folder, named after its content, so that sending it again makes no second one."""

    def __init__(self, folder: RunsFolder) -> None:
        self._path = folder.path / "uploads"
        self._keeping = threading.Lock()

    def names(self) -> list[str]:
        """Newest first."""
        folders = [p for p in self._path.glob("[!.]*") if p.is_dir()]
        return [p.name for p in sorted(folders, key=lambda p: -p.stat().st_mtime)]

    def path(self, name: str) -> Path:
        """What `--cases` takes: the upload's one file, or its folder of transcripts."""
        if name not in (known := self.names()):
            raise missing("upload", name, known)
        files = list((self._path / name).glob("[!.]*"))
        return files[0] if len(files) == 1 else self._path / name

    def add(self, request: UploadRequest) -> str:
        if request.files:
            return self._save([(_file_name(file.name), file.content) for file in request.files])
        if not request.text.strip():
            raise InputError("There are no memos. Paste some, or choose a file.")
        if request.layout == "table":
            return self._save([("pasted.csv", request.text.encode())])
        between = r"\n" if request.layout == "lines" else r"\n[^\S\n]*\n"
        memos = filter(None, map(str.strip, re.split(between, request.text)))
        return self._save([("pasted.jsonl", _jsonl({"memo": memo} for memo in memos).encode())])

    def add_rows(self, rows: Sequence[Mapping[str, Any]]) -> str:
        return self._save([("cases.jsonl", _jsonl(rows).encode())])

    def kept(self, pack: str) -> list[dict[str, Any]]:
        path = self._kept_file(pack)
        return [row.values for row in read_rows(path, ["memo"])] if path.exists() else []

    def keep(self, pack: str, case: Mapping[str, str]) -> None:
        """It replaces an earlier case of the same memo and card."""
        name = f"{case['card']}-{digest(case['memo'])[:8]}"
        with self._keeping:
            others = [row for row in self.kept(pack) if row.get("id") != name]
            write_atomic(self._kept_file(pack), _jsonl([*others, {"id": name, **case}]))

    def _kept_file(self, pack: str) -> Path:
        return self._path / kept_name(pack) / "cases.jsonl"

    def _save(self, files: Sequence[tuple[str, bytes]]) -> str:
        names = [name for name, _ in files]
        if sum(len(content) for _, content in files) > UPLOAD_BYTES:
            raise TooLarge(TOO_LARGE)
        if len({name.casefold() for name in names}) < len(names):
            raise InputError("Two of these files have the same name. Rename one.")
        if audio := [name for name in names if name.lower().endswith(AUDIO)]:
            raise InputError(f"{audio[0]}: {NO_AUDIO}")
        contents = {name: hashlib.sha256(content).hexdigest() for name, content in files}
        title = slug(Path(names[0]).stem) if len(files) == 1 else "transcripts"
        folder = self._path / f"{title}-{digest(contents)[:8]}"
        with writing(folder), TemporaryDirectory(prefix=".", dir=self._path) as partial:
            (made := Path(partial, folder.name)).mkdir()
            for name, content in files:
                (made / name).write_bytes(content)
            with self._keeping:
                if not folder.exists():
                    made.rename(folder)
        return folder.name


def kept_name(pack: str) -> str:
    """The upload that holds the playground's cases on this pack's cards."""
    return f"playground-{slug(pack)}"


def _file_name(given: str) -> str:
    """The last part of a name, in characters that mean nothing to a file system."""
    plain = re.sub(r"[^\w .-]", "_", re.split(r"[/\\]", given)[-1])
    # At four bytes a character, this fits every file system.
    return plain[-60:].strip(". ") or "memos"


def _jsonl(rows: Iterable[Mapping[str, Any]]) -> str:
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
