"""YAML that keeps text as text. PyYAML reads a pack 15 times faster than ruamel.yaml does."""

import re
from collections import ChainMap
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NoReturn

import yaml
from yaml.composer import Composer

from memobench.errors import InputError
from memobench.files import limits
from memobench.files.reading import read_text, unfenced
from memobench.files.rows import NUMBER, TOO_DEEP, Numeral, check_values, lossless_number

_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_STR, _PLAIN = "tag:yaml.org,2002:str", "?"
_TAGS = (_PLAIN, _STR, "tag:yaml.org,2002:map", "tag:yaml.org,2002:seq")


class _Loader(Composer, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):  # type: ignore[misc]
    """The C parser under the Python composer, as deep nesting would crash the C one."""

    def __init__(self, text: str) -> None:
        super(Composer, self).__init__(text)
        self.named: dict[str, yaml.Node] = {}

    def resolve(self, kind: type, value: Any, implicit: Any) -> str:
        return _PLAIN if kind is yaml.ScalarNode and implicit[0] else _STR

    def compose_node(self, parent: Any, index: Any) -> Any:
        # An anchor holds across documents, and may be set again, as in files that were joined.
        self.anchors = self.named
        if not self.check_event(yaml.AliasEvent):
            self.named.pop(self.peek_event().anchor, None)
        return super().compose_node(parent, index)


@dataclass
class Stream:
    """The documents of a file, and the line on which each of their values begins."""

    name: str
    documents: list[Any] = field(default_factory=list)
    lines: dict[int, int] = field(default_factory=dict)
    # Each node's value, and its size with every alias written out: 0 until it is finished.
    _built: dict[yaml.Node, tuple[Any, int]] = field(default_factory=dict)
    _size: int = 0
    _repeated: int = 0

    def where(self, name: str | Path, value: Any) -> str:
        return f"{name}:{self.lines[id(value)]}" if id(value) in self.lines else str(name)

    def only(self, name: str | Path) -> Any:
        if len(self.documents) > 1:
            where = self.where(name, self.documents[1])
            raise InputError(f"{where}: a second YAML document. Remove the '---' line before it.")
        return self.documents[0] if self.documents else None

    def value(self, node: Any) -> Any:
        """PyYAML's constructor has no limits, allows a repeated key, and forgets the lines."""
        if node in self._built:
            value, size = self._built[node]
            self._size, self._repeated = self._size + size, self._repeated + size
            if not size:
                self._refuse(node, "an alias refers to no finished anchor. Move or remove it.")
            if self._repeated > (most := limits.ALIAS_EXPANSION):
                self._refuse(node, f"aliases repeat more than {most:,} characters. Use fewer.")
            return value
        if node.tag not in _TAGS:
            self._refuse(node, f"the tag {node.tag} is not supported. Remove or quote it.")
        self._built[node], before = (None, 0), self._size
        if isinstance(text := node.value, str):
            value = _WORDS.get(text, lossless_number(text)) if node.tag == _PLAIN else text
        else:
            value = self._mapping(node) if node.id == "mapping" else list(map(self.value, text))
            self.lines[id(value)] = node.start_mark.line + 1
        self._size += 1 + len(text)
        self._built[node] = value, self._size - before
        return value

    def _mapping(self, node: yaml.Node) -> dict[str, Any]:
        own, merged = {}, []
        for key, item in node.value:
            if isinstance(self.value(key), dict | list):
                self._refuse(key, "a key must be text. Quote text that begins with { or [.")
            if key.value in own:
                self._refuse(key, f"the key {key.value!r} appears twice. Keep one.")
            value = self.value(item)
            if key.value == "<<":
                merged += value if isinstance(value, list) else [value]
            else:
                own[key.value] = value
        if not all(isinstance(source, dict) for source in merged):
            self._refuse(node, "'<<' merges only mappings. Give it an alias of one.")
        return own | dict(ChainMap(own, *merged))

    def _refuse(self, node: yaml.Node, cause: str) -> NoReturn:
        raise InputError(f"{self.name}:{node.start_mark.line + 1}: {cause}")


def read_yaml(path: Path) -> Any:
    """Keys are always text. A plain value is a bool, number or null only if nothing is lost."""
    return parse_yaml(read_text(path), str(path)).only(path)


def parse_yaml(text: str, name: str) -> Stream:
    stream = Stream(name)
    try:
        values = map(stream.value, yaml.compose_all(unfenced(text), _Loader))
        documents = [value for value in values if value is not None]
        check_values(documents, name, depth=0)
        return Stream(name, documents, stream.lines)
    except RecursionError:
        raise InputError(f"{name}: {TOO_DEEP}") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        begun = error.context_mark.line + 1 if error.context_mark else line
        context = f" ({error.context} from line {begun})" if begun != line else ""
        cause = (
            TOO_DEEP
            if "nesting depth" in str(error.problem)
            else (
                f"broken YAML: {error.problem}{context}. Indent with spaces, and put "
                "double quotes around text that holds a colon or begins with a symbol."
            )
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
