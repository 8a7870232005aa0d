"""The help, and the manual's agreement with it."""

import re

import pytest

from tests.cli.commands_page import PAGE, commands, options, page

MANUAL = [PAGE.parents[1] / "README.md", *sorted(PAGE.parent.glob("*.md"))]


def test_the_page_of_commands_is_current():
    assert PAGE.read_text() == page(), "Run `python -m tests.cli.commands_page`."


@pytest.mark.parametrize("words", ["", "run", "cards", "judges compare"])
def test_help_shows_no_python_types_beside_flags(cli, words):
    shown = cli(*words.split(), "--help").stdout
    assert "--help" in shown
    assert not re.search(r"--.*<(bool|list)", shown)


def test_each_flag_in_the_manuals_examples_exists():
    known = {
        " ".join(words): {"--help", *(f for o in options(c) for f in (*o.opts, *o.secondary_opts))}
        for words, c in commands().items()
    }
    example = re.compile(rf"memobench ({'|'.join(known)})\b([^`|#\n]*)")
    used = [
        (path.name, name, flag)
        for path in MANUAL
        for name, rest in example.findall(path.read_text().replace("\\\n", " "))
        for flag in re.findall(r"(?<= )--[a-z-]+", rest)
    ]
    assert len(used) > 50
    assert [use for use in used if use[2] not in known[use[1]]] == []
