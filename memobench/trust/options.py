"""What the commands that measure judges share: their options, sampling and accounting."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from pydantic import Field

from memobench.errors import InputError
from memobench.grading.grader import Item, grade_items
from memobench.grading.rubric import Rubric
from memobench.judges.base import JudgeRequest, Verdict
from memobench.labelling.label_sets import SHIPPED_SET, load_labelled
from memobench.results.labelled import Labelled
from memobench.running.options import CaseOptions, GraderOptions
from memobench.running.run_grader import Grader
from memobench.store.folder import RunsFolder
from memobench.store.records import Grade, Usage
from memobench.trust.judge_check_figures import Effort, LabelSource

T = TypeVar("T")


class MeasureOptions(CaseOptions, GraderOptions):
    labels: tuple[str | Path, ...] = ()
    limit: int | None = Field(default=None, ge=1)
    seed: int = 0

    def refuse(self, beside: str, *names: str) -> None:
        """A flag that would have no effect is an error."""
        for name in names:
            if getattr(self, name) != type(self).model_fields[name].default:
                raise InputError(f"--{name} does not go with {beside}. Leave one of them out.")


def labelled_set(options: MeasureOptions) -> tuple[list[Labelled], LabelSource]:
    """The shipped set is read on its test split, and a user's own labels whole."""
    names = list(map(str, options.labels)) or [SHIPPED_SET]
    if options.cases and names == [SHIPPED_SET]:
        raise InputError(
            f"No shipped label is for the cases of {options.cases}. Name yours with --labels FILE."
        )
    split = options.split or ("test" if SHIPPED_SET in names else "all")
    found = load_labelled(names, options, RunsFolder(options.runs_dir), split)
    if not found.answers:
        raise InputError(
            f"{found.name} has no usable labels on {split} cases ({found.disputed} disputed, "
            f"{found.stale} out of date, {found.blank} blank). Try another --split or --labels, "
            "or make some with `memobench label RUN`."
        )
    answers = sample(found.answers, lambda one: one.cluster, options)
    return answers, LabelSource(
        name=found.name,
        rater_types=tuple(sorted({one.rater_type for one in answers})),
        split=split,
        disputed=found.disputed,
        stale=found.stale,
        blank=found.blank,
        dev=sum(one.item.case.split == "dev" for one in answers),
        sampled_from=sampled_from(answers, found.answers),
    )


def sample(rows: Sequence[T], cluster_of: Callable[[T], str], options: MeasureOptions) -> list[T]:
    """At most --limit rows: whole clusters in a seeded order, the last of them perhaps in part."""
    if options.limit is None:
        return list(rows)
    draw = random.Random(options.seed)
    turn = {cluster: draw.random() for cluster in sorted(set(map(cluster_of, rows)))}
    order = sorted(range(len(rows)), key=lambda i: (turn[cluster_of(rows[i])], draw.random()))
    return [rows[index] for index in sorted(order[: options.limit])]


def sampled_from(chosen: Sequence[object], whole: Sequence[object]) -> int | None:
    return len(whole) if len(chosen) < len(whole) else None


def by_rules(items: Sequence[Item], rubric: Rubric) -> list[Grade]:
    grades = dict(grade_items(items, rubric, None))
    return [grades[index] for index in range(len(items))]


def ask_alone(grader: Grader, requests: Sequence[JudgeRequest]) -> list[list[Verdict]]:
    """The judge's verdicts, with no rule before or after them."""
    if grader.judge is None:
        raise InputError("The judge `none` is rules only and answers no claim. Name another.")
    grader.progress.start(f"Asking {grader.settings.name} without rules", len(requests))
    heard = {}
    for index, verdicts in grader.judge.ask(requests):
        heard[index] = verdicts
        grader.progress.advance()
    return [heard[index] for index in range(len(requests))]


def effort(grader: Grader) -> Effort:
    usage = grader.judge.usage() if grader.judge else Usage()
    wanted, found = grader.verdicts.wanted, grader.verdicts.found
    return Effort(
        seconds=usage.seconds or 0.0,
        cost=usage.cost if found < wanted else 0.0,
        verdicts=wanted,
        cached_verdicts=found,
    )
