"""From a judge's settings to a judge."""

from memobench.grading.judges.base import Judge
from memobench.grading.judges.cached import CachedJudge
from memobench.grading.judges.settings import JudgeSettings
from memobench.models.budget import Budget
from memobench.progress import SILENT, Progress
from memobench.store.cache import Cache


def open_judge(
    settings: JudgeSettings,
    progress: Progress = SILENT,
    budget: Budget | None = None,
    cache: Cache | None = None,
) -> Judge | None:
    """None stands for rules only. No weights load until a question misses the cache."""
    judge: Judge
    if settings.type == "none":
        return None
    if settings.type == "litellm":
        from memobench.grading.judges.hosted import HostedJudge

        judge = HostedJudge(settings, progress, budget or Budget())
    else:
        from memobench.grading.judges.local import LocalJudge

        judge = LocalJudge(settings, progress)
    return CachedJudge(judge, cache) if cache else judge
