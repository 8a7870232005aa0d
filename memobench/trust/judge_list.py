"""`judges list`. It loads no model and contacts nothing."""

from dataclasses import dataclass, replace
from pathlib import Path

from memobench.errors import InputError
from memobench.files.shipped import available
from memobench.grading.rubric import Rubric, load_rubric
from memobench.judges.kinds import kind_of
from memobench.judges.settings import DEFAULT_JUDGE, load_judge
from memobench.progress import Progress
from memobench.running.options import GraderOptions
from memobench.running.run_grader import Grader
from memobench.running.stated_agreement import StatedAgreement
from memobench.store.folder import RunsFolder
from memobench.store.manifest import Agreement


@dataclass(frozen=True)
class ListedJudge:
    name: str
    type: str | None = None
    description: str = ""
    default: bool = False
    usable: bool = False
    # Why it is not usable.
    reason: str | None = None
    # A server of the user's own, which is not contacted to see if it runs.
    server: str | None = None
    # Whether its first use would download weights.
    downloads: bool = False
    # With the rules of the rubric; None is unmeasured.
    agreement: Agreement | None = None
    unseen_writers: Agreement | None = None


class _NotDownloaded(Exception):
    pass


class _NoDownloads(Progress):
    """Opening a judge has one thing to say, that it is about to download; this cancels it."""

    def note(self, message: str) -> None:
        raise _NotDownloaded


def list_judges(
    rubric: str | Path | None = None, runs_dir: str | Path | None = None
) -> list[ListedJudge]:
    """The default judge comes first. A faulty judge file is listed, with its fault."""
    rules, folder = load_rubric(rubric), RunsFolder(runs_dir).path
    names = sorted(available("judges"), key=lambda name: (name != DEFAULT_JUDGE, name))
    return [_listed(GraderOptions(judge=n, rubric=rubric, runs_dir=folder), rules) for n in names]


def _listed(options: GraderOptions, rubric: Rubric) -> ListedJudge:
    listed = ListedJudge(str(options.judge), default=options.judge == DEFAULT_JUDGE)
    try:
        settings = load_judge(options.judge)
        stated = StatedAgreement(settings, rubric)
        listed = replace(
            listed,
            type=settings.type,
            description=settings.description,
            agreement=stated.measured,
            unseen_writers=stated.unseen_writers,
        )
        if reason := kind_of(settings).problem():
            return replace(listed, reason=reason)
        listed = replace(listed, server=kind_of(settings).own_server())
        with Grader(options, _NoDownloads()) as grader:
            checked = grader.folder.agreement(grader.id)
            return replace(listed, usable=True, agreement=checked or stated.measured)
    except _NotDownloaded:
        return replace(listed, usable=True, downloads=True)
    except InputError as error:
        return replace(listed, reason=str(error).removesuffix("."))
