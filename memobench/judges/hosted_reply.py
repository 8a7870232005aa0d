"""From a hosted judge's reply to one checked verdict for each question."""

import json
import re
from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BaseModel, BeforeValidator, Field, model_validator

from memobench.text.thinking import CLOSE, OPEN

_LANDMARK = re.compile(rf'\{{(?=\s*")|(?P<close>{CLOSE.pattern})|{OPEN.pattern}', re.IGNORECASE)


def _whole_word(value: Any) -> Any:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value.strip().removesuffix(".").lower() if isinstance(value, str) else value


class Ruling(BaseModel):
    question: int
    reason: str
    answer: Annotated[Literal["yes", "no"], BeforeValidator(_whole_word)]


class Rulings(BaseModel):
    count: ClassVar[int]
    verdicts: list[Ruling]

    @model_validator(mode="after")
    def _each_once(self) -> Self:
        self.verdicts.sort(key=lambda ruling: ruling.question)
        numbers = [ruling.question for ruling in self.verdicts]
        if numbers != list(range(1, self.count + 1)):
            raise ValueError(f"it answers questions {numbers}, not 1 to {self.count} once each")
        return self

    @classmethod
    @cache
    def model_json_schema(cls) -> dict[str, Any]:  # type: ignore[override]
        """instructor asks for this on every call, and building it takes milliseconds."""
        return super().model_json_schema()


@cache
def rulings_for(count: int) -> type[Rulings]:
    """The reply to `count` questions.

    The count is part of the class because a validation context makes instructor render the
    messages, and so the memo, as a Jinja template.
    """
    from instructor import ResponseSchema

    # A server that decodes by the schema can then give no other number of verdicts.
    size = Field(json_schema_extra={"minItems": count, "maxItems": count})

    class Verdicts(Rulings, ResponseSchema):  # type: ignore[misc]
        """One verdict for each question."""

        verdicts: list[Ruling] = size

    Verdicts.count = count
    return Verdicts


def own_verdict(reply: str, shown: Iterable[str]) -> str:
    """The JSON of the judge's one verdict, given the texts that it was `shown`.

    instructor takes the last JSON in a reply, which may be a draft or a quotation.
    """
    found = _verdict_objects(reply, skip_thinking=True)
    if not found:
        raise ValueError("it holds no JSON object with `verdicts`")
    if any(other != found[0] for other in found):
        raise ValueError("it holds conflicting verdicts")
    if any(found[0] in _verdict_objects(text, skip_thinking=False) for text in shown):
        raise ValueError("its verdict is copied from the text being judged")
    return json.dumps(found[0], ensure_ascii=False)


def _verdict_objects(text: str, skip_thinking: bool) -> list[dict[str, Any]]:
    """Tags in a JSON string are text. A lone closing tag ends thinking that the prompt began."""
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats, strict=False)
    found: list[dict[str, Any]] = []
    position, thinking = 0, False
    while landmark := _LANDMARK.search(text, position):
        position = landmark.end()
        if landmark[0] == "{":
            try:
                value, end = decoder.raw_decode(text, landmark.start())
            except (ValueError, RecursionError):
                continue
            # A planted verdict may be wrapped in another object, so look inside those too.
            position = end if skip_thinking else position
            if "verdicts" in value and not thinking:
                found.append(value)
        elif skip_thinking:
            closing = bool(landmark["close"])
            if closing and not thinking:
                found.clear()
            thinking = not closing
    return found


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(dict(pairs)) < len(pairs):
        raise ValueError("a key is repeated")
    return dict(pairs)
