"""Sharing numpy's work among threads that sleep while they wait.

OpenBLAS's own threads spin, which triples the cost on a machine that has other work, and they
leave all but the matrix products to one core.
"""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar

import numpy as np
from threadpoolctl import ThreadpoolController

Item = TypeVar("Item")

# Beyond this, the shares of a tiny model's matrices are too small to be worth handing out.
_MOST = 16

_blas: Any = ThreadpoolController().select(user_api="blas")
# As many as numpy would use, so OPENBLAS_NUM_THREADS sets it.
COUNT: int = min(_MOST, max((library["num_threads"] for library in _blas.info()), default=1))
_turn = threading.RLock()


@contextmanager
def own_threads() -> Iterator[None]:
    """Within this block BLAS stays on the thread that calls it. One pass runs at a time."""
    # An overflow in a gate gives the right 0, and a NaN is caught where the logits are read.
    with _turn, _blas.limit(limits=1), np.errstate(all="ignore"):
        yield


def shares(total: int) -> list[slice]:
    """A part of `total` for each thread, in the multiples of 16 that BLAS works in."""
    size = 16 * max(1, -(-total // (16 * COUNT)))
    return [slice(start, start + size) for start in range(0, total, size)]


def spread(work: Callable[[Item], object], items: Sequence[Item]) -> None:
    """Do the work for every item. Each thread takes the next one as it comes free."""
    queue = iter(items)

    def drain() -> None:
        with np.errstate(all="ignore"):
            for item in queue:
                work(item)

    others = [_pool().submit(drain) for _ in range(min(COUNT, len(items)) - 1)]
    try:
        drain()
    finally:
        for other in others:
            if not other.cancel():
                other.result()


@cache
def _pool() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(COUNT - 1, thread_name_prefix="memobench-cpu")
