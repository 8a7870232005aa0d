"""Memos from transcripts: plain text, SubRip, WebVTT and Whisper's JSON."""

import html
import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from memobench.errors import InputError
from memobench.files import limits
from memobench.files.reading import read_text, unfenced
from memobench.files.rows import Row
from memobench.render.phrases import some

# Where one recording was saved in several forms, the first of these is read.
SUFFIXES = (".txt", ".json", ".vtt", ".srt")
AUDIO = (
    *(".aac", ".aif", ".aiff", ".amr", ".caf", ".flac", ".m4a", ".mov", ".mp3", ".mp4"),
    *(".ogg", ".opus", ".qta", ".wav", ".webm", ".wma"),
)
_NOT_CUES = ("NOTE", "STYLE", "REGION")
_NO_TAG = re.compile(r"<(?!/?(?i:[bciuv]|font|lang|ruby|rt)[\s.>]|\d+:\d\d[\d:.]*>)")
NO_AUDIO = (
    "audio is not read. Use your app's own transcripts, as their recognition errors are part of "
    "the test."
)


def folder_rows(folder: Path, notes: list[str]) -> list[Row]:
    """A row for each recording under `folder`. `notes` is told of the files left out."""
    names = sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    names = [name for name in names if not any(part.startswith(".") for part in name.parts)]
    recordings: dict[str, list[Path]] = {}
    for name in names:
        if name.suffix.lower() in SUFFIXES:
            recordings.setdefault(name.with_suffix("").as_posix(), []).append(name)
    others = [name for name in names if name.suffix.lower() not in SUFFIXES]
    audio = [name for name in others if name.suffix.lower() in AUDIO]
    if not recordings:
        advice = f"holds no transcripts. Add some, as {', '.join(SUFFIXES)} files."
        raise InputError(f"{folder}: {NO_AUDIO if audio else advice}")
    if unheard := [str(n) for n in audio if n.with_suffix("").as_posix() not in recordings]:
        notes.append(f"{folder}: {some(unheard)}: {NO_AUDIO}")
    if unread := [str(name) for name in others if name not in audio]:
        notes.append(f"{folder}: these are no transcripts, and are ignored: {some(unread)}.")
    rows, copies = [], []
    for stem, forms in recordings.items():
        distinct: dict[str, tuple[Path, str]] = {}
        for name in sorted(forms, key=lambda name: SUFFIXES.index(name.suffix.lower())):
            memo = read_transcript(folder / name)
            if distinct.setdefault(" ".join(memo.split()), (name, memo))[0] != name:
                copies.append(str(name))
        rows += [
            Row(
                str(folder / name),
                {"id": name.as_posix() if len(distinct) > 1 else stem, "memo": m},
            )
            for name, m in distinct.values()
        ]
    if copies:
        notes.append(f"{folder}: read once, as another form has the same words: {some(copies)}.")
    return rows


def read_transcript(path: Path) -> str:
    text, suffix = unfenced(read_text(path, limits.TABLE_BYTES)), path.suffix.lower()
    if not text.strip():
        memo = ""
    elif suffix == ".srt":
        memo = _joined(_subrip(text, path))
    elif suffix == ".vtt":
        memo = _joined(_webvtt(text, path))
    elif suffix == ".json":
        memo = _whisper(text, path)
    else:
        memo = text.strip()
    if not memo:
        raise InputError(f"{path}: the transcript is empty. Fill it in, or remove the file.")
    return memo


def whisper_parts(data: Any) -> list[str] | None:
    """The speech in the JSON of Whisper, WhisperX or whisper.cpp. None for any other JSON."""
    if isinstance(data, list) and data and isinstance(data[0], dict):
        timed = {"start", "end"} <= data[0].keys() and "memo" not in data[0]
        data = {"segments": data} if timed else None
    if not isinstance(data, dict) or "memo" in data:
        return None
    segments = data.get("segments", data.get("transcription"))
    if isinstance(data.get("text"), str) and (data["text"].strip() or not segments):
        return [data["text"]]
    if not isinstance(segments, list):
        return None
    parts = [segment.get("text") if isinstance(segment, dict) else None for segment in segments]
    texts = [part for part in parts if isinstance(part, str)]
    return texts if len(texts) == len(parts) else None


def _whisper(text: str, path: Path) -> str:
    try:
        parts = whisper_parts(json.loads(text))
    except (ValueError, RecursionError) as error:
        line, cause = getattr(error, "lineno", 1), getattr(error, "msg", "too deep or too long")
        raise InputError(f"{path}:{line}: broken JSON: {cause}. Export it again.") from None
    if parts is None:
        raise InputError(
            f"{path}: not a Whisper transcript, which has `text` or `segments`. Move it out of "
            "the folder, or give it to --cases by itself."
        )
    return _joined(parts)


def _subrip(text: str, path: Path) -> list[str]:
    import srt

    try:
        cues = [cue.content for cue in srt.parse(text)]
    except srt.SRTParseError as error:
        raise _bad_cue(path, text, error.unmatched_content) from None
    except (ValueError, OverflowError):
        raise InputError(f"{path}: a cue's time is out of range. Mend it.") from None
    # The library takes a cue whose times it cannot read for more text of the one before.
    if swallowed := [cue for cue in cues if "-->" in cue]:
        raise _bad_cue(path, text, swallowed[0])
    return list(map(_untagged, cues))


def _webvtt(text: str, path: Path) -> list[str]:
    import webvtt

    try:
        cues = webvtt.from_string(text.lstrip()).captions
    except webvtt.errors.MalformedFileError:
        raise InputError(f"{path}:1: a WebVTT file begins with WEBVTT. Add that line.") from None
    except webvtt.errors.MalformedCaptionError as error:
        raise InputError(f"{path}: {error}. Mend that cue.") from None
    # The library passes over a block that it cannot read, and its words would be lost.
    kept = {line.strip() for cue in cues for line in cue.lines}
    for block in text.strip().split("\n\n")[1:]:
        lines = block.strip().split("\n")
        timed = any("-->" in line for line in lines)
        said = "" if "-->" in lines[-1] else lines[-1].strip()
        if said and said not in kept and (timed or not lines[0].startswith(_NOT_CUES)):
            raise _bad_cue(path, text, block)
    parts, speaker = [], None
    for cue in cues:
        if cue.voice and cue.voice != speaker:
            parts.append(f"{(speaker := cue.voice)}:")
        parts.append(_untagged(cue.raw_text))
    return parts


def _untagged(cue: str) -> str:
    from webvtt import Caption

    # The library takes whatever lies between < and > for a tag: "keep it < 5 and > 2".
    return html.unescape(Caption(text=_NO_TAG.sub("&lt;", cue)).text)


def _bad_cue(path: Path, text: str, block: str) -> InputError:
    lines = block.strip().split("\n")
    line = next((line for line in lines if "-->" in line), lines[0])
    number = text.count("\n", 0, text.find(line, max(text.find(block), 0))) + 1
    return InputError(
        f"{path}:{number}: {line[:60]!r} is not part of a cue with readable times. Mend the "
        "times, or save plain text as .txt."
    )


def _joined(parts: Iterable[str]) -> str:
    return " ".join(" ".join(parts).split())
