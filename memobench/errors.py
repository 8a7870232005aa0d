"""The error that users see as one line."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """Bad input or configuration. The message names the cause and what to do; the CLI exits 2."""


class MissingColumn(InputError):
    """A table lacks a required column."""


def unknown(kind: str, name: str, known: Iterable[str]) -> InputError:
    """The error for a name that is not among `known`, with the nearest one as a hint."""
    names = sorted(known)
    near = get_close_matches(name, names, n=1)
    hint = f" Did you mean {near[0]!r}?" if near else ""
    listed = ", ".join(names[:20]) + (", ..." if len(names) > 20 else "")
    return InputError(f"Unknown {kind} {name!r}.{hint} Known: {listed or 'none'}.")
