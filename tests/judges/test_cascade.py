from pathlib import Path

import pytest

from memobench.errors import InputError
from memobench.judges.base import JudgeRequest, Question, Verdict
from memobench.judges.cascade import Cascade
from memobench.judges.excerpt import excerpt
from memobench.judges.kinds import kind_of
from memobench.judges.settings import load_judge
from memobench.running.options import GraderOptions
from memobench.running.run_grader import Grader


class Scripted:
    reads_context = False

    def __init__(self, name, says, skips=()):
        self.name, self.says, self.skips, self.asked = name, says, frozenset(skips), []

    def ask(self, requests):
        for index, request in enumerate(requests):
            self.asked += [q.passage for q in request.questions]
            yield index, [Verdict(probability=self.says[q.passage]) for q in request.questions]

    def close(self):
        """It has no weights."""


def ask(first, second, *requests, mean=False):
    cascade = Cascade("both", [first, second], 0.9, mean=mean)
    found = dict(cascade.ask([JudgeRequest(tuple(questions)) for questions in requests]))
    return [[(v.probability, v.escalated) for v in found[n]] for n in range(len(requests))]


def test_only_answers_whose_task_is_in_doubt_go_to_the_second_judge():
    first = Scripted("first", {"sure": 0.99, "wrong": 0.01, "unsure": 0.6})
    second = Scripted("second", {"unsure": 0.25, "sure": 1.0})
    sure, wrong, unsure = (Question("must:1", passage, "?") for passage in first.says)
    manner = Question("readable", "unsure", "?", on_task=False)
    found = ask(first, second, [sure, manner], [wrong, unsure], [sure, unsure])
    assert [[escalated for _, escalated in row] for row in found] == [[False] * 2] * 2 + [
        [True] * 2
    ]
    assert found[2] == [(1.0, True), (0.25, True)]
    assert second.asked == ["sure", "unsure"]


def test_a_mean_asks_each_judge_once():
    first, second = Scripted("first", {"a": 0.75, "b": 1.0}), Scripted("second", {"a": 0.125})
    requests = ([Question("must:1", passage, "?")] for passage in "ab")
    assert ask(first, second, *requests, mean=True) == [[(0.4375, True)], [(1.0, False)]]
    assert (first.asked, second.asked) == (["a", "b"], ["a"])


def test_the_first_verdict_stands_on_a_check_that_the_second_judge_skips():
    first, second = Scripted("first", {"a": 0.5}), Scripted("second", {"a": 0.0}, ["job"])
    questions = [Question("must:1", "a", "?"), Question("job", "a", "?")]
    assert ask(first, second, questions) == [[(0.0, True), (0.5, False)]]


def test_a_second_judge_that_fails_leaves_no_verdict():
    first, second = Scripted("first", {"a": 0.5}), Scripted("second", {"a": None})
    assert ask(first, second, [Question("must:1", "a", "?")]) == [[(None, False)]]


def test_a_cascade_may_end_in_a_hosted_judge_and_says_what_that_lacks(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    Path("mine.yaml").write_text("type: cascade\nmembers: [memo-base, openai]\n")
    assert "OPENAI_API_KEY" in kind_of(load_judge("mine.yaml")).problem()
    Path("mine.yaml").write_text("type: cascade\nmembers: [memo-base]\n")
    with pytest.raises(InputError, match="two `members`"):
        load_judge("mine.yaml")


def test_an_excerpt_keeps_the_source_of_each_fact_wherever_it_lies():
    chatter = "and then we talked about the weather for a while " * 150
    memo = f"the gazebo is booked {chatter} the trombone is dented {chatter} Ilse has the keys"
    kept = excerpt(memo, "Gazebo booked, trombone dented, ask Ilse. Weather.")
    assert len(kept.split()) < 320
    assert kept.index("gazebo") < kept.index("trombone") < kept.index("Ilse")
    assert excerpt("a short\nmemo", "anything") == "a short\nmemo"


@pytest.mark.parametrize("form", ["{}", "{{type: cascade, members: [ollama, {}]}}"])
def test_what_a_judge_skips_is_part_of_its_gradings_id(form):
    def grading(skips):
        judge = f"{{type: litellm, model: ollama_chat/tiny, skips: [{skips}]}}"
        Path("mine.yaml").write_text(form.format(judge))
        with Grader(GraderOptions(judge="mine.yaml")) as grader:
            return grader.id

    assert grading("") == grading("") != grading("readable")
