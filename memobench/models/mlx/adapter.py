"""A fine-tuned adapter, as `mlx_lm.lora` saves it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from memobench.errors import InputError
from memobench.files.digests import digest
from memobench.models.mlx.checkpoint import first_line, read_header, read_json, remembered_digest

_CONFIG = "adapter_config.json"
# The rest of the file records how it was trained, with paths of the machine that did it.
_SHAPING = ("fine_tune_type", "num_layers", "lora_parameters")


@dataclass(frozen=True)
class Adapter:
    weights: Path
    config: dict[str, Any]

    def digest(self) -> str:
        return digest([remembered_digest(self.weights), self.config])

    def apply(self, network: Any) -> None:
        """As mlx-lm's loader, but for any checkpoint file, and a missing tensor is an error."""
        import mlx.core as mx
        from mlx.utils import tree_flatten
        from mlx_lm.tuner.utils import linear_to_lora_layers

        kind = self.config.get("fine_tune_type", "lora")
        original = dict(tree_flatten(network.parameters()))
        if kind != "full":
            try:
                layers, settings = self.config["num_layers"], self.config["lora_parameters"]
                linear_to_lora_layers(network, layers, settings, use_dora=kind == "dora")
            except (KeyError, TypeError, ValueError) as error:
                raise self._misfit(f"its {_CONFIG} cannot be used ({first_line(error)})") from None
        slots = dict(tree_flatten(network.parameters()))
        tensors = mx.load(str(self.weights))
        for name, tensor in tensors.items():
            if name not in slots:
                raise self._misfit(f"the model has no place for {name}")
            if tensor.shape != slots[name].shape:
                raise self._misfit(f"{name} has shape {tensor.shape}, not {slots[name].shape}")
        added = {n for n in slots.keys() - original if n.endswith((".lora_a", ".lora_b", ".m"))}
        if missing := sorted(added - tensors.keys()):
            raise self._misfit(f"it lacks {len(missing)} of its tensors, such as {missing[0]}")
        network.load_weights(list(tensors.items()), strict=False)

    def _misfit(self, cause: str) -> InputError:
        return InputError(
            f"The adapter {self.weights} does not fit this model: {cause}. "
            "Use a whole adapter with the model that it was trained on."
        )


def find_adapter(value: str) -> Adapter:
    """A folder, or one checkpoint file beside its adapter_config.json."""
    path = Path(value).expanduser().absolute()
    weights = path / "adapters.safetensors" if path.is_dir() else path
    if not weights.is_file() or weights.suffix != ".safetensors":
        raise InputError(
            f"There is no adapter at {value}. Give a folder that holds adapters.safetensors, "
            "or one .safetensors checkpoint in such a folder."
        )
    config = weights.with_name(_CONFIG)
    if not config.is_file():
        raise InputError(
            f"The adapter {value} has no {_CONFIG} beside its weights. "
            "Copy it from the folder that mlx_lm.lora wrote."
        )
    read_header(weights)
    settings = read_json(config)
    if "peft_type" in settings:
        raise InputError(
            f"The adapter {value} is in PEFT's format, which MLX does not read. "
            "Merge it into its model, and give that folder as --model."
        )
    return Adapter(weights, {key: settings[key] for key in _SHAPING if key in settings})
