"""The help, and the manual's agreement with it and with itself."""

import re

import pytest

from tests.cli.commands_page import PAGE, commands, options, page

MANUAL = [PAGE.parents[1] / "README.md", *sorted(PAGE.parent.glob("*.md"))]
FENCED = re.compile(r"```.*?```", re.DOTALL)
CODE = re.compile(rf"{FENCED.pattern}|`[^`]+`", re.DOTALL)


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


def test_each_command_in_the_manuals_examples_exists():
    known = {words[:length] for words in commands() for length in (1, 2)}
    groups = {words[0] for words in commands() if len(words) > 1}
    used = [
        (path.name, (first, second) if second and first in groups else (first,))
        for path in MANUAL
        for code in CODE.findall(path.read_text())
        for first, second in re.findall(r"\bmemobench ([a-z]+)(?: ([a-z]+))?", code)
    ]
    assert len(used) > 50
    assert [use for use in used if use[1] not in known] == []


def anchors(path):
    headings = re.findall(r"^#+ (.*)", FENCED.sub("", path.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("path", MANUAL, ids=lambda path: path.name)
def test_relative_links_lead_to_a_file_and_its_heading(path):
    for link in re.findall(r"\]\((?!\w+:)([^)]+)\)", CODE.sub("", path.read_text())):
        name, _, anchor = link.partition("#")
        target = path.parent / name if name else path
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link
