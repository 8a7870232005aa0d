"""A local judge whose questions are heard by a cluster's workers."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from memobench.judges.base import Judge, JudgeRequest, Verdict
from memobench.judges.settings import JudgeSettings
from memobench.models.cluster.client import Cluster, Spread, model_files
from memobench.progress import SILENT, Progress

Opener = Callable[[JudgeSettings, Progress], Judge]


class ClusterJudge(Spread):
    def __init__(self, settings: JudgeSettings, cluster: Cluster, opener: Opener) -> None:
        here = opener(settings, SILENT)
        self.name, self.reads_context, self.skips = here.name, here.reads_context, here.skips
        # A shipped adapter is found on each worker by its name, and any other by its path.
        there = partial(_open, opener, settings)
        super().__init__(cluster, settings.model_dump_json(), there, model_files(settings.model))

    def ask(self, requests: Sequence[JudgeRequest]) -> Iterator[tuple[int, list[Verdict]]]:
        return self._map("ask", requests)


def _open(opener: Opener, settings: JudgeSettings, folders: Sequence[Path]) -> Judge:
    return opener(settings.model_copy(update={"model": str(folders[0])} if folders else {}), SILENT)
