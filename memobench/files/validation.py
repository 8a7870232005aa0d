"""Pydantic at the edge: lenient field types, and errors that name the file and the field."""

import json
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from memobench.errors import InputError

M = TypeVar("M", bound=BaseModel)


class Frozen(BaseModel):
    """Settings that users write. An unknown key is an error, as it is most often a typing slip."""

    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True, defer_build=True)


def _as_text(value: Any) -> Any:
    return json.dumps(value) if isinstance(value, bool | int | float) else value


def _as_list(value: Any) -> Any:
    if value is None:
        return ()
    return value if isinstance(value, list | tuple) else (value,)


Text = Annotated[str, BeforeValidator(_as_text)]
Texts = Annotated[tuple[Text, ...], BeforeValidator(_as_list)]


def check_format(data: Any, where: str, newest: int = 1) -> None:
    """Refuse a file from a later memobench, before its new fields are taken for slips."""
    version = str(data.get("format")) if isinstance(data, dict) else ""
    if version.isdecimal() and float(version) > newest:
        raise InputError(
            f"{where}: format {version} is newer than this memobench reads ({newest}). "
            "Upgrade memobench."
        )


def validate(model: type[M], data: Any, where: str) -> M:
    """Build `model` from `data`, which was read at `where` (a file, or a file and line)."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        known = model.model_fields.get("format")
        check_format(data, where, known.default if known else 1)
        # A misspelt field is also a missing one, and the spelling says more.
        first = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
        place, cause = first["loc"], _cause(model, first)
        # A value that may be of several types fails once for each, under that type's name.
        tried = [found["loc"][-1:] for found in error.errors() if found["loc"][:-1] == place[:-1]]
        if tried == [("bool",), ("int",), ("float",)]:
            place, cause = place[:-1], "expected a number, or true or false."
        field = ".".join(str(part) for part in place)
        raise InputError(f"{where}: {field + ': ' if field else ''}{cause}") from None


def _cause(model: type[BaseModel], error: Mapping[str, Any]) -> str:
    match error["type"], error["input"]:
        case "extra_forbidden", _:
            known = [field.alias or name for name, field in model.model_fields.items()]
            near = get_close_matches(str(error["loc"][-1]).lower(), known, n=1)
            advice = f"Did you mean {near[0]!r}?" if near else "Remove it, or check its spelling."
            return f"unknown field. {advice}"
        case "missing", _:
            return "this field is required. Add it."
        case "string_type", None:
            return "is blank. Fill it in."
        case "string_type", dict() | list():
            return "expected text. Quote text that holds a colon or begins with a bracket."
        case "model_type" | "dict_type", _:
            return "expected fields, as in 'name: value'."
    return str(error["msg"]).removeprefix("Value error, ")
