"""Blocks as Markdown."""

import re
from collections.abc import Iterable, Sequence

from memobench.render.blocks import Block, Cell, Table, text_of
from memobench.render.terminal import printable

# An underscore inside a word is no emphasis, so card names stay readable.
_SPECIAL = re.compile(r"[\\`*\[\]<>|&~$#]|(?<![^\W_])_|_(?![^\W_])")


def to_markdown(blocks: Iterable[Block]) -> str:
    parts = (_table(block) if isinstance(block, Table) else _escaped(block) for block in blocks)
    return "\n\n".join(part for part in parts if part) + "\n"


def _table(table: Table) -> str:
    columns = table.columns or [""] * max(map(len, table.rows), default=0)
    words = table.text_columns if table.columns else len(columns)
    rule = "".join("| --- " if n < words else "| ---: " for n in range(len(columns))) + "|"
    title = [f"**{_escaped(table.title)}**", ""] if table.title else []
    return "\n".join([*title, _row(columns), rule, *map(_row, table.rows)])


def _row(cells: Sequence[Cell]) -> str:
    return "| " + " | ".join(map(_escaped, cells)) + " |"


def _escaped(cell: Cell) -> str:
    return _SPECIAL.sub(r"\\\g<0>", printable(text_of(cell))).replace("\n", "<br>")
