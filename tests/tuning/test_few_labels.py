"""What `rubric tune` offers where there are too few labels to move a threshold."""

import json
from pathlib import Path

import pytest

from memobench.judges.settings import load_judge
from tests import planted_labels as planted
from tests.planted_labels import judge  # noqa: F401
from tests.scripted_fixtures import sealed  # noqa: F401
from tests.scripted_server import ScriptedServer, chat, verdicts

# Where the judge errs: on the dev cases c1 and c3, and on the test case c2.
WRONGLY = {"Mend the red fence.": 0.0, "Sell the red bench.": 1.0, "Sell the red ladder.": 1.0}


@pytest.fixture
def tune(cli, jsonl, request):
    """30 labels: both answers to ten dev cases, and one to each of ten test cases."""
    planted_judge = request.getfixturevalue("judge")
    planted_judge.believes = lambda q: WRONGLY.get(q.passage, float(q.passage.startswith("Mend")))
    rows = [row for n, row in enumerate(planted.answers()[:40]) if n % 8 not in (1, 4)]
    labels = jsonl("answers.jsonl", rows)
    files = ["--labels", labels, "--cases", jsonl("cases.jsonl", planted.cases(planted.halves))]
    return lambda *flags, code=0: cli(
        "rubric", "tune", *files, "--rubric", "ours.yaml", *flags, code=code
    )


def test_the_musts_behind_the_mistakes_fitted_on_are_named(tune):
    tuning = json.loads(tune("--json").stdout)
    assert tuning["changes"] == []
    assert [
        (m["case"], m["text"], m["false_fails"], m["false_passes"]) for m in tuning["musts"]
    ] == [
        ("c1", "The red fence gets repaired.", 1, 0),
        ("c3", "The red bench gets repaired.", 0, 1),
    ]
    shown = tune().stdout
    assert "Musts to reword" in shown and "--examples-for" in shown
    assert not Path("judges").exists()


def test_the_disagreements_go_into_a_copy_of_the_judge_that_is_named(tune):
    tuning = json.loads(tune("--examples-for", "smollm2-1.7b", "--json").stdout)
    shipped, tuned = load_judge("smollm2-1.7b"), load_judge(tuning["judge_output"])
    assert [(e.passage, e.question, e.answer) for e in tuned.examples[len(shipped.examples) :]] == [
        ("Mend the red fence.", "Plainly: The red fence gets repaired.", "yes"),
        ("Sell the red bench.", "Plainly: The red bench gets repaired.", "no"),
    ]
    assert (tuned.name, tuned.revision) == ("smollm2-1.7b-tuned", shipped.revision)
    assert (tuned.measured, tuning["with_examples"]) == (None, None)
    assert "judges/smollm2-1.7b-tuned-2.yaml" in tune("--examples-for", "smollm2-1.7b").stdout


def test_in_a_cascade_they_go_to_the_member_that_reads_them(tune):
    Path("both.yaml").write_text("type: cascade\nconfidence: 0.8\nmembers: [memo-base, gemini]")
    tune("--examples-for", "both.yaml")
    tuned = load_judge("both-tuned")
    assert [len(member.examples) for member in tuned.members] == [0, 2]
    assert (tuned.confidence, tuned.members[1].temperature) == (0.8, None)


@pytest.mark.parametrize("name", ["memo-base", "flan-t5-base", "none"])
def test_a_judge_that_reads_no_examples_is_refused(tune, name):
    assert "reads no examples" in tune("--examples-for", name, code=2).stderr


def test_a_hosted_judge_s_examples_are_tried_on_held_out_labels(tune):
    def learns(call):
        """It passes whatever is said of a red thing, until it is shown an example."""
        answer = call.prompt.rpartition("<answer-")[2].partition("</answer")[0]
        passes = "Mend" in answer or ("red" in answer and "Verdict: no" not in call.prompt)
        return chat(verdicts(*["yes" if passes else "no"] * len(call.questions)))

    with ScriptedServer(learns) as server:
        flags = ("--judge", "litellm:openai/tiny", "--judge-api-base", server.url, "--no-wordings")
        skipped = json.loads(tune(*flags, "--no-examples", "--json").stdout)
        assert (skipped["judge_output"], len(server.calls)) == (None, 30)
        result = tune(*flags, "--json")
    tried = json.loads(result.stdout)["with_examples"]
    assert (tried["labels"], tried["fixed"], tried["broke"], len(server.calls)) == (10, 1, 0, 40)
    assert "10 held-out answers" in result.stderr
    written = Path("judges/tiny-tuned.yaml").read_text()
    assert "red ladder" not in written and server.url not in written
    assert len(load_judge("tiny-tuned").examples) == 2
