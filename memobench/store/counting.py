"""A view of the cache that counts how much of the work it saved."""

from collections.abc import Iterable

from memobench.store.cache import Cache


class CountingCache(Cache):
    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._found: dict[str, bool] = {}

    @property
    def wanted(self) -> int:
        """How many different entries were looked for."""
        return len(self._found)

    @property
    def found(self) -> int:
        """How many of them were there when first looked for."""
        return sum(self._found.values())

    def get(self, keys: Iterable[str]) -> dict[str, str]:
        keys = list(keys)
        entries = self._cache.get(keys)
        for key in keys:
            self._found.setdefault(key, key in entries)
        return entries

    def put(self, entries: dict[str, str]) -> None:
        self._cache.put(entries)

    def close(self) -> None:
        self._cache.close()
