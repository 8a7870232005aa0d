"""Results on stdout, and the exit codes."""

import json
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from memobench.render.blocks import Block

FAILED, BAD_INPUT, INCOMPLETE, INTERRUPTED = 1, 2, 3, 130
# As in sysexits.h, and as a shell reports SIGPIPE.
CRASHED, PIPE_CLOSED = 70, 141


def emit(data: Any, as_json: bool, render: Callable[[], Iterable["Block"]]) -> None:
    """Print `data` (plain values, dataclasses or pydantic models) as JSON, or else its blocks."""
    if as_json:
        from pydantic_core import to_jsonable_python

        print(json.dumps(to_jsonable_python(data), indent=2, allow_nan=False))
    else:
        from memobench.render.terminal import print_blocks

        print_blocks(render())
