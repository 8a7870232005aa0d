"""Loading a chat model's weights for this machine's route."""

from dataclasses import dataclass
from typing import Any

import mlx.core as mx
from mlx.utils import tree_flatten, tree_unflatten
from mlx_lm.utils import dequantize_model, load_model

from memobench.errors import InputError
from memobench.models.mlx import machine, packed
from memobench.models.mlx.adapter import Adapter
from memobench.models.mlx.checkpoint import Checkpoint, first_line
from memobench.models.mlx.cpu import fast_kernels
from memobench.models.mlx.engine import Engine, PaddedEngine
from memobench.progress import Progress

_LEAST_CACHE = 500_000_000


@dataclass(frozen=True)
class Network:
    engine: Engine
    # The bytes that the caches of a batch may take.
    cache_bytes: int


def load_network(checkpoint: Checkpoint, adapter: Adapter | None, progress: Progress) -> Network:
    on_cpu = machine.route() == "cpu-float32"
    parameters = checkpoint.parameters()
    weights = 4 * parameters if on_cpu else checkpoint.stored_bytes()
    spare = machine.free_memory() - weights
    cache_bytes = max(_LEAST_CACHE, min(weights, spare) // 2)
    machine.announce(checkpoint.name, weights + cache_bytes, progress)
    try:
        model, _ = load_model(checkpoint.folder, lazy=True, trust_remote_code=False)
    except (KeyError, TypeError, ValueError, RuntimeError) as error:
        cause = "it needs code of its own" if "model_file" in checkpoint.config else None
        raise InputError(
            f"mlx-lm cannot load {checkpoint.name}: {cause or first_line(error)}. "
            "Choose a model that mlx-lm supports; a model's own code is never run."
        ) from None
    with fast_kernels():
        if on_cpu:
            # Before unpacking, so that quantised weights are not rounded to 16 bits on the way.
            model.set_dtype(mx.float32)
            model = dequantize_model(model)
        if adapter:
            adapter.apply(model)
            if on_cpu:
                _fuse(model)
        model.eval()
        # One at a time, so that the stored and the converted weights are never both held whole.
        for _, weight in tree_flatten(model.parameters()):
            mx.eval(weight)
    mx.clear_cache()
    engine = packed.PackedEngine(model) if on_cpu and packed.suits(model) else PaddedEngine(model)
    return Network(engine, cache_bytes)


def _fuse(model: Any) -> None:
    """Add each adapter to its weights, as its own small products would miss the fast kernels."""
    model.set_dtype(mx.float32)
    fused = [(name, part.fuse()) for name, part in model.named_modules() if hasattr(part, "fuse")]
    if fused:
        model.update_modules(tree_unflatten(fused))
