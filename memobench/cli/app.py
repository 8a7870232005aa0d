"""The `memobench` command."""

import os
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from memobench import __version__
from memobench.cli import cards, gating, judges, labels, reading, rubric, running, serving
from memobench.cli.output import BAD_INPUT, INTERRUPTED
from memobench.errors import InputError


class _Commands(TyperGroup):
    """Turns a user's mistake into one line and an exit code."""

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (InputError, OSError) as error:
            raise _stop(f"Error: {error}", BAD_INPUT) from None
        except KeyboardInterrupt:
            message = "Interrupted. Finished work is saved; repeat the command to go on."
            raise _stop(message, INTERRUPTED) from None


def _stop(message: str, code: int) -> typer.Exit:
    from memobench.render.terminal import printable

    print(printable(message), file=sys.stderr)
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
    app(prog_name="memobench")
