"""A memo that is too long for the judge is read in parts."""

import pytest

import memobench
from memobench.judges.excerpt import excerpt
from memobench.judges.settings import DEFAULT_JUDGE, load_judge
from memobench.models.mlx.checkpoint import find_checkpoint
from memobench.progress import SILENT
from tests.judges.test_hosted_judge import YES, ask, judge_at
from tests.judges.test_hosted_judge import hearing as request
from tests.scripted_fixtures import Warnings, sealed  # noqa: F401
from tests.scripted_server import ScriptedServer, chat, failure

CHATTER = "so anyway the weather was fine and we talked for a while about nothing much " * 150
MEMO = f"{CHATTER}and the oats must be bought on Friday {CHATTER}"


@pytest.mark.parametrize(
    "refusal",
    [
        "This model's maximum context length is 4096 tokens.",
        "the request exceeds the available context size, try increasing it",
        "prompt is too long: 5000 tokens > 4096 maximum",
    ],
)
def test_a_served_judge_gets_the_parts_that_bear_on_the_answer(refusal):
    def reply(call):
        return failure(400, refusal) if len(call.prompt) > 8000 else chat(YES)

    with ScriptedServer(reply) as server:
        [verdict] = ask(judge_at(server, warnings := Warnings()), request(memo=MEMO))
    whole, parts = server.calls
    assert (verdict.probability, whole.memo) == (1, MEMO)
    assert "oats must be bought on Friday" in parts.memo
    assert any("too long" in warning for warning in warnings.given)


def test_another_refusal_is_not_met_with_a_shorter_memo():
    with ScriptedServer(failure(400, "no thanks")) as server:
        [verdict] = ask(judge_at(server), request(memo=MEMO))
    assert (verdict.probability, len(server.calls)) == (None, 1)


@pytest.fixture(scope="module")
def downloaded_judge():
    """Downloaded before `sealed` closes the network."""
    judge = load_judge(DEFAULT_JUDGE)
    find_checkpoint(judge.model, judge.revision, SILENT)


@pytest.mark.model
@pytest.mark.usefixtures("downloaded_judge")
def test_the_default_judge_finds_a_fact_in_the_middle_of_half_an_hour_of_speech(jsonl):
    case = {"id": "c", "card": "next_step", "memo": MEMO, "expected": "Buy oats on Friday."}
    tasks = {"Get the oats on Friday.": 1, "Get the oats on Friday and phone Greta.": 0}
    rows = [{"case": "c", "model": f"m{n}", "answer": text} for n, text in enumerate(tasks)]
    results = memobench.grade(jsonl("a.jsonl", rows), cases=jsonl("c.jsonl", [case])).results
    assert {row["answer"]: row["task"] for row in results} == tasks


def test_an_excerpt_leaves_out_repeats_but_not_the_correction_after_them():
    kept = excerpt(f"{MEMO} no wait make that Saturday", "Buy oats on Friday.")
    assert "oats must be bought on Friday" in kept and "make that Saturday" in kept
    assert kept.count("nothing much") < 5


def test_an_excerpt_keeps_a_last_part_of_one_word():
    assert excerpt(f"{MEMO} no {'um ' * 21}Saturday", "Buy oats on Friday.").endswith("Saturday")
