"""The `memobench` command."""

import io
import logging
import os
import sys
import traceback
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from memobench import __version__
from memobench.cli import cards, gating, judges, labels, reading, rubric, running, serving, shipping
from memobench.cli.output import BAD_INPUT, CRASHED, INTERRUPTED, PIPE_CLOSED
from memobench.errors import InputError
from memobench.progress import notices


class _Notices(logging.Handler):
    """Each warning once, however often a command reads the file."""

    def __init__(self) -> None:
        super().__init__()
        self._said: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if (message := record.getMessage()) not in self._said:
            self._said.add(message)
            _say(f"Warning: {message}")


_VALUE_NAMES = {"bool": "", "str": "TEXT", "Path": "PATH", "int": "N", "float": "NUMBER"}


def _name_values(command: Any, ctx: Any) -> None:
    """Typer's help shows Python types, such as <bool> beside a switch that takes no value."""
    for option in command.get_params(ctx):
        if option.param_type_name == "option" and option.metavar is None:
            kind = option.bare_type().removeprefix("list[").removesuffix("]").rpartition(".")[2]
            option.metavar = _VALUE_NAMES.get(kind)
    for inner in getattr(command, "commands", {}).values():
        _name_values(inner, ctx)


class _Commands(TyperGroup):
    """Turns a user's mistake into one line and an exit code. Only a failed gate exits 1."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _name_values(self, ctx)
        return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        notices.addHandler(handler := _Notices())
        try:
            return super().invoke(ctx)
        except (BrokenPipeError, SystemExit) as error:
            # Rich answers a closed pipe with SystemExit(1), as uvicorn does a failed start.
            if isinstance(error, SystemExit) and not isinstance(error.__context__, BrokenPipeError):
                raise typer.Exit(CRASHED) if error.code == 1 else error from None
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise typer.Exit(PIPE_CLOSED) from None
        except (InputError, OSError) as error:
            raise _stop(f"Error: {error}", BAD_INPUT) from None
        except (KeyboardInterrupt, typer.Abort):
            message = "Interrupted. Finished work is saved; repeat the command to go on."
            raise _stop(message, INTERRUPTED) from None
        except Exception as error:
            # Typer's own exits and usage errors carry their code.
            if type(error).__module__.startswith("typer"):
                raise
            message = f"{traceback.format_exc()}This is a bug in memobench. Please report it."
            raise _stop(message, CRASHED) from None
        finally:
            notices.removeHandler(handler)


def _say(message: str) -> None:
    from memobench.render.terminal import printable

    print(printable(message), file=sys.stderr)


def _stop(message: str, code: int) -> typer.Exit:
    _say(message)
    return typer.Exit(code)


app = typer.Typer(
    cls=_Commands,
    no_args_is_help=True,
    add_completion=False,
    # A traceback's local variables could hold an API key.
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"memobench {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Find the smallest on-device model that is good enough for a voice-memo app."""


app.command()(running.run)
app.command()(running.prompts)
app.command()(running.grade)
app.command()(reading.show)
app.command()(reading.report)
app.command()(shipping.recommend)
app.command()(shipping.export)
app.command()(gating.compare)
app.command()(gating.gate)
app.command()(cards.init)
app.command()(labels.label)
app.command()(judges.agreement)
app.command()(serving.serve)
app.add_typer(cards.app, name="cards")
app.add_typer(judges.app, name="judges")
app.add_typer(rubric.app, name="rubric")


def main() -> None:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # An ASCII terminal spells out what it cannot show.
        sys.stdout.reconfigure(errors="backslashreplace")
    app(prog_name="memobench")
