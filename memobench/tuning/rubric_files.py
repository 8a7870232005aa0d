"""A changed rubric as a new file that keeps the comments and layout of the old one."""

import io
from contextlib import suppress
from difflib import unified_diff
from itertools import count
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from memobench.errors import InputError
from memobench.files.reading import read_text
from memobench.files.shipped import Folder, available, locate
from memobench.files.validation import validate
from memobench.files.writing import write_new
from memobench.files.yaml import dump_yaml, parse_yaml
from memobench.grading.rubric import DEFAULT_RUBRIC, Rubric


class RubricFile:
    """A rubric's text, read once, from which changed copies are made."""

    def __init__(self, name: str | Path | None = None) -> None:
        self.path = locate("rubrics", "rubric", name or DEFAULT_RUBRIC)
        self._text = read_text(self.path)
        self._rubric = _parsed(self._text, self.path)

    def free_path(self) -> Path:
        return tuned_path("rubrics", self.path.stem)

    def save(self, rubric: Rubric, path: Path) -> str:
        """Write `rubric`, named after its file, and return the diff. No file is replaced."""
        text = self._text_of(rubric.model_copy(update={"name": path.stem}))
        write_new(path, text.encode())
        return self.diff(path)

    def diff(self, path: Path) -> str:
        old, new = self._text.splitlines(), read_text(path).splitlines()
        return "\n".join(unified_diff(old, new, self.path.name, str(path), lineterm="", n=2))

    def _text_of(self, rubric: Rubric) -> str:
        wanted = rubric.model_dump(mode="json", exclude_none=True)
        editor = YAML()
        editor.preserve_quotes = True
        editor.width = 10_000
        editor.indent(mapping=2, sequence=4, offset=2)
        # An edit can reach further than it should, as through an alias, so it is read back.
        with suppress(YAMLError, InputError, TypeError):
            document = editor.load(self._text)
            _update(document, self._rubric.model_dump(mode="json", exclude_none=True), wanted)
            text = io.StringIO()
            editor.dump(document, text)
            if _parsed(text.getvalue(), self.path) == rubric:
                return text.getvalue()
        return dump_yaml(
            {"format": rubric.format} | rubric.model_dump(mode="json", exclude_defaults=True)
        )


def tuned_path(folder: Folder, name: str) -> Path:
    """In the working folder, under a name that is not taken."""
    stem, taken = name.partition("-tuned")[0] + "-tuned", available(folder)
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return Path(folder, next(name for name in names if name not in taken) + ".yaml")


def _parsed(text: str, path: Path) -> Rubric:
    return validate(Rubric, parse_yaml(text, str(path)).only(path), str(path))


def _update(node: Any, old: dict[str, Any], new: dict[str, Any]) -> None:
    """Change in `node` only what differs between `old` and `new`."""
    for key, value in new.items():
        if value == old.get(key, {}):
            continue
        if isinstance(value, dict):
            if key not in node:
                _add(node, key, type(node)())
                if not any(isinstance(inner, dict) for inner in value.values()):
                    node[key].fa.set_flow_style()
            _update(node[key], old.get(key, {}), value)
        elif isinstance(value, list) and len(node.get(key) or ()) == len(value):
            for position, item in enumerate(value):
                node[key][position] = item
        elif key in node:
            node[key] = value
        else:
            _add(node, key, value)


def _add(node: Any, key: str, value: Any) -> None:
    """Before the last key, as the comments that head the next entry hang on that one."""
    node.insert(max(len(node) - 1, 0), key, value)
