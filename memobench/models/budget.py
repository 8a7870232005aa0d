"""The `--max-cost` limit, shared by every hosted model and judge of one command."""

import threading


class Budget:
    def __init__(self, limit: float | None = None) -> None:
        self.limit = limit
        self.spent = 0.0
        self._lock = threading.Lock()

    def add(self, dollars: float) -> None:
        with self._lock:
            self.spent += dollars

    @property
    def exhausted(self) -> bool:
        return self.limit is not None and self.spent >= self.limit
