"""Bytes and text from a user's file."""

import re
from pathlib import Path

from memobench.errors import InputError
from memobench.files import limits
from memobench.progress import notices

# The last two are offered only so that they can be told from Windows-1252, and refused.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252", "cp1251", "cp932")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            # A pipe has no size, so the read is bounded too.
            fits = path.stat().st_size <= limit and len(data := file.read(limit + 1)) <= limit
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}. Check the path.") from None
    if not fits:
        raise InputError(f"{path}: larger than {limit // limits.MEGABYTE} MB. Split the file.")
    return data


def read_text(path: Path, limit: int = limits.YAML_BYTES) -> str:
    return decode(read_bytes(path, limit), str(path))


def unfenced(text: str) -> str:
    """Without the code fence that a copy from a chat brings. Lines keep their numbers."""
    fenced = re.fullmatch(r"(?s)(\s*)```[\w ]*(\n.*\n)```\s*", text)
    return fenced[1] + fenced[2] if fenced else text


def decode(data: bytes, name: str) -> str:
    """Text with LF line ends, from UTF-8, Windows-1252, or any Unicode form with its mark."""
    from chardet import detect

    found = detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1, compat_names=False)
    encoding = found["encoding"] if found["encoding"] in _ENCODINGS[:-2] else "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{name}:{line}: unknown or mixed encoding. Save it as UTF-8.") from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(f"{name}:{line}: holds NUL bytes, so it is no text. Save it as UTF-8.")
    if encoding == "cp1252" and not text.isascii():
        notices.warning(f"{name}: read as Windows-1252. If its accents are wrong, save as UTF-8.")
    return text.replace("\r\n", "\n") if "\n" in text else text.replace("\r", "\n")
