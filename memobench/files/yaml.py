"""YAML that keeps text as text.

Values are built from the parser's events. PyYAML's own composer recurses in C, so deep nesting
would end the process before any limit could be checked.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from memobench.errors import InputError
from memobench.files import limits
from memobench.files.reading import read_text, unfenced
from memobench.files.rows import Numeral

TOO_DEEP = f"nested more than {limits.NESTING} levels deep. Flatten it."

_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_NUMBER = re.compile(r"-?[0-9]{1,18}(\.[0-9]+)?(e[-+][0-9]+)?")
_TEXT_TAGS = (None, "!", "tag:yaml.org,2002:str")
_TAGS = (*_TEXT_TAGS, "tag:yaml.org,2002:map", "tag:yaml.org,2002:seq")


@dataclass
class Stream:
    """The documents of a file, and the line on which each of their lists and mappings begins."""

    documents: list[Any] = field(default_factory=list)
    lines: dict[int, int] = field(default_factory=dict)

    def where(self, name: str | Path, value: Any) -> str:
        return f"{name}:{self.lines[id(value)]}" if id(value) in self.lines else str(name)

    def only(self, name: str | Path) -> Any:
        if len(self.documents) > 1:
            raise InputError(
                f"{self.where(name, self.documents[1])}: a second YAML document begins here. "
                "Remove the '---' line, or move the rest to a file of its own."
            )
        return self.documents[0] if self.documents else None


def read_yaml(path: Path) -> Any:
    """Keys are always text. A plain value is a bool, number or null only if nothing is lost."""
    return parse_yaml(read_text(path), str(path)).only(path)


def parse_yaml(text: str, name: str) -> Stream:
    builder = _Builder(name)
    try:
        for event in yaml.parse(unfenced(text), Loader=_Parser):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        # libyaml reads ahead, so its own limit can come before ours.
        if "nesting depth" in str(error.problem):
            raise InputError(f"{name}:{line}: {TOO_DEEP}") from None
        begun = error.context_mark.line + 1 if error.context_mark else line
        context = f" ({error.context} from line {begun})" if begun != line else ""
        raise InputError(
            f"{name}:{line}: broken YAML: {error.problem}{context}. Indent with spaces, and put "
            "double quotes around text that holds a colon or begins with a symbol."
        ) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(error.character)), 0)) + 1
        raise InputError(
            f"{name}:{line}: holds the control character {error.character:#04x}. Remove it."
        ) from None
    return builder.stream


def lossless_number(text: str) -> int | float | str:
    """The number that prints as `text`, or else the text: 7 and 0.5, but "007" and "1.10"."""
    if _NUMBER.fullmatch(text):
        number = int(text) if text.lstrip("-").isdigit() else float(text)
        if repr(number) == text:
            return number
        if "." in text or "e" in text:
            return Numeral(text)
    return text


@dataclass(slots=True)
class _Node:
    value: Any
    anchor: str | None
    size: int = 1
    height: int = 0
    key: str | None = None
    merged: list[Any] | None = None


class _Builder:
    def __init__(self, name: str) -> None:
        self.name = name
        self.stream = Stream()
        self.open: list[_Node] = []
        self.anchors: dict[str, _Node] = {}
        self.expansion = 0
        self.line = 1

    def take(self, event: Any) -> None:
        self.line = event.start_mark.line + 1
        if getattr(event, "tag", None) not in _TAGS:
            raise self.error(f"the tag {event.tag} is not supported. Remove it, or quote the text.")
        if isinstance(event, yaml.ScalarEvent):
            self.scalar(event)
        elif isinstance(event, yaml.CollectionStartEvent):
            self.check_nesting(1)
            value: Any = {} if isinstance(event, yaml.MappingStartEvent) else []
            self.stream.lines[id(value)] = self.line
            self.open.append(_Node(value, event.anchor, height=1))
        elif isinstance(event, yaml.CollectionEndEvent):
            self.close()
        elif isinstance(event, yaml.AliasEvent):
            self.alias(event.anchor or "")

    def scalar(self, event: yaml.ScalarEvent) -> None:
        text = event.value
        value: Any = text
        if not event.style and event.tag is None and not self.wants_key():
            value = _WORDS[text] if text in _WORDS else lossless_number(text)
        self.add(_Node(value, event.anchor, size=1 + len(text)))

    def alias(self, anchor: str) -> None:
        if anchor not in self.anchors:
            raise self.error(
                f"*{anchor} refers to no finished anchor. Quote text that begins with a star."
            )
        node = self.anchors[anchor]
        self.check_nesting(node.height)
        self.expansion += node.size
        if self.expansion > limits.ALIAS_EXPANSION:
            raise self.error(
                f"aliases repeat more than {limits.ALIAS_EXPANSION:,} characters. Use fewer."
            )
        self.add(node)

    def close(self) -> None:
        node = self.open.pop()
        for source in node.merged or ():
            if not isinstance(source, dict):
                raise self.error("'<<' merges only mappings. Give it an alias of one.")
            for key, value in source.items():
                node.value.setdefault(key, value)
        self.add(node)

    def add(self, node: _Node) -> None:
        if node.anchor:
            self.anchors[node.anchor] = node
        if not self.open:
            if node.value is not None:
                self.stream.documents.append(node.value)
            return
        parent = self.open[-1]
        parent.size += node.size
        parent.height = max(parent.height, node.height + 1)
        if isinstance(parent.value, list):
            parent.value.append(node.value)
        elif parent.key is None:
            if not isinstance(node.value, str):
                raise self.error("a key must be text. Quote text that begins with { or [.")
            if node.value in parent.value:
                raise self.error(f"the key {node.value!r} appears twice. Keep one.")
            parent.key = node.value
        else:
            if parent.key == "<<":
                sources = node.value if isinstance(node.value, list) else [node.value]
                parent.merged = [*(parent.merged or ()), *sources]
            else:
                parent.value[parent.key] = node.value
            parent.key = None

    def wants_key(self) -> bool:
        parent = self.open[-1] if self.open else None
        return parent is not None and parent.key is None and isinstance(parent.value, dict)

    def check_nesting(self, more: int) -> None:
        if len(self.open) + more > limits.NESTING:
            raise self.error(TOO_DEEP)

    def error(self, cause: str) -> InputError:
        return InputError(f"{self.name}:{self.line}: {cause}")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        # PyYAML leaves 1e-07 bare, and folds the line breaks that only Unicode knows.
        risky = _NUMBER.fullmatch(data) or re.search("[\n\x85\u2028\u2029]", data)
        return self.represent_scalar(_TEXT_TAGS[-1], str(data), style='"' if risky else None)


_Dumper.add_representer(Numeral, _Dumper.represent_str)
_Dumper.add_representer(str, _Dumper.represent_str)


def dump_yaml(data: Any) -> str:
    """Block style, with keys in the order given."""
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
