"""Answers with a label, wherever the label came from."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from memobench.grading.grader import Item
from memobench.packs.cases import Case, Dimension, Pack
from memobench.store.records import Grade


@dataclass(frozen=True)
class Labelled:
    item: Item
    passed: bool
    dimension: Dimension = "task"
    model: str = ""
    kind: str = ""
    rater_type: str = "unknown"
    random: bool = False
    # The case comes from a user's file that names no split, so its `test` is only a default.
    unsplit: bool = False
    # Where its case was found.
    pack: Pack | None = field(default=None, compare=False, repr=False)

    @property
    def cluster(self) -> str:
        return cluster_of(self.item.case)

    def predicted(self, grade: Grade) -> bool | None:
        """What the grade says on this label's dimension; None if the answer is ungraded."""
        score: float | None = getattr(grade, self.dimension)
        return None if score is None else score == 1


@dataclass(frozen=True)
class LabelledSet:
    """The counts are of labels that were left out of `answers`."""

    name: str
    answers: list[Labelled]
    # Marked as disputed, of a disputed case, or with its raters evenly divided.
    disputed: int = 0
    # Made for a case or an answer that has since changed.
    stale: int = 0
    rater_types: tuple[str, ...] = ()
    # Rows whose label is blank.
    blank: int = 0


def cluster_of(case: Case) -> str:
    """One name for all the answers that are not independent of each other."""
    return f"group:{case.group}" if case.group else f"case:{case.id}"


def consensus(opinions: Sequence[Labelled]) -> Labelled | None:
    """The majority of several raters on one answer, or None on a tie. People outvote models."""
    voters = [one for one in opinions if one.rater_type == "human"] or opinions
    lead = sum(1 if one.passed else -1 for one in voters)
    if lead == 0:
        return None
    return replace(voters[0], passed=lead > 0, random=any(one.random for one in opinions))
