"""From a `--model` value to a model."""

from memobench.models.base import Model, ModelSpec
from memobench.models.budget import Budget
from memobench.progress import SILENT, Progress

BASELINE = "baseline:"
LITELLM = "litellm:"


def open_model(spec: ModelSpec, progress: Progress = SILENT, budget: Budget | None = None) -> Model:
    if spec.name.startswith(BASELINE):
        from memobench.models.baselines.model import Baseline

        return Baseline(spec.name.removeprefix(BASELINE))
    if spec.name.startswith(LITELLM):
        from memobench.models.hosted.model import HostedModel

        return HostedModel(spec, progress, budget or Budget())
    from memobench.models.mlx.model import MlxModel

    return MlxModel(spec, progress)
