"""Writes docs/commands.md from the commands' help: `python -m tests.cli.commands_page`."""

import textwrap
from collections import Counter
from pathlib import Path

from typer.main import get_command

from memobench.cli.app import app

PAGE = Path(__file__).parents[2] / "docs" / "commands.md"
OPENING = """# Commands

<!-- Generated from --help by `python -m tests.cli.commands_page`. -->

`memobench COMMAND --help` explains each flag, and gives its default.
"""


def commands(command=None, words=()):
    """Each command that can be run, under the words that name it."""
    command = command or get_command(app)
    if not hasattr(command, "commands"):
        return {words: command}
    inner = (commands(one, (*words, name)) for name, one in command.commands.items())
    return {name: one for found in inner for name, one in found.items()}


def options(command):
    return [param for param in command.params if param.param_type_name == "option"]


def page():
    found = commands()
    uses = Counter(option.opts[0] for command in found.values() for option in options(command))
    common = [flag for flag, count in uses.items() if count > len(found) / 2]
    lines = [f"{OPENING}Most commands also take `{' '.join(common)}`.\n"]
    for words, command in found.items():
        arguments = [
            p.display_name_raw.upper() for p in command.params if p not in options(command)
        ]
        flags = [o.opts[0] for o in options(command) if o.opts[0] not in common]
        summary = command.help.split("\n\n")[0]
        entry = f"- **`{' '.join([*words, *arguments])}`**: {' '.join(summary.split())}"
        entry += f" `{' '.join(flags)}`" if flags else ""
        lines.append(textwrap.fill(entry, 120, subsequent_indent="  ", break_on_hyphens=False))
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page())
