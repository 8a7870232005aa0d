"""Grading again and again, knowing beforehand what the judge would be asked."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any

from memobench.grading.grader import Item, grade_items
from memobench.grading.rubric import Rubric
from memobench.judges.base import Judge, JudgeRequest, Verdict
from memobench.judges.cached import CachedJudge, inputs
from memobench.judges.cascade import Cascade
from memobench.judges.panel import Panel
from memobench.running.run_grader import Grader
from memobench.store.records import Grade, Usage

UNASKED = "the judge has not been asked this yet"


class _Absent:
    """Stands in for the judge behind the cache, and notes the questions that reach it."""

    def __init__(self, judge: Judge, fingerprint: dict[str, Any]) -> None:
        self.name, self.reads_context, self.skips = judge.name, judge.reads_context, judge.skips
        self._fingerprint = fingerprint
        self.questions: set[tuple[str, ...]] = set()

    def fingerprint(self) -> dict[str, Any]:
        return self._fingerprint

    def ask(self, requests: Sequence[JudgeRequest]) -> Iterator[tuple[int, list[Verdict]]]:
        for index, request in enumerate(requests):
            self.questions.update(inputs(self, request, q) for q in request.questions)
            yield index, [Verdict(probability=None, error=UNASKED) for _ in request.questions]

    def usage(self) -> Usage:
        return Usage()

    def close(self) -> None:
        """There are no weights to free."""


class Regrader:
    def __init__(self, grader: Grader) -> None:
        self.grader = grader
        self.asked = 0
        self._fingerprints: dict[Judge, dict[str, Any]] = {}

    def recall(self, items: Sequence[Item], rubric: Rubric) -> tuple[list[Grade], int]:
        """Grades from cached verdicts alone, and how many questions the ungraded ones wait for.

        It calls no model, and so may run on any thread.
        """
        if self.grader.judge is None:
            return _in_order(items, rubric, None), 0
        absent: list[_Absent] = []

        def cached_only(judge: Judge) -> Judge:
            # A panel or a cascade has no verdicts of its own in the cache. Its members do.
            if isinstance(judge, Panel | Cascade):
                return judge.with_members(cached_only)
            if judge not in self._fingerprints:
                self._fingerprints[judge] = judge.fingerprint()
            absent.append(_Absent(judge, self._fingerprints[judge]))
            return CachedJudge(absent[-1], cache)

        with closing(self.grader.folder.cache()) as cache:
            grades = _in_order(items, rubric, cached_only(self.grader.judge))
        return grades, sum(len(judge.questions) for judge in absent)

    def grade(self, items: Sequence[Item], rubric: Rubric, quietly: bool = False) -> list[Grade]:
        grades, questions = self.recall(items, rubric)
        if questions:
            self.asked += questions
            waiting = [index for index, grade in enumerate(grades) if grade.outcome == "ungraded"]
            rest = [items[index] for index in waiting]
            judge = self.grader.judge
            fresh = _in_order(rest, rubric, judge) if quietly else self.grader.grade(rest, rubric)
            for index, grade in zip(waiting, fresh, strict=True):
                grades[index] = grade
        return grades


def _in_order(items: Sequence[Item], rubric: Rubric, judge: Judge | None) -> list[Grade]:
    grades = dict(grade_items(items, rubric, judge))
    return [grades[index] for index in range(len(items))]
