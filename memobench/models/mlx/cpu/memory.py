"""The memory of the whole process, as MLX does not count numpy's arrays."""

import ctypes

import psutil


def resident() -> int:
    return int(psutil.Process().memory_info().rss)


def trim_heap() -> None:
    """glibc keeps freed memory unless it is asked for it."""
    ctypes.CDLL(None).malloc_trim(0)
