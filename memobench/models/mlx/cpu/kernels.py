"""The costly operations of a transformer, in numpy."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from memobench.models.mlx.cpu.threads import shares, spread
from memobench.models.mlx.engine import Floats

# Numbers worked on at a time, so that several passes over them stay in the processor's cache.
_BLOCK = 2**16
# With fewer rows than this, OpenBLAS is faster with the weights as the left operand.
_FEW_ROWS = 32


def project(rows: Floats, products: Sequence[tuple[Floats, Floats]]) -> None:
    """For each (weight, out), write rows × weightᵀ into out."""

    def multiply(item: tuple[Floats, Floats]) -> None:
        weight, out = item
        if len(rows) < _FEW_ROWS:
            out[:] = (weight @ rows.T).T
        else:
            np.matmul(rows, weight.T, out=out)

    spread(multiply, [(w[part], out[:, part]) for w, out in products for part in shares(len(w))])


def by_rows(kernel: Callable[..., object], *arrays: Floats) -> None:
    """Call a kernel on matching blocks of the arrays' rows."""
    step = max(1, _BLOCK // math.prod(arrays[0].shape[1:]))
    blocks = [slice(start, start + step) for start in range(0, len(arrays[0]), step)]
    spread(lambda block: kernel(*(array[block] for array in arrays)), blocks)


def silu(x: Floats, out: Floats) -> None:
    np.negative(x, out=out)
    _over_one_plus_exp(x, out)


def gelu_approx(x: Floats, out: Floats) -> None:
    # The tanh form, by (1 + tanh(u)) / 2 = 1 / (1 + exp(-2u)).
    factor = -2 * math.sqrt(2 / math.pi)
    np.multiply(x, x, out=out)
    out *= factor * 0.044715
    out += factor
    out *= x
    _over_one_plus_exp(x, out)


def _over_one_plus_exp(x: Floats, out: Floats) -> None:
    np.exp(out, out=out)
    out += 1
    np.divide(x, out, out=out)


def rms_norm(x: Floats, weight: Floats, epsilon: float) -> Floats:
    squares = np.einsum("...i,...i->...", x, x)[..., None]
    normal: Floats = x * (squares / x.shape[-1] + epsilon) ** -0.5
    normal *= weight
    return normal


def exponentiate(scores: Floats) -> Any:
    """Softmax in place but for the division, which is cheaper after the values are summed."""
    scores -= scores.max(axis=-1, keepdims=True)
    np.exp(scores, out=scores)
    return scores.sum(axis=-1, keepdims=True)
