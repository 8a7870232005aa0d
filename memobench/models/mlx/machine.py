"""What this machine offers a local model: a compute route and memory."""

import gc
import os
import platform
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from importlib import metadata
from typing import Literal

from memobench.errors import InputError
from memobench.progress import Progress

Route = Literal["metal", "cuda", "cpu-float32"]

# The interpreter, its libraries, and the activations of one batch.
_OVERHEAD = 600_000_000
SPARE_BYTES = 2**27


@cache
def _version(distribution: str) -> str | None:
    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return None


def route() -> Route:
    """Told from the installed packages, so that a cached run need not import MLX."""
    if not (_version("mlx") and _version("mlx-lm")):
        raise InputError(
            f"Local models need MLX, which is not installed on this {platform.system()} "
            f"{platform.machine()} machine. It runs on Apple silicon and Linux; elsewhere, serve "
            "the model and name it as litellm:NAME with --api-base."
        )
    if sys.platform == "darwin":
        return "metal"
    return "cuda" if any(map(_version, ("mlx-cuda-12", "mlx-cuda-13"))) else "cpu-float32"


def on_cpu() -> bool:
    return route() == "cpu-float32"


def kernels() -> AbstractContextManager[None]:
    """The block in which to run a network that is written in `mlx.nn`."""
    if not on_cpu():
        return few_spare_buffers()
    from memobench.models.mlx.cpu.patches import fast_kernels

    return fast_kernels()


@contextmanager
def few_spare_buffers() -> Iterator[None]:
    """MLX keeps freed buffers for reuse, and batches of ever-changing shape would fill memory."""
    import mlx.core as mx

    before = mx.set_cache_limit(SPARE_BYTES)
    try:
        yield
    finally:
        if mx.get_cache_memory() > SPARE_BYTES:
            mx.clear_cache()
        mx.set_cache_limit(before)


def libraries() -> dict[str, str | None]:
    names = ("mlx", "mlx-lm", "numpy", "tokenizers", "transformers")
    return {name: _version(name) for name in names}


def free_memory() -> int:
    import psutil

    return psutil.virtual_memory().available


def announce(name: str, held: int, progress: Progress) -> None:
    """Say what a model that holds this many bytes needs in all, before it is loaded."""
    # New GPUs would round float32 products to 10 bits, which moves a judge's probabilities.
    os.environ.setdefault("MLX_ENABLE_TF32", "0")
    import mlx.core as mx

    mx.reset_peak_memory()
    needed, free = held + _OVERHEAD, free_memory()
    progress.note(f"Loading {name}, which needs about {needed / 1e9:.1f} GB of memory.")
    if needed > free:
        progress.warn(
            f"{name} needs about {needed / 1e9:.1f} GB of memory and {free / 1e9:.1f} GB is free. "
            "It may be slow or be killed: close other programs, or choose a smaller model."
        )


def release() -> None:
    """Hand the memory of dropped arrays back to the operating system."""
    import mlx.core as mx

    gc.collect()
    mx.synchronize()
    mx.clear_cache()
    if on_cpu():
        from memobench.models.mlx.cpu.memory import trim_heap

        trim_heap()


class _StreamOwner:
    def __del__(self) -> None:
        if mx := sys.modules.get("mlx.core"):
            mx.clear_streams()


def model_thread(name: str = "") -> ThreadPoolExecutor:
    """One thread for MLX's work. It clears its streams as it ends, or MLX may abort at exit.

    No sooner, as a thread cannot use MLX after that.
    """
    own = threading.local()
    return ThreadPoolExecutor(1, name, lambda: setattr(own, "streams", _StreamOwner()))


def peak_memory(so_far: int | None) -> int:
    """The most held since a model was announced, if this is called after each of its passes."""
    import mlx.core as mx

    if not on_cpu():
        return int(mx.get_peak_memory())
    from memobench.models.mlx.cpu.memory import resident

    return max(so_far or 0, resident())
