"""Single keys from stdin, be that a terminal or a pipe."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import typer

from memobench.errors import InputError

_KEYS = {
    **dict.fromkeys(("y", "p", "1", "yes", "pass"), "pass"),
    **dict.fromkeys(("n", "f", "0", "no", "fail"), "fail"),
    **dict.fromkeys(("s", "skip"), "skip"),
    **dict.fromkeys(("u", "undo"), "undo"),
    **dict.fromkeys(("q", "quit", "\x04"), "quit"),
}


@contextmanager
def actions() -> Iterator[Iterator[str]]:
    """Give pass, fail, skip, undo or quit for each key."""
    if not sys.stdin.isatty():
        yield _piped()
    elif sys.platform == "win32":
        yield _pressed(iter(typer.getchar, ""))
    else:
        import termios
        import tty

        # The mode is held throughout: changing it at each key drops what was typed ahead.
        terminal = sys.stdin.fileno()
        before = termios.tcgetattr(terminal)
        tty.setcbreak(terminal)
        try:
            yield _pressed(iter(lambda: os.read(terminal, 256).decode(errors="replace"), ""))
        finally:
            termios.tcsetattr(terminal, termios.TCSAFLUSH, before)


def _pressed(bursts: Iterator[str]) -> Iterator[str]:
    """An arrow key or pasted text arrives as one burst, whose letters are not labels."""
    for burst in bursts:
        keys = "".join(burst.lower().split())
        if set(keys) <= _KEYS.keys():
            yield from (_KEYS[key] for key in keys)


def _piped() -> Iterator[str]:
    """An unknown key stops the work, as passing over it would shift every label after it."""
    for line in sys.stdin:
        for word in line.lower().split():
            keys = [word] if word in _KEYS else list(word)
            if not set(keys) <= _KEYS.keys():
                raise InputError(
                    f"stdin: {word[:20]!r} is not a key. Use y, n, s (skip), u (undo) or q (quit). "
                    "The labels before it are saved."
                )
            yield from (_KEYS[key] for key in keys)
