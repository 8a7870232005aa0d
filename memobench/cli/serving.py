"""The `serve` command."""

from typing import Annotated, Any

from typer import Option

from memobench.cli import options as o


def _allowed(kind: str) -> Any:
    text = f"Let requests name this {kind}: a folder, litellm:NAME or a download. May repeat."
    return Option(help=text, rich_help_panel=o.SERVERS)


def serve(
    host: Annotated[str, Option(help="The address. Any but loopback needs a token.")] = "127.0.0.1",
    port: Annotated[int, Option(help="0 takes any free port.", min=0, max=65535)] = 8000,
    token: Annotated[
        str | None, Option(help="Require this of every request.", envvar="MEMOBENCH_TOKEN")
    ] = None,
    judge: o.JudgeName = None,
    rubric: o.RubricName = None,
    allow_model: Annotated[list[str] | None, _allowed("model")] = None,
    allow_judge: Annotated[list[str] | None, _allowed("judge")] = None,
    api_base: Annotated[
        str | None, Option(help="The URL of allowed served models.", rich_help_panel=o.SERVERS)
    ] = None,
    judge_api_base: o.JudgeApiBase = None,
    deadline: Annotated[
        int, Option(help="Seconds that a request to grade may take, waiting included.", min=1)
    ] = 600,
    runs_dir: o.RunsDir = None,
) -> None:
    """Serve web pages and an HTTP API: see results, label answers, and tune the rubric."""
    given = {name: value for name, value in locals().items() if value is not None}
    from memobench.service.catalogue import ServeOptions
    from memobench.service.server import serve as listen

    options = {name: given[name] for name in ServeOptions.model_fields if name in given}
    listen(ServeOptions(**options), host, port, token)
