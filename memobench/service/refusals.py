"""The kinds of bad input that HTTP tells apart."""

from collections.abc import Iterable

from memobench.errors import InputError, unknown


class Missing(InputError):
    """There is no such thing."""


class TooLarge(InputError):
    """It would do in smaller parts."""


class Busy(InputError):
    """The queue is full. The same request will do later."""


class Overdue(InputError):
    """The request's deadline has passed."""


def missing(kind: str, name: str, known: Iterable[str] = ()) -> Missing:
    return Missing(str(unknown(kind, name[:80], known)))
