"""How long work reports on itself, without knowing who listens."""

import logging

# What a reader of files ignored or assumed. Readers lie below every command, so they log it.
notices = logging.getLogger("memobench")


class Progress:
    """Ignores everything. The CLI and the service subclass it, and may raise to cancel the work."""

    def start(self, label: str, total: int) -> None:
        """A stage of `total` steps begins, and ends the one before."""

    def advance(self, steps: int = 1) -> None:
        """Steps of the current stage have finished and are saved."""

    def note(self, message: str) -> None:
        """Something worth knowing, such as the memory that a model will need."""

    def warn(self, message: str) -> None:
        """Something that limits how far the result can be trusted."""


class _Logged(Progress):
    def warn(self, message: str) -> None:
        notices.warning(message)


SILENT = Progress()
LOGGED = _Logged()
