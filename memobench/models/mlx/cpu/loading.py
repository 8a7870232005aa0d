"""A loaded model's weights as plain float32 matrices, and the engine that runs them."""

from typing import Any

import mlx.core as mx
from mlx.utils import tree_flatten, tree_unflatten
from mlx_lm.utils import dequantize_model

from memobench.models.mlx.adapter import Adapter
from memobench.models.mlx.cpu import packed
from memobench.models.mlx.cpu.patches import PatchedEngine, fast_kernels
from memobench.models.mlx.engine import Engine


def float32_engine(model: Any, adapter: Adapter | None) -> Engine:
    with fast_kernels():
        # Before unpacking, so that quantised weights are not rounded to 16 bits on the way.
        model.set_dtype(mx.float32)
        model = dequantize_model(model)
        # And after, as mxfp4, nvfp4 and mxfp8 unpack to bfloat16 regardless.
        model.set_dtype(mx.float32)
        if adapter:
            adapter.apply(model)
            _fuse(model)
        model.eval()
        # One at a time, so that the stored and the converted weights are never both held whole.
        for _, weight in tree_flatten(model.parameters()):
            mx.eval(weight)
    mx.clear_cache()
    return packed.PackedEngine(model) if packed.suits(model) else PatchedEngine(model)


def _fuse(model: Any) -> None:
    """Add each adapter to its weights, as its own small products would miss the fast kernels."""
    model.set_dtype(mx.float32)
    fused = [(name, part.fuse()) for name, part in model.named_modules() if hasattr(part, "fuse")]
    if fused:
        model.update_modules(tree_unflatten(fused))
