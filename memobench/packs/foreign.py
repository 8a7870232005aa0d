"""Rows of other tools as rows of cases: promptfoo's test CSV, Inspect's samples, chat JSONL."""

import re
from collections.abc import Iterator
from typing import Any

from memobench.errors import InputError
from memobench.files.rows import Row, name_key
from memobench.packs.cases import Card, Case, Pack
from memobench.packs.prompts import SYSTEM, messages

# A column that each of these forms has.
MARKS = ("__expected", "__expected1", "input", "messages")
# For rows that bring their own prompt, and name no card.
GENERAL = Card(
    id="general",
    title="Your own prompts",
    instruction="Reply to this message.",
    memo_label="Message",
    max_tokens=128,
)

# promptfoo's "type(threshold): value". Its types are lower case, and anything else means `equals`.
_ASSERTION = re.compile(
    r"(not-)?(i?contains(?:-\w+)?|equals|regex|starts-with|similar|factuality|llm-rubric|grade"
    r"|is-[a-z-]+|javascript|python|ruby|fn|eval|file|webhook|cost|latency|levenshtein|rouge-n"
    r"|bleu|gleu|meteor|perplexity(?:-score)?|classifier|moderation|answer-relevance|g-eval"
    r"|context-\w+|model-graded-\w+|select-best|word-count|finish-reason|guardrails)"
    r"(?:\([\d.]+\))?(?::(.*))?",
    re.DOTALL,
)
_LIKE_EXPECTED = ("equals", "similar", "factuality", "model-graded-factuality")
_INSPECT_ONLY = ("metadata", "sandbox", "files", "setup")


def is_foreign(row: Row) -> bool:
    return any(mark in row.values for mark in MARKS) and (
        "memo" not in row.values or any(name.startswith("__expected") for name in row.values)
    )


def convert(row: Row, pack: Pack, unhonoured: list[str]) -> Row:
    """`unhonoured` gets a line for each part of the row that a case cannot hold."""
    values = dict(row.values)
    if any(name.startswith("__expected") for name in values):
        lost = list(_promptfoo(values, row.where))
    else:
        lost = [*_prompt(values, pack, row.where), *_inspect(values)]
    unhonoured += [f"{row.where}: not honoured: {line}" for line in lost]
    return Row(row.where, values)


def _promptfoo(values: dict[str, Any], where: str) -> Iterator[str]:
    special = {name: values.pop(name) for name in list(values) if name.startswith("__")}
    if "memo" not in values:
        variables = [name for name in values if name == "question" or name not in Case.model_fields]
        if len(variables) != 1:
            raise InputError(
                f"{where}: which column is the memo? Found: {', '.join(variables) or 'none'}. "
                f"Name it, as in --column memo={next(iter(variables), 'NAME')}."
            )
        values["memo"] = values.pop(variables[0])
    for name, value in special.items():
        if not (cell := "" if value is None else str(value).strip()):
            continue
        if name == "__description":
            values.setdefault("rationale", cell)
        elif not name.startswith("__expected") or not _take_assertion(cell, values):
            yield f"{name}: {cell[:60]!r}."


def _take_assertion(cell: str, values: dict[str, Any]) -> bool:
    found = _ASSERTION.fullmatch(cell)
    negated, kind, text = found.groups("") if found else ("", "equals", cell)
    if not (text := text.strip()):
        return False
    if kind in _LIKE_EXPECTED and not negated and not values.get("expected"):
        values["expected"] = text
    elif kind in ("llm-rubric", "grade"):
        values[f"must{'_not' if negated else ''}_{len(values)}"] = [text]
    elif pattern := _pattern(kind, text):
        check = {"type": "not_regex" if negated else "regex", "value": pattern}
        values["checks"] = [*(values.get("checks") or ()), check]
    else:
        return False
    return True


def _pattern(kind: str, text: str) -> str | None:
    """A pattern, as promptfoo's `contains` matches inside words and ours does not."""
    parts = [re.escape(part.strip()) for part in text.split(",") if part.strip()]
    patterns = {
        "regex": text,
        "starts-with": rf"\A{re.escape(text)}",
        "contains": re.escape(text),
        "contains-any": "|".join(parts),
        "contains-all": r"(?s)\A" + "".join(f"(?=.*{part})" for part in parts),
    }
    folded = kind.startswith("icontains")
    pattern = patterns.get(kind[1:] if folded else kind)
    return f"(?i){pattern}" if pattern and folded else pattern


def _inspect(values: dict[str, Any]) -> Iterator[str]:
    if "choices" in values:
        values.setdefault("candidates", values.pop("choices"))
    if (target := values.pop("target", values.pop("ideal", None))) not in (None, "", []):
        targets = target if isinstance(target, list) else [target]
        if values.get("candidates"):
            values.setdefault("choice", targets)
        else:
            values["expected"] = targets[0]
            yield from (f"a further target, {str(other)[:60]!r}." for other in targets[1:])
    yield from (f"{name}." for name in _INSPECT_ONLY if values.pop(name, None))


def _prompt(values: dict[str, Any], pack: Pack, where: str) -> Iterator[str]:
    """Fill in the memo, and the rest of what the model is to see."""
    given = values.pop("messages" if "messages" in values else "input")
    turns = []
    for message in given if isinstance(given, list) else [{"role": "user", "content": given}]:
        if not isinstance(message, dict) or not isinstance(message.get("role"), str):
            raise InputError(f"{where}: expected a list of messages, each with role and content.")
        role, content = name_key(message["role"]), message.get("content")
        parts = content if isinstance(content, list) else [content]
        texts = [part.get("text") if isinstance(part, dict) else part for part in parts]
        if role not in ("system", "developer", "user", "assistant") or message.get("tool_calls"):
            yield f"a tool call or a message of the role {role!r}."
            continue
        if isinstance(content, list) and None in texts:
            yield "a part of a message that is not text."
        turns.append((role, "\n".join(str(text) for text in texts if text is not None)))
    system = "\n".join(text for role, text in turns if role in ("system", "developer"))
    turns = [(role, text) for role, text in turns if role in ("user", "assistant")]
    if turns and turns[-1][0] == "assistant":
        values["expected"] = turns.pop()[1]
    if not turns or turns[-1][0] != "user":
        raise InputError(f"{where}: no user message comes before the answer. Add the memo as one.")
    values["memo"] = turns.pop()[1]
    for card in pack.cards:
        blank = Case(id="", card="", memo="\0")
        before, _, after = messages(card, blank)[-1]["content"].partition("\0")
        if values["memo"].startswith(before) and values["memo"].endswith(after):
            # A prompt that memobench wrote: it is that card's, and the rest is the memo.
            values["memo"] = values["memo"].removeprefix(before).removesuffix(after)
            values.setdefault("card", card.id)
            break
    if system and system != SYSTEM:
        values.setdefault("question", system)
    if turns:
        values.setdefault("history", [f"{role}: {text}" for role, text in turns])
