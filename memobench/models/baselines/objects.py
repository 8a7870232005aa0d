"""A finding as JSON that fits a card's schema."""

import json
import re
from typing import Any

from memobench.models.baselines.details import digits
from memobench.models.baselines.finding import Finding
from memobench.packs.prompts import View


def as_json(finding: Finding, view: View) -> str:
    return json.dumps(_value(view.json_schema, "", finding, view), ensure_ascii=False)


def _value(schema: Any, name: str, finding: Finding, view: View, depth: int = 0) -> Any:
    """The part of the finding that a field's name asks for, in the type that its schema allows."""
    schema = _resolved(schema, view.json_schema or {})
    types = schema.get("type", "object" if "properties" in schema else "string")
    types = [types] if isinstance(types, str) else types
    text = _part(name, finding, view)
    if "const" in schema:
        return schema["const"]
    if options := schema.get("enum"):
        named = [
            o for o in options if str(o).lower() in (str(finding.choice).lower(), str(text).lower())
        ]
        return (named or options)[0]
    if "boolean" in types:
        return (finding.choice or "").lower() not in ("no", "false")
    # A schema may refer to itself without end.
    if depth > 8 or (text is None and "null" in types) or types == ["null"]:
        return None
    if "object" in types:
        fields = dict.fromkeys(schema.get("required", ()), True) | schema.get("properties", {})
        return {key: _value(field, key, finding, view, depth + 1) for key, field in fields.items()}
    if "array" in types:
        count = min(max(schema.get("minItems", 0), bool(text)), schema.get("maxItems", 100))
        return [_value(schema.get("items"), name, finding, view, depth + 1)] * count
    if "string" in types:
        return (text or "").ljust(schema.get("minLength", 0), "-")[: schema.get("maxLength")]
    number = re.search(r"\d{1,15}", digits(view.memo))
    least = max(int(number[0]) if number else 0, schema.get("minimum", 0))
    return min(least, schema.get("maximum", least))


def _resolved(schema: Any, root: dict[str, Any]) -> dict[str, Any]:
    """Follows a local $ref and takes the first alternative, as in schemas that pydantic writes."""
    schema = _referred(schema, root)
    options = [
        one for one in schema.get("anyOf") or schema.get("oneOf") or () if isinstance(one, dict)
    ]
    if not options:
        return dict(schema)
    # With no root below this level, references that form a ring come to an end.
    first = _resolved(_referred(options[0], root), {})
    if {"type": "null"} in options[1:] and isinstance(first.get("type"), str):
        first["type"] = [first["type"], "null"]
    return first


def _referred(schema: Any, root: dict[str, Any]) -> dict[str, Any]:
    if isinstance(schema, dict) and str(schema.get("$ref")).startswith("#/"):
        path, schema = schema["$ref"].split("/")[1:], root
        for key in path:
            schema = schema.get(key) if isinstance(schema, dict) else None
    return schema if isinstance(schema, dict) else {}


def _part(name: str, finding: Finding, view: View) -> str | None:
    if name and name == view.choice_field:
        return finding.choice
    if not name:
        return finding.text
    if finding.choice == "no":
        return None
    parts = {part.lower() for part in re.findall(r"[A-Z]?[a-z]+", name)}
    if parts & {"when", "due", "deadline", "datetime"}:
        return finding.when
    if parts & {"day", "date"}:
        return finding.day
    return finding.time if "time" in parts else finding.what or finding.text
