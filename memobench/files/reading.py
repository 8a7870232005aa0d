"""Bytes and text from a user's file."""

import codecs
import re
from pathlib import Path

from memobench.errors import InputError
from memobench.files import limits

# UTF-32 comes first, as its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
# A UTF-8 character, or a whole word outside ASCII: Windows-1252 would turn either into nonsense.
_NOT_WESTERN = re.compile(rb"[\xc2\xc3][\x80-\xbf]|\xe2[\x80-\xbf]{2}|[\xc0-\xff]{4}")
_FENCED = re.compile(r"(\s*)```[\w ]*(\n.*\n)```\s*", re.DOTALL)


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
    fenced = _FENCED.fullmatch(text)
    return fenced[1] + fenced[2] if fenced else text


def decode(data: bytes, name: str) -> str:
    """Text with LF line ends, from UTF-8, Windows-1252, or any Unicode form with its mark."""
    marked = next((codec for mark, codec in _MARKS.items() if data.startswith(mark)), None)
    try:
        text = data.decode(marked or "utf-8")
    except UnicodeDecodeError as error:
        text = data.decode("cp1252", errors="replace")
        if marked or "\ufffd" in text or _NOT_WESTERN.search(data):
            line = data.count(b"\n", 0, error.start) + 1
            raise InputError(
                f"{name}:{line}: the text is in an unknown or mixed encoding. Save it as UTF-8."
            ) from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(
            f"{name}:{line}: holds NUL bytes, so it is binary, or UTF-16 without a byte-order "
            "mark. Save it as UTF-8."
        )
    return text.replace("\r\n", "\n") if "\n" in text else text.replace("\r", "\n")
