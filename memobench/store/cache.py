"""Replies and verdicts already paid for, keyed by a digest of all that could change them."""

import sqlite3
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from memobench.errors import InputError


class Cache:
    """Safe for several threads and processes. With `read=False` it only stores."""

    def __init__(self, folder: Path, read: bool = True) -> None:
        self._path = folder / "cache-v1.sqlite"
        self._read = read
        self._connection: sqlite3.Connection | None = None
        self._lock = threading.Lock()

    def get(self, keys: Iterable[str]) -> dict[str, str]:
        if not self._read:
            return {}
        with self._database() as database:
            query = "SELECT key, value FROM entries WHERE key = ?"
            return dict(row for key in keys for row in database.execute(query, (key,)))

    def put(self, entries: dict[str, str]) -> None:
        with self._database() as database:
            database.executemany("INSERT OR REPLACE INTO entries VALUES (?, ?)", entries.items())

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = None

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock:
                self._connection = self._connection or self._connect()
                with self._connection:
                    yield self._connection
        except sqlite3.Error as error:
            raise InputError(
                f"{self._path}: {error}. Check the disk; if the cache is damaged, delete it "
                "(runs and labels are kept elsewhere)."
            ) from None

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        # SQLite does not wait for a rival while it switches a new file to WAL.
        with FileLock(self._path.with_suffix(".lock")):
            connection = sqlite3.connect(self._path, timeout=60, check_same_thread=False)
            connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                "CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, value TEXT NOT NULL);"
            )
        return connection
