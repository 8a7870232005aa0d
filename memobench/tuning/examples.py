"""Disagreements with labels, as worked examples in the file of a chat or hosted judge."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from memobench.files.writing import write_new
from memobench.files.yaml import dump_yaml
from memobench.grading.grader import Pipeline
from memobench.grading.rubric import CHOICE_CHECKS
from memobench.judges.base import Judge
from memobench.judges.settings import Example, JudgeSettings
from memobench.results.labelled import Labelled
from memobench.store.records import CheckResult, Grade
from memobench.tuning.graded_labels import GradedLabels

# Every call to the judge carries them all.
_MOST = 8


def examples_from(trial: GradedLabels, judge: Judge | None) -> list[Example]:
    """One a case. False fails and false passes take turns, so that neither verdict is favoured."""
    pipeline = Pipeline(trial.rubric, judge)
    by_label: dict[bool, dict[str, Example]] = {True: {}, False: {}}
    for index in trial.mistakes:
        one = trial.answers[index]
        if trial.predicted[index] is not None:
            for example in _corrections(one, trial.grades[index], pipeline):
                by_label[one.passed].setdefault(one.cluster, example)
    turns = zip_longest(*(found.values() for found in by_label.values()))
    return list(dict.fromkeys(example for turn in turns for example in turn if example))[:_MOST]


def _corrections(one: Labelled, grade: Grade, pipeline: Pipeline) -> Iterator[Example]:
    """The questions that the label settles, each with the verdict that the label implies."""
    pending = pipeline.apply_rules(one.item)
    if pending.request is None:
        return
    questions = {question.id: question for question in pending.request.questions}
    judged = [r for r in grade.checks if r.id in questions and r.dimension == one.dimension]
    for result in [r for r in judged if not r.passed] if one.passed else _to_fail(judged):
        question = questions[result.id]
        yield Example(
            passage=pending.request.passage_of(question),
            question=question.text,
            answer="yes" if question.passes_on_yes == one.passed else "no",
        )


def _to_fail(judged: list[CheckResult]) -> list[CheckResult]:
    """A label of fail does not say which check was wrong, unless one stands for the whole."""
    whole = [result for result in judged if result.id == "job"] or judged
    return whole if len(whole) == 1 and (not whole[0].veto or whole[0].id in CHOICE_CHECKS) else []


def reads_examples(judge: str | JudgeSettings) -> bool:
    """Whether it, or a member of it, is a chat or hosted judge."""
    if isinstance(judge, str):
        return False
    is_chat = judge.type == "mlx" and "t5" not in Path(judge.model).name.lower()
    return is_chat or judge.type == "litellm" or any(map(reads_examples, judge.members))


def with_examples(judge: JudgeSettings, examples: Sequence[Example]) -> JudgeSettings:
    """What was measured of the judge without them is left behind."""
    if not reads_examples(judge):
        return judge
    kept = judge.model_fields_set - {"measured", "unseen_writers"}
    fields = {name: getattr(judge, name) for name in kept}
    if judge.members:
        members = (m if isinstance(m, str) else with_examples(m, examples) for m in judge.members)
        return JudgeSettings(**fields | {"members": tuple(members)})
    every = dict.fromkeys((*judge.examples, *examples))
    return JudgeSettings(**fields | {"examples": tuple(every)})


def save_judge(judge: JudgeSettings, path: Path) -> None:
    """It takes the name of its file. No file is replaced."""
    omitted = {"name"} if judge.members else {"name", "members"}
    fields = judge.model_dump(mode="json", exclude_unset=True, exclude=omitted)
    write_new(path, dump_yaml({"format": judge.format} | fields).encode())
