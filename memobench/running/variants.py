"""From `--model` and the flags that vary it to the rows of a table."""

import json
import re
from collections.abc import Sequence
from itertools import product
from pathlib import Path

from memobench.errors import InputError
from memobench.models.base import ModelSpec
from memobench.models.opening import BASELINE, LITELLM, PYTHON
from memobench.packs.cases import Pack
from memobench.packs.loading import load_override
from memobench.packs.prompts import PromptOverride, prompt_format
from memobench.running.answering import Variant
from memobench.running.options import RunOptions

ADAPTER_CONFIG = "adapter_config.json"
DECLARED_FORMAT = "memobench_prompt_format"


def variants(models: Sequence[str], options: RunOptions, base: Pack) -> list[Variant]:
    overrides = [checked_override(path, base) for path in dict.fromkeys(options.prompt)] or [None]
    names = [override.name for override in overrides if override]
    if len(set(names)) < len(names):
        raise InputError("Two prompt files have the same name. Give each its own `name`.")
    adapters = _adapters(options)
    for path, override in product(filter(None, adapters), overrides):
        _check_format(path, prompt_format(base, override))
    if any(adapters) and all(name.startswith((BASELINE, LITELLM, PYTHON)) for name in models):
        raise InputError("An adapter needs a local MLX model. Name its base with --model.")
    if options.constrain and all(name.startswith((BASELINE, PYTHON)) for name in models):
        raise InputError("--constrain needs a local MLX model or a served one. Leave it out.")
    if options.api_base and not any(name.startswith(LITELLM) for name in models):
        raise InputError("--api-base needs a served model, such as --model litellm:openai/NAME.")
    settings = options.given(
        *("revision", "api_base", "temperature", "thinking", "latency", "batch_size"),
        *("concurrency", "timeout"),
    )
    found = []
    for name in dict.fromkeys(models):
        if name.startswith(BASELINE):
            found.append(Variant(name, ModelSpec(name=name)))
            continue
        constrain = options.constrain and not name.startswith(PYTHON)
        own = [None] if name.startswith((LITELLM, PYTHON)) else list(adapters)
        for adapter, override, shots in product(own, overrides, sorted({*options.shots}) or [0]):
            parts = [
                name,
                _adapter_name(adapter) if adapter else "",
                override.name if override else "",
                f"{shots}-shot" if shots else "",
                "constrained" if constrain else "",
            ]
            found.append(
                Variant(
                    label=" + ".join(filter(None, parts)),
                    spec=ModelSpec(name=name, adapter=adapter and str(adapter), **settings),
                    override=override,
                    checkpoint=adapters.get(adapter),
                    shots=shots,
                    constrain=constrain,
                )
            )
    return found


def checked_override(path: Path | None, base: Pack) -> PromptOverride | None:
    if path is None:
        return None
    override = load_override(path)
    override.check(base)
    return override


def _adapters(options: RunOptions) -> dict[Path | None, int | None]:
    """Each adapter to run, with its training step if it is one of a series."""
    folder = options.checkpoints or options.adapter
    if folder is None:
        return {None: None}
    if not folder.exists():
        raise InputError(f"{folder}: no such adapter or folder.")
    # mlx-lm saves numbered files beside one config; other tools save a folder for each step.
    series = [config.parent for config in folder.glob(f"*/{ADAPTER_CONFIG}")]
    if options.checkpoints:
        series += folder.glob("[0-9]*_adapters.safetensors")
        if not series:
            raise InputError(
                f"{folder} holds no checkpoints: neither files like 0000100_adapters.safetensors "
                f"nor folders with an {ADAPTER_CONFIG}."
            )
    elif not series or (folder / ADAPTER_CONFIG).exists():
        return {folder: None}
    numbers = {path: re.findall(r"\d+", path.name) for path in sorted(series)}
    steps = {
        path: int(found[-1]) if found else n for n, (path, found) in enumerate(numbers.items())
    }
    return {path: steps[path] for path in sorted(steps, key=steps.__getitem__)}


def _adapter_name(adapter: Path) -> str:
    return adapter.resolve().name.removesuffix(".safetensors")


def _check_format(adapter: Path, expected: str) -> None:
    path = (adapter if adapter.is_dir() else adapter.parent) / ADAPTER_CONFIG
    try:
        declared = json.loads(path.read_bytes()).get(DECLARED_FORMAT)
    except (OSError, ValueError, AttributeError):
        # The model reports a missing or broken config, for this adapter alone.
        return
    if declared not in (None, expected):
        raise InputError(
            f"{path} declares the prompt format {declared}, but this run's is {expected}: the "
            "prompts or the order of labels differ. Use the pack and --prompt it was trained on."
        )
