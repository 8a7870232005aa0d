"""Tables that are wider than the terminal."""

import io
import re

import pytest

from memobench.render.blocks import Table
from memobench.render.terminal import print_blocks

NAMES = ["SmolLM2-360M-Instruct-4bit", "Qwen2.5-0.5B-Instruct-4bit", "gemma-3-270m-it (incomplete)"]
FIGURES = ["118/180", "58-72%", "0.66", "0.93", "0.92", "0.73", "+21", "160 of 180"]
HEADINGS = ["passed", "95% CI", "task", "clarity", "discipline", "score", "vs rules", "ungraded"]


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize("width", [60, 80, 120])
@pytest.mark.parametrize(
    "table",
    [
        Table(["model", *HEADINGS], [[name, *FIGURES] for name in NAMES]),
        Table(["card", *NAMES], [["similar_memo", "16/20", "3/9 (+11 ungraded)", "4/20"]]),
    ],
)
def test_every_name_and_figure_stays_whole(monkeypatch, table, width):
    monkeypatch.setenv("COLUMNS", str(width))
    monkeypatch.setenv("TERM", "xterm")
    terminal = Terminal()
    print_blocks([table], terminal)
    text = re.sub(r"\x1b\[[0-9;]*m", "", terminal.getvalue())
    assert max(map(len, text.splitlines())) <= width
    for row in (table.columns, *table.rows):
        assert [cell for cell in row if cell not in text] == []
