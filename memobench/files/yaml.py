"""YAML that keeps text as text. PyYAML reads a pack 15 times faster than ruamel.yaml does."""

import re
from collections import ChainMap
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import Any, NoReturn

import yaml

from memobench.errors import InputError
from memobench.files import limits
from memobench.files.reading import read_text, unfenced
from memobench.files.rows import NUMBER, TOO_DEEP, Numeral, check_values, lossless_number

_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_STR = "tag:yaml.org,2002:str"
_TAGS = (None, "!", _STR, "tag:yaml.org,2002:map", "tag:yaml.org,2002:seq")


class Stream:
    """The documents of a file, and the line on which each of their values begins."""

    def __init__(self, text: str, name: str) -> None:
        self._name = name
        self._events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        # By id, with the value kept so that no other can take that id.
        self._lines: dict[int, tuple[int, Any]] = {}
        # Each finished anchor's event, its value, and its size with every alias written out.
        self._anchors: dict[str, tuple[Any, Any, int]] = {}
        self._size = self._repeated = 0
        values = (self._value(event) for event in self._events if isinstance(event, yaml.NodeEvent))
        self.documents = [value for value in values if value is not None]

    def where(self, name: str | Path, value: Any) -> str:
        return f"{name}:{self._lines[id(value)][0]}" if id(value) in self._lines else str(name)

    def only(self, name: str | Path) -> Any:
        if len(self.documents) > 1:
            where = self.where(name, self.documents[1])
            raise InputError(f"{where}: a second YAML document. Remove the '---' line before it.")
        return self.documents[0] if self.documents else None

    def _value(self, event: Any) -> Any:
        """PyYAML's constructor has no limits, allows a repeated key, and forgets the lines."""
        if isinstance(event, yaml.AliasEvent):
            return self._aliased(event)
        if event.tag not in _TAGS:
            self._refuse(event, f"the tag {event.tag} is not supported. Remove or quote it.")
        # An anchor holds across documents, and may be set again, as in files that were joined.
        self._anchors.pop(event.anchor, None)
        before = self._size
        if isinstance(event, yaml.ScalarEvent):
            is_plain, text = event.implicit[0], event.value
            value: Any = _WORDS.get(text, lossless_number(text)) if is_plain else text
            self._size += 1 + len(text)
        else:
            inside = takewhile(lambda e: not isinstance(e, yaml.CollectionEndEvent), self._events)
            is_list = isinstance(event, yaml.SequenceStartEvent)
            value = list(map(self._value, inside)) if is_list else self._mapping(event, inside)
            self._lines[id(value)] = event.start_mark.line + 1, value
            self._size += 1 + len(value)
        if event.anchor:
            self._anchors.setdefault(event.anchor, (event, value, self._size - before))
        return value

    def _aliased(self, alias: Any) -> Any:
        if alias.anchor not in self._anchors:
            self._refuse(alias, "an alias refers to no finished anchor. Move, remove or quote it.")
        _, value, size = self._anchors[alias.anchor]
        self._size, self._repeated = self._size + size, self._repeated + size
        if self._repeated > (most := limits.ALIAS_EXPANSION):
            self._refuse(alias, f"aliases repeat more than {most:,} characters. Use fewer.")
        return value

    def _mapping(self, start: Any, inside: Iterator[Any]) -> dict[str, Any]:
        own, merged = {}, []
        for key in inside:
            if isinstance(self._value(key), dict | list):
                self._refuse(key, "a key must be text. Quote text that begins with { or [.")
            text = (self._anchors[key.anchor][0] if key.anchor else key).value
            if text in own:
                self._refuse(key, f"the key {text!r} appears twice. Keep one.")
            value = self._value(next(inside))
            if text == "<<":
                merged += value if isinstance(value, list) else [value]
            else:
                own[text] = value
        if not all(isinstance(source, dict) for source in merged):
            self._refuse(start, "'<<' merges only mappings. Give it an alias of one.")
        return own | dict(ChainMap(own, *merged))

    def _refuse(self, event: Any, cause: str) -> NoReturn:
        raise InputError(f"{self._name}:{event.start_mark.line + 1}: {cause}")


def read_yaml(path: Path) -> Any:
    """Keys are always text. A plain value is a bool, number or null only if nothing is lost."""
    return parse_yaml(read_text(path), str(path)).only(path)


def parse_yaml(text: str, name: str) -> Stream:
    try:
        stream = Stream(unfenced(text), name)
        check_values(stream.documents, name, depth=0)
        return stream
    except RecursionError:
        raise InputError(f"{name}: {TOO_DEEP}") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        begun = error.context_mark.line + 1 if error.context_mark else line
        context = f" ({error.context} from line {begun})" if begun != line else ""
        if "nesting depth" in str(error.problem):
            cause = TOO_DEEP
        else:
            cause = (
                f"broken YAML: {error.problem}{context}. Indent with spaces, and put "
                "double quotes around text that holds a colon or begins with a symbol."
            )
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(error.character)), 0)) + 1
        cause = f"holds the control character {error.character:#04x}. Remove it."
    raise InputError(f"{name}:{line}: {cause}")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        # PyYAML leaves 1e-07 bare, and folds the line breaks that only Unicode knows.
        risky = NUMBER.fullmatch(data) or re.search("[\n\x85\u2028\u2029]", data)
        return self.represent_scalar(_STR, str(data), style='"' if risky else None)


_Dumper.add_representer(Numeral, _Dumper.represent_str)
_Dumper.add_representer(str, _Dumper.represent_str)


def dump_yaml(data: Any) -> str:
    """Block style, with keys in the order given."""
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
