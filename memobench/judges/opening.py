"""From a judge's settings to a judge."""

from typing import TYPE_CHECKING

from memobench.errors import InputError
from memobench.judges.base import Judge
from memobench.judges.cached import CachedJudge
from memobench.judges.panel import Panel
from memobench.judges.settings import JudgeSettings, load_judge
from memobench.models.budget import Budget
from memobench.progress import SILENT, Progress
from memobench.store.cache import Cache

if TYPE_CHECKING:
    from memobench.models.cluster.client import Cluster

# Set on a panel, in its file or by a flag, these hold for all its members.
_HANDED_DOWN = {"concurrency", "timeout", "max_tokens"}


def open_judge(
    settings: JudgeSettings,
    progress: Progress = SILENT,
    budget: Budget | None = None,
    cache: Cache | None = None,
    cluster: "Cluster | None" = None,
) -> Judge | None:
    """None stands for rules only. No weights load until a question misses the cache."""
    spent = budget or Budget()

    def opened(settings: JudgeSettings) -> Judge:
        judge: Judge
        if settings.type == "panel":
            # Members keep their own verdicts, which serve them alone and in any other panel.
            members = [opened(member) for member in panel_members(settings)]
            return Panel(settings.name or "panel", members, settings.combine, progress)
        if settings.type == "litellm":
            from memobench.judges.hosted import HostedJudge

            judge = HostedJudge(settings, progress, spent)
        elif cluster:
            from memobench.judges.cluster import ClusterJudge

            judge = ClusterJudge(settings, cluster)
        else:
            from memobench.judges.local import LocalJudge

            judge = LocalJudge(settings, progress)
        return CachedJudge(judge, cache) if cache else judge

    return None if settings.type == "none" else opened(settings)


def panel_members(panel: JudgeSettings) -> list[JudgeSettings]:
    members = [
        load_judge(member) if isinstance(member, str) else member for member in panel.members
    ]
    if any(member.type == "none" for member in members):
        raise InputError(
            f"The panel {panel.name} has `none` as a member, which answers no question. Remove "
            "it: the rules apply with every judge."
        )
    if panel.api_base:
        raise InputError(
            f"The panel {panel.name} has no one server. Leave --judge-api-base out, and give "
            "`api_base` to each member that needs it."
        )
    shared = {name: getattr(panel, name) for name in _HANDED_DOWN & panel.model_fields_set}
    return [member.model_copy(update=shared) for member in members]
