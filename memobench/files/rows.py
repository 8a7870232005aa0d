"""A row of a user's table, and the meaning of its cells."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from memobench.errors import InputError
from memobench.files import limits
from memobench.progress import notices

Names = Sequence[str]
TOO_DEEP = f"nested more than {limits.NESTING} levels deep. Flatten it."
NUMBER = re.compile(r"-?[0-9]{1,18}(\.[0-9]+)?(e[-+][0-9]+)?")
_LABELS = {
    **dict.fromkeys(("pass", "passed", "yes", "y", "true", "t", "1", "1.0", "correct"), True),
    **dict.fromkeys(("fail", "failed", "no", "n", "false", "f", "0", "0.0", "incorrect"), False),
}
# The first characters that OWASP lists for CSV injection. Guarding a cell that already looks
# guarded is what lets the guard be taken off again exactly.
_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@])")
# As R, pandas, SQL and spreadsheets write a missing value. Plain `none` is an ordinary word.
_MISSING = {"NA", "N/A", "n/a", "#N/A", "<NA>", "nan", "NaN", "None", "null", "NULL"}


class Numeral(str):
    """A number kept as it was written, as it would print otherwise: the id 1.10, say."""


def lossless_number(text: str) -> int | float | str:
    """The number that prints as `text`, or else the text: 7 and 0.5, but "007" and "1.10"."""
    if not NUMBER.fullmatch(text):
        return text
    if text.lstrip("-").isdigit():
        return int(text) if repr(int(text)) == text else text
    return float(text) if repr(float(text)) == text else Numeral(text)


def _with_numbers(value: Any) -> Any:
    """An answer that is a JSON object keeps its numbers as numbers, for its schema."""
    if isinstance(value, dict):
        return {key: _with_numbers(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_numbers(item) for item in value]
    return float(value) if isinstance(value, Numeral) else value


@dataclass(frozen=True, slots=True)
class Row:
    """`where` is "file:line". The keys of `values` are as `column_name` spells them."""

    where: str
    values: dict[str, Any]

    def text(self, column: str) -> str:
        """The cell exactly as written, and "" if it is empty or absent."""
        value = self.values.get(column)
        if value is None or isinstance(value, str):
            return value or ""
        return json.dumps(_with_numbers(value), ensure_ascii=False)

    def name(self, column: str) -> str:
        """A cell that names something, such as a case or a rater: trimmed, and never blank."""
        if isinstance(self.values.get(column), dict | list):
            raise InputError(f"{self.where}: {column} holds several values. Give each a row.")
        if name := plain_name(self.text(column)):
            return name
        raise InputError(f"{self.where}: {column} is blank. Fill it in, or remove the row.")


def not_found(missing: Iterable[str], names: Iterable[str]) -> str:
    found = ", ".join([repr(name.strip()[:30]) for name in names if name.strip()][:12])
    return f"{' or '.join(map(repr, missing))}. Found: {found or 'nothing'}. Add or rename it."


def warn_ignored(name: object, columns: Iterable[str]) -> None:
    if listed := ", ".join(columns):
        notices.warning(f"{name}: ignored columns: {listed[:300]}.")


def without_missing(rows: Sequence[Row], optional: Callable[[Row, str], bool]) -> list[Row]:
    """Blank each N/A, NA, nan or None that stands in an `optional` cell, and say so."""
    kept, found = [], []
    for row in rows:
        marks = [k for k, v in row.values.items() if isinstance(v, str) and v.strip() in _MISSING]
        marks = [column for column in marks if optional(row, column)]
        found += [(row.where, f"{row.text(column).strip()} in {column}") for column in marks]
        kept.append(Row(row.where, row.values | dict.fromkeys(marks, "")) if marks else row)
    if found:
        listed = ", ".join(dict.fromkeys(mark for _, mark in found))
        notices.warning(f"{found[0][0]}: {len(found)} cell(s) are read as blank: {listed}.")
    return kept


def check_values(values: Iterable[Any], where: str, depth: int = 1) -> None:
    """Refuse what is too deep to walk, and text that cannot be saved."""
    if depth > limits.NESTING:
        raise InputError(f"{where}: {TOO_DEEP}")
    for value in values:
        if isinstance(value, dict):
            check_values([*value, *value.values()], where, depth + 1)
        elif isinstance(value, list | tuple):
            check_values(value, where, depth + 1)
        elif isinstance(value, str) and not value.isascii() and re.search("[\ud800-\udfff]", value):
            raise InputError(
                f"{where}: holds half of a character (a lone \\ud800 to \\udfff escape), "
                "as when text is cut inside an emoji. Remove the escape."
            )


def plain_name(text: str) -> str:
    """One spelling for a name, as macOS stores an accent apart from its letter."""
    return unicodedata.normalize("NFC", text.strip())


def name_key(name: str) -> str:
    """Equal for the spellings that autocorrect and keyboards make of one model, rater or label."""
    return unicodedata.normalize("NFKC", name).strip().casefold().removesuffix(".")


@lru_cache(maxsize=1024)
def column_name(heading: str) -> str:
    """The headings "Must Not", "must-not" and "mustNot" are all "must_not"."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", heading)
    name = re.sub(r"[\s_\-\ufeff\u200b]+", "_", spaced).strip("_").casefold()
    # promptfoo's __expected holds an assertion, and our `expected` an answer.
    return f"__{name}" if re.fullmatch(r"\s*__\w.*[^_]", heading) else name


def parse_label(value: Any, where: str) -> bool | None:
    """True for a pass, False for a fail, None for a blank."""
    word = "" if value is None else name_key(str(value)) or str(value).strip()
    if word and word not in _LABELS:
        raise InputError(
            f"{where}: the label {str(value)[:60]!r} is neither a pass nor a fail. "
            "Write pass or fail (or yes/no, true/false, 1/0), or leave it blank."
        )
    return _LABELS.get(word)


def guard_cell(text: str) -> str:
    """Text for a CSV cell that no spreadsheet will run as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguard_cell(text: str) -> str:
    return text[1:] if text[:1] == "'" and _FORMULA.match(text) else text
