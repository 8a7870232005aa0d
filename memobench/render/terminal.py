"""Blocks in the terminal. No text is read as markup, and no escape code gets through."""

import io
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import IO

from rich import box
from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.table import Table as RichTable
from rich.text import Text

from memobench.render.blocks import Block, Cell, Table, Toned, text_of

_STYLES = {"good": "green", "bad": "red", "warn": "yellow", "faint": "dim", "strong": "bold"}
# Control characters but tab and newline, the marks that reorder text, and lone surrogates.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_FILE_WIDTH = 160
_GAP = 2
_SHORT_HEADING = 12


def printable(text: str) -> str:
    """Spell out the characters that a terminal would obey."""
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def console(file: IO[str] | None = None) -> Console:
    file = file or sys.stdout
    width = None if file.isatty() else _FILE_WIDTH
    return Console(file=file, width=width, markup=False, emoji=False, highlight=False)


def styled(cell: Cell) -> Text:
    style = _STYLES[cell.tone] if isinstance(cell, Toned) else ""
    return Text(printable(text_of(cell)), style=style)


def print_blocks(blocks: Iterable[Block], file: IO[str] | None = None) -> None:
    out = console(file)
    for block in blocks:
        if isinstance(block, Table):
            if block.title:
                out.print(styled(Toned(block.title, "strong")), soft_wrap=True)
            for part in _fitted(block, out.width):
                out.print(part)
                out.print()
        else:
            out.print(styled(block), soft_wrap=not out.is_terminal)


def to_text(blocks: Iterable[Block]) -> str:
    out = io.StringIO()
    print_blocks(blocks, out)
    return out.getvalue()


def _fitted(table: Table, width: int) -> Iterator[RenderableType]:
    """No figure is folded or cropped: a table that is too wide is laid out another way."""
    words, widths = table.text_columns, _widths(table)
    if len(widths) <= words or _span(widths) <= width:
        yield _table(table)
        return
    # Long headings are the names of models or judges, which read better in several tables.
    plain = all(cell_len(name) <= _SHORT_HEADING for name in table.columns)
    if words == 1 and plain and _span([cell_len(table.columns[0]), *widths[1:]]) <= width:
        yield _stacked(table, widths[1:])
        return
    room = width - min(_span(widths[:words]), width // 2) - _GAP
    parts: list[list[int]] = [[]]
    for position in range(words, len(widths)):
        if parts[-1] and _span([widths[n] for n in (*parts[-1], position)]) > room:
            parts.append([])
        parts[-1].append(position)
    for part in parts:
        kept = [*range(words), *part]
        rows = [[row[n] for n in kept] for row in table.rows]
        yield _table(Table([table.columns[n] for n in kept], rows, text_columns=words))


def _widths(table: Table) -> list[int]:
    return [
        max(cell_len(styled(cell).plain) for cell in (name, *(row[n] for row in table.rows)))
        for n, name in enumerate(table.columns)
    ]


def _span(widths: Sequence[int]) -> int:
    return sum(widths) + _GAP * (len(widths) - 1)


def _stacked(table: Table, widths: Sequence[int]) -> Text:
    """Each row's name on a line of its own, above its figures."""

    def figures(cells: Sequence[Cell]) -> Text:
        texts = [styled(cell) for cell in cells]
        for text, width in zip(texts, widths, strict=True):
            text.align("right", width + _GAP)
        return Text().join(texts)

    head = styled(table.columns[0]) + figures(table.columns[1:])
    head.stylize("bold")
    lines = [head, Text("─" * head.cell_len)]
    for name, *cells in table.rows:
        lines += [styled(name), Text(" " * cell_len(table.columns[0])) + figures(cells)]
    return Text("\n").join(lines)


def _table(table: Table) -> RichTable:
    headed = bool(table.columns)
    rich = RichTable(
        box=box.SIMPLE_HEAD if headed else None,
        show_header=headed,
        show_edge=False,
        pad_edge=False,
        padding=(0, 1 if headed else 2, 0, 0),
    )
    for position, name in enumerate(table.columns or [""] * max(map(len, table.rows), default=0)):
        figures = headed and position >= table.text_columns
        # Words wrap when the terminal is narrow, and so does a heading that is a very long name.
        rich.add_column(
            styled(name),
            justify="right" if figures else "left",
            overflow="fold",
            no_wrap=figures and cell_len(name) <= _SHORT_HEADING,
        )
    for row in table.rows:
        rich.add_row(*map(styled, row))
    return rich
