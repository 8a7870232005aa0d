"""Cases from fm-fixtures: one screen command a file, one directive a line.

The format is that of github.com/sarthakagrawal927/pace.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from memobench.errors import InputError
from memobench.files.reading import read_text
from memobench.packs.cases import ExtraCheck
from memobench.packs.soundness import check_fault, sound_card, sound_case

NONE = "none"

_ELEMENT = re.compile(r"\[(\d+)\]\s*([^|]*)\|([^|]*)\|([^|]*)(?:\|(.*))?")
_EXPECTATION = re.compile(r"EXPECT_(?:CLICK|POINT)_ID(?:_ONE_OF)?")
_CARD = {
    "format": 1,
    "id": "commands",
    "title": "Act on a spoken request about the screen",
    # Fixtures ask the assistant for its name, and never state it.
    "background": "You are Pace, a voice assistant that can see the user's screen.",
    "memo_label": "Request",
    "candidates_label": "On screen",
    "max_tokens": 96,
    "baseline": "screen_commands",
}
_CHOOSE = (
    "Which on-screen element does the request mean? Begin with its number, or with none if no "
    "element fits or the request is only a question. Then give a short spoken reply."
)
_ACT = (
    "Give a short spoken reply, then a tag for each action, in order: [CLICK:x,y] with the "
    "element's position, [TYPE:text], [KEY:keys] as in [KEY:cmd+z], [SCROLL:up] or [SCROLL:down]."
)


@dataclass
class Conversion:
    """A card as YAML data, and a line for each directive or file that it does not honour."""

    card: dict[str, Any]
    unhonoured: list[str]


@dataclass
class _Fixture:
    path: Path
    request: str = ""
    free_text: bool = False
    elements: dict[str, str] = field(default_factory=dict)
    # The choices that each EXPECT directive allows, by its line.
    expected: dict[str, list[str]] = field(default_factory=dict)
    checks: list[ExtraCheck] = field(default_factory=list)
    forbidden: list[str] = field(default_factory=list)
    max_words: list[int] = field(default_factory=list)
    unhonoured: list[str] = field(default_factory=list)


def convert_fixtures(folder: Path) -> Conversion:
    paths = [path for path in sorted(folder.glob("[!.]*")) if path.suffix.lower() == ".txt"]
    if not paths:
        raise InputError(f"{folder}: holds no .txt fixtures. Name the folder that does.")
    fixtures = [_read(path) for path in paths]
    manner = _manner(fixtures)
    data = _CARD | {"instruction": _CHOOSE + manner}
    card = sound_card(data, str(folder))
    cases, unhonoured = [], []
    for fixture in fixtures:
        try:
            case = _case(fixture, manner)
            sound_case(case | {"card": card.id}, card, str(fixture.path))
            cases.append(case)
        except InputError as error:
            fixture.unhonoured.append(f"{error} The fixture was not imported.")
        unhonoured += fixture.unhonoured
    if not cases:
        raise InputError(f"{folder}: no fixture could be imported. {unhonoured[0]}")
    return Conversion(data | {"cases": cases}, unhonoured)


def _manner(fixtures: list[_Fixture]) -> str:
    """The strictest demands of the whole set, as those of one fixture would hint at its answer."""
    caps = [cap for fixture in fixtures for cap in fixture.max_words]
    words = dict.fromkeys(word for fixture in fixtures for word in fixture.forbidden)
    return (f" Speak at most {min(caps)} words." if caps else "") + (
        f" Never say these, even inside a longer word: {', '.join(words)}." if words else ""
    )


def _read(path: Path) -> _Fixture:
    fixture = _Fixture(path)
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip() and not line.lstrip().startswith("#"):
            name, _, value = (part.strip() for part in line.partition(":"))
            where = f"{path}:{number}: {name}"
            if fault := _take(fixture, name.upper(), value, where):
                fixture.unhonoured.append(f"{where}: {fault}")
    return fixture


def _take(fixture: _Fixture, name: str, value: str, where: str) -> str | None:
    """Apply one directive, or say why not."""
    items = [item.strip() for item in value.split(",") if item.strip()]
    if not items:
        return "expected a directive and its value, as in 'USER: text'."
    if name == "USER":
        if fixture.request:
            return "a fixture has one request, and this is a second."
        fixture.request = value
    elif name == "ELEMENT":
        if not (match := _ELEMENT.fullmatch(value)) or match[1] in fixture.elements:
            return "expected '[N] role|x,y|label|text' with a number of its own."
        key, role, position, *words = (part.strip() for part in match.groups(""))
        fixture.elements[key] = f"{role}: {', '.join(filter(None, words))} (at {position})"
    elif _EXPECTATION.fullmatch(name):
        fixture.expected[where] = [NONE if item == "-1" else item for item in items]
    elif name == "FREE_TEXT_MODE":
        if value.lower() not in ("true", "false"):
            return "expected true or false."
        fixture.free_text = value.lower() == "true"
    elif name == "SPOKEN_MUST_CONTAIN":
        return _add(fixture, ExtraCheck(type="regex", value=_substring(value)))
    elif name == "SPOKEN_MUST_NOT_CONTAIN":
        fixture.forbidden += items
        fixture.checks += [ExtraCheck(type="not_regex", value=_substring(item)) for item in items]
    elif name == "SPOKEN_MUST_MATCH_REGEX":
        return _add(fixture, ExtraCheck(type="regex", value=value))
    elif name == "SPOKEN_MAX_WORDS":
        if fault := check_fault(ExtraCheck(type="max_words", value=value)):
            return fault
        fixture.max_words.append(int(value))
    else:
        return "not a directive that memobench knows."
    return None


def _add(fixture: _Fixture, check: ExtraCheck) -> str | None:
    if (fault := check_fault(check)) is None:
        fixture.checks.append(check)
    return fault


def _substring(text: str) -> str:
    """A pattern, as `contains` matches whole words and these directives do not."""
    return f"(?i){re.escape(text)}"


def _case(fixture: _Fixture, manner: str) -> dict[str, Any]:
    if not fixture.request:
        raise InputError(f"{fixture.path}: has no USER line.")
    # Outside free-text mode, the answer's first word is the choice and is not spoken.
    caps = [cap if fixture.free_text else cap + 1 for cap in fixture.max_words]
    checks = [*fixture.checks, *(ExtraCheck(type="max_words", value=str(cap)) for cap in caps)]
    case = {
        "id": fixture.path.stem,
        "split": "test",
        "memo": fixture.request,
        "question": _ACT + manner if fixture.free_text else None,
        "candidates": fixture.elements | {NONE: "no element"},
        "choice": _choice(fixture),
        "checks": [check.model_dump(exclude_defaults=True) for check in checks],
    }
    notes = (note.replace(str(fixture.path), fixture.path.name) for note in fixture.unhonoured)
    case["rationale"] = " ".join(f"Not honoured: {note}" for note in notes)
    return {name: value for name, value in case.items() if value}


def _choice(fixture: _Fixture) -> list[str]:
    """An answer names one element, both to point at and to click."""
    if fixture.free_text:
        fixture.unhonoured += [
            f"{where}: a free-text reply names no element." for where in fixture.expected
        ]
        return []
    choice: list[str] = []
    # A directive that names an element outranks one that only says "none".
    for where, allowed in sorted(fixture.expected.items(), key=lambda item: item[1] == [NONE]):
        if shared := [key for key in allowed if key in (choice or allowed)]:
            choice = shared
        else:
            fixture.unhonoured.append(
                f"{where}: an answer names one element, and another directive expects "
                f"{' or '.join(choice)}."
            )
    return choice
