"""The weights that a request would fetch from Hugging Face."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from memobench.models.mlx.checkpoint import WEIGHTS
from memobench.models.opening import BASELINE, LITELLM

# The README's model, which is offered even where it is not downloaded yet.
FIRST_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
# The files that we fetch, in gigabytes. A page does not ask the Hub.
_SIZES = {
    "HuggingFaceTB/SmolLM2-135M-Instruct": 0.3,
    FIRST_MODEL: 0.7,
    "HuggingFaceTB/SmolLM2-1.7B-Instruct": 3.4,
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli": 0.4,
    "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli": 0.9,
    "google/flan-t5-base": 1.0,
    "google/flan-t5-large": 3.1,
}


@dataclass(frozen=True)
class Download:
    models: tuple[str, ...]

    def __bool__(self) -> bool:
        return bool(self.models)

    @property
    def size(self) -> str:
        if not _SIZES.keys() >= set(self.models):
            return "unknown size"
        return f"{sum(_SIZES[name] for name in self.models):.1f} GB"


def download_of(models: Iterable[str]) -> Download:
    """Those of `models` that are neither served, nor a folder, nor downloaded."""
    local = (name for name in dict.fromkeys(models) if not name.startswith((BASELINE, LITELLM)))
    here = downloaded()
    return Download(tuple(n for n in local if n not in here and not Path(n).expanduser().is_dir()))


def downloaded() -> dict[str, Path]:
    """The models in the Hugging Face cache, read by its documented layout."""
    from huggingface_hub import constants

    weights = sorted(Path(constants.HF_HUB_CACHE).glob(f"models--*/snapshots/*/{WEIGHTS}"))
    return {
        path.parents[2].name.removeprefix("models--").replace("--", "/", 1): path.parent
        for path in weights
    }
