"""Jinja, set up so that a user's text is always text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from memobench import __version__
from memobench.pages.headline import reaches
from memobench.render import blocks
from memobench.render.blocks import Block, Cell, Table, Toned, text_of
from memobench.render.phrases import count
from memobench.render.terminal import printable
from memobench.results import remarks

STATIC = Path(__file__).parent / "static"


@dataclass(frozen=True)
class Arranged:
    """What the terminal prints in turn, a page sets apart."""

    sentences: list[Cell]
    tables: list[Table]


def arranged(given: Iterable[Block]) -> Arranged:
    every = list(given)
    return Arranged(
        [b for b in every if not isinstance(b, Table) and text_of(b).strip()],
        [b for b in every if isinstance(b, Table)],
    )


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals["version"] = __version__
    environment.tests["reaching"] = reaches
    environment.filters |= {
        "text": text_of,
        "tone": lambda cell: cell.tone if isinstance(cell, Toned) else "",
        "prose": _prose,
        "wrapping": _wrapping,
        "percent": blocks.percent,
        "against": blocks.percent_against,
        "counted": count,
        "percent_range": blocks.percent_range,
        "decimal": blocks.decimal,
        "gigabytes": blocks.gigabytes,
        "points": blocks.points,
        "heading": remarks.heading,
        "judge_line": remarks.judge_line,
    }
    return environment


def _shown(value: Any) -> Any:
    """Control characters and the marks that reorder text are spelt out, as in the terminal."""
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _wrapping(name: str) -> Markup:
    """A long name breaks after a slash or an underscore, and not in the middle of a word."""
    return Markup("<wbr>").join(re.split(r"(?<=[/_])", printable(name)))


def _prose(cell: Cell) -> Markup:
    """One of our own sentences, with its `commands` set as code."""
    escaped = str(escape(printable(text_of(cell).strip())))
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", escaped))
