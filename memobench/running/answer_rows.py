"""Files of answers, as scripts and chat APIs leave them."""

from pathlib import Path
from typing import Any

from memobench.files.rows import Names, Row, warn_ignored
from memobench.files.tables import read_columns
from memobench.packs.cases import Card
from memobench.store.records import Answer

REQUIRED = ("case", "answer")
MODEL_COLUMNS = ("model", "model_name", "model_id")


def read_answers(path: Path, required: Names, optional: Names, own: Names = ()) -> list[Row]:
    """With the model, under whichever of its names, in the column `model`."""
    rows = read_columns(path, required, (*optional, "model", "error"), (*own, *MODEL_COLUMNS))
    present = {column for row in rows for column in row.values}
    first, *others = [column for column in MODEL_COLUMNS if column in present] or ["model"]
    warn_ignored(path, others)
    return [
        Row(row.where, row.values | {"model": row.values[first]}) if first in row.values else row
        for row in rows
    ]


def row_answer(row: Row, card: Card, **fields: Any) -> Answer:
    """A row with an `error` and no answer is a failed request, which is ungraded."""
    text = Row(row.where, {"answer": _content(row.values.get("answer"), card)}).text("answer")
    error = row.text("error").strip()
    failed = not text.strip() and error.lower() not in ("", "false", "no", "0", "{}", "[]")
    return Answer(case=row.name("case"), answer=text, error=error if failed else None, **fields)


def _content(value: Any, card: Card) -> Any:
    """The text in a completion, a conversation or a chat message. Other JSON is the answer."""
    match value:
        case {"choices": [{"message": {"role": "assistant"} as message}]}:
            return _content(message, card)
        case {"message": {"role": "assistant"} as message}:
            return _content(message, card)
        case [*_, {"role": "assistant" | "model"} as message]:
            return _content(message, card)
        case {"role": "assistant" | "model", "content": list(parts)}:
            return "".join(map(_part, parts))
        case {"role": "assistant" | "model", "parts": list(parts)}:
            return "".join(map(_part, parts))
        case {"role": "assistant" | "model", "content": str() | None as text}:
            return text
        case [str(text)] if card.json_schema is None:
            return text
    return value


def _part(part: Any) -> str:
    """Thinking and tool calls are no part of the text."""
    if isinstance(part, dict):
        return "" if part.get("thought") else str(part.get("text") or "")
    return str(part)
