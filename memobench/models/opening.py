"""From a `--model` value to a model."""

from typing import TYPE_CHECKING

from memobench.models.base import Model, ModelSpec
from memobench.models.budget import Budget
from memobench.progress import SILENT, Progress

if TYPE_CHECKING:
    from memobench.models.cluster.client import Cluster

BASELINE = "baseline:"
LITELLM = "litellm:"
PYTHON = "python:"


def open_model(
    spec: ModelSpec,
    progress: Progress = SILENT,
    budget: Budget | None = None,
    cluster: "Cluster | None" = None,
) -> Model:
    """Only MLX models go to a cluster, so no API key ever leaves this machine for one."""
    if spec.name.startswith(BASELINE):
        from memobench.models.baselines.model import Baseline

        return Baseline(spec.name.removeprefix(BASELINE))
    if spec.name.startswith(LITELLM):
        from memobench.models.hosted.model import HostedModel

        return HostedModel(spec, progress, budget or Budget())
    if spec.name.startswith(PYTHON):
        from memobench.models.function import FunctionModel

        return FunctionModel(spec)
    if cluster:
        from memobench.models.cluster.model import ClusterModel

        return ClusterModel(spec, cluster)
    from memobench.models.mlx.model import MlxModel

    return MlxModel(spec, progress)
