"""A local judge whose questions are heard by a cluster's workers."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from memobench.judges.base import JudgeRequest, Verdict
from memobench.judges.local import LocalJudge
from memobench.judges.settings import JudgeSettings
from memobench.models.cluster.client import Cluster, Spread, model_files


class ClusterJudge(Spread):
    reads_context = False

    def __init__(self, settings: JudgeSettings, cluster: Cluster) -> None:
        self.name = settings.name or settings.model
        opener = partial(_open, settings)
        super().__init__(cluster, settings.model_dump_json(), opener, model_files(settings.model))

    def ask(self, requests: Sequence[JudgeRequest]) -> Iterator[tuple[int, list[Verdict]]]:
        return self._map("ask", requests)


def _open(settings: JudgeSettings, folders: Sequence[Path]) -> LocalJudge:
    return LocalJudge(settings.model_copy(update={"model": str(folders[0])} if folders else {}))
