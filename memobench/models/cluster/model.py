"""An MLX model whose requests are answered by a cluster's workers."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from memobench.models.base import ModelSpec, Request
from memobench.models.cluster.client import Cluster, Spread, model_files
from memobench.models.mlx.adapter import find_adapter
from memobench.models.mlx.model import MlxModel
from memobench.store.records import Reply

_CONFIG, _WEIGHTS = "adapter_config.json", "adapters.safetensors"


class ClusterModel(Spread):
    def __init__(self, spec: ModelSpec, cluster: Cluster) -> None:
        own = model_files(spec.name)
        parcels = list(own)
        if spec.adapter:
            weights = find_adapter(spec.adapter).weights
            parcels.append({_WEIGHTS: weights, _CONFIG: weights.with_name(_CONFIG)})
        super().__init__(cluster, spec.model_dump_json(), partial(_open, spec, bool(own)), parcels)

    def answer(self, requests: Sequence[Request]) -> Iterator[tuple[int, Reply]]:
        return self._map("answer", requests)


def _open(spec: ModelSpec, sent: bool, folders: Sequence[Path]) -> MlxModel:
    here = {"name": str(folders[0])} if sent else {}
    if spec.adapter:
        here["adapter"] = str(folders[-1])
    return MlxModel(spec.model_copy(update=here))
