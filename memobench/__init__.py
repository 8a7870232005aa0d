"""Find the smallest on-device model that is good enough for a voice-memo app.

The names in `__all__` are the public API. Every other module is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from memobench.acceptance.compare import compare
    from memobench.errors import InputError
    from memobench.packs.loading import load_pack
    from memobench.results.saved_runs import load_run
    from memobench.running.grade import grade
    from memobench.running.run import run

__version__ = "0.1.0"
__all__ = ["InputError", "compare", "grade", "load_pack", "load_run", "run"]

# Imported on first use, so that `memobench --help` pays for none of them.
_HOMES = {
    "InputError": "errors",
    "compare": "acceptance.compare",
    "grade": "running.grade",
    "load_pack": "packs.loading",
    "load_run": "results.saved_runs",
    "run": "running.run",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'memobench' has no attribute {name!r}")
    return getattr(import_module(f"memobench.{_HOMES[name]}"), name)
