"""Blocks in the terminal. No text is read as markup, and no escape code gets through."""

import io
import re
import sys
from collections.abc import Iterable
from typing import IO

from rich import box
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text

from memobench.report.blocks import Block, Cell, Table, Toned, text_of

_STYLES = {"good": "green", "bad": "red", "warn": "yellow", "faint": "dim", "strong": "bold"}
# Control characters but tab and newline, the marks that reorder text, and lone surrogates.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_FILE_WIDTH = 160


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
            out.print(_table(block))
            out.print()
        else:
            out.print(styled(block), soft_wrap=not out.is_terminal)


def to_text(blocks: Iterable[Block]) -> str:
    out = io.StringIO()
    print_blocks(blocks, out)
    return out.getvalue()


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
        # Figures stay whole; words wrap when the terminal is narrow.
        widest = max((len(text_of(row[position])) for row in table.rows), default=0)
        rich.add_column(
            styled(name),
            justify="right" if figures else "left",
            overflow="fold",
            min_width=min(widest, 12) if figures else None,
        )
    for row in table.rows:
        rich.add_row(*map(styled, row))
    return rich
