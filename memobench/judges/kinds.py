"""The kinds of judge. Each says how it is opened, and whether it can be used on this machine.

To add one: subclass `Kind`, and add its name to `_KINDS` and to `JudgeSettings.type`.
Nothing here loads a model, imports litellm or contacts a server.
"""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from memobench.errors import InputError
from memobench.judges.base import Judge
from memobench.judges.cached import CachedJudge
from memobench.judges.cascade import Cascade
from memobench.judges.panel import Panel
from memobench.judges.settings import JudgeSettings, load_judge
from memobench.models.budget import Budget
from memobench.models.hosted.address import JUDGE_KEY, Address, locate
from memobench.models.mlx import machine
from memobench.models.opening import LITELLM
from memobench.progress import SILENT, Progress
from memobench.store.cache import Cache

if TYPE_CHECKING:
    from memobench.models.cluster.client import Cluster

# Set on a panel or a cascade, in its file or by a flag, these hold for all its members.
_HANDED_DOWN = {"concurrency", "timeout", "max_tokens"}


@dataclass(frozen=True)
class Resources:
    progress: Progress = SILENT
    budget: Budget = field(default_factory=Budget)
    cache: Cache | None = None
    cluster: "Cluster | None" = None

    def cached(self, judge: Judge) -> Judge:
        return CachedJudge(judge, self.cache) if self.cache else judge


@dataclass(frozen=True)
class Kind:
    """The judge `none`, which is rules only, and the base of the other kinds."""

    settings: JudgeSettings
    # Whether there is a judge to ask, and whether the rubric's wordings change its verdicts.
    asks = False
    reads_wording = False

    def open(self, resources: Resources) -> Judge | None:
        """No weights load until a question misses the cache."""
        return None

    def local_models(self) -> list[str]:
        """The folders and Hugging Face models that it runs on this machine."""
        return []

    def addresses(self) -> list[Address]:
        """The servers that it calls."""
        return []

    def problem(self) -> str | None:
        """What keeps it from being used here."""
        try:
            return next(filter(None, (a.key_problem() for a in self.addresses())), None)
        except InputError as error:
            return str(error).removesuffix(".")

    def require_access(self) -> None:
        """Raise now what the first call would, so that no model answers in vain."""
        for address in self.addresses():
            address.require_key()

    def own_server(self) -> str | None:
        """Where it expects a server of the user's own to be running."""
        return next(filter(None, (address.own_server for address in self.addresses())), None)


class _Local(Kind):
    asks = reads_wording = True

    def open(self, resources: Resources) -> Judge:
        if resources.cluster:
            from memobench.judges.cluster import ClusterJudge

            return resources.cached(ClusterJudge(self.settings, resources.cluster, type(self).here))
        return resources.cached(self.here(self.settings, resources.progress))

    @staticmethod
    def here(settings: JudgeSettings, progress: Progress) -> Judge:
        from memobench.judges.local import LocalJudge

        return LocalJudge(settings, progress)

    def local_models(self) -> list[str]:
        return [self.settings.model]

    def problem(self) -> str | None:
        if machine.route() != "metal" and self.settings.needs:
            return f"{self.settings.name or self.settings.model} needs Apple silicon"
        return None


class _Trained(_Local):
    reads_wording = False

    @staticmethod
    def here(settings: JudgeSettings, progress: Progress) -> Judge:
        from memobench.judges.trained import TrainedJudge

        def general() -> Judge:
            judge = open_judge(load_judge(settings.general), progress)
            if judge is None:
                raise InputError(f"{settings.name}: `general` must name a judge, not none.")
            return judge

        return TrainedJudge(settings, general, progress)


class _Hosted(Kind):
    asks = reads_wording = True

    def open(self, resources: Resources) -> Judge:
        from memobench.judges.hosted import HostedJudge

        (address,) = self.addresses()
        return resources.cached(
            HostedJudge(self.settings, address, resources.progress, resources.budget)
        )

    def addresses(self) -> list[Address]:
        name = self.settings.model.removeprefix(LITELLM)
        return [locate(name, self.settings.api_base, JUDGE_KEY, self.settings.api_key_env)]


class _Panel(Kind):
    """Members keep their own verdicts, which serve them alone and in any other panel."""

    asks = reads_wording = True

    def open(self, resources: Resources) -> Judge:
        name = self.settings.name or "panel"
        return Panel(name, self._opened(resources), self.settings.combine, resources.progress)

    def local_models(self) -> list[str]:
        return [model for member in self._members() for model in member.local_models()]

    def addresses(self) -> list[Address]:
        return [address for member in self._members() for address in member.addresses()]

    def problem(self) -> str | None:
        return next(filter(None, (member.problem() for member in self._members())), None)

    def _opened(self, resources: Resources) -> list[Judge]:
        return list(filter(None, (member.open(resources) for member in self._members())))

    def _members(self) -> list[Kind]:
        own = self.settings
        shared = {name: getattr(own, name) for name in _HANDED_DOWN & own.model_fields_set}
        loaded = (load_judge(m) if isinstance(m, str) else m for m in own.members)
        members = [kind_of(member.model_copy(update=shared)) for member in loaded]
        if not all(member.asks for member in members):
            raise InputError(
                f"The {own.type} {own.name} has `none` as a member, which answers no question. "
                "Remove it: the rules apply with every judge."
            )
        if own.api_base:
            raise InputError(
                f"The {own.type} {own.name} has no one server. Leave --judge-api-base out, and "
                "give `api_base` to each member that needs it."
            )
        return members


class _Cascade(_Panel):
    def open(self, resources: Resources) -> Judge:
        name, members = self.settings.name or "cascade", self._opened(resources)
        mean = self.settings.combine == "mean"
        return Cascade(name, members, self.settings.confidence, resources.progress, mean)


_KINDS: dict[str, type[Kind]] = {
    "none": Kind,
    "mlx": _Local,
    "trained": _Trained,
    "litellm": _Hosted,
    "panel": _Panel,
    "cascade": _Cascade,
}


def kind_of(settings: JudgeSettings) -> Kind:
    return _KINDS[settings.type](settings)


def open_judge(
    settings: JudgeSettings,
    progress: Progress = SILENT,
    budget: Budget | None = None,
    cache: Cache | None = None,
    cluster: "Cluster | None" = None,
) -> Judge | None:
    """None stands for rules only."""
    return kind_of(settings).open(Resources(progress, budget or Budget(), cache, cluster))
