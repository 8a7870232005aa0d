"""`cards draft`, and `compare --shared` as the drafted cases grow."""

import json
from pathlib import Path

import pytest

from memobench.models.mlx.checkpoint import find_checkpoint
from memobench.packs.loading import load_cases, load_pack
from memobench.progress import SILENT
from tests.scripted_fixtures import sealed  # noqa: F401
from tests.scripted_server import ScriptedServer, chat

GOOD = {
    "reference": "Yes. Call Al on Friday.",
    "choice": "Yes",
    "must": ["It is on Friday; at noon."],
}
REPLIES = {
    "call al": json.dumps(GOOD | {"must": ["It is on Friday.", "Al is to be called."]}),
    "ring al": json.dumps(GOOD | {"choice": "no"}),
    "phone al": "I would rather not.",
}
KEPT = {"id": "kept", "card": "title", "memo": "=1+1", "must": ["One; two."], "state": {"A": "b"}}


def drafter(call):
    return chat(next(reply for memo, reply in REPLIES.items() if memo in call.prompt))


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx", "out.jsonl"])
def test_drafts_are_marked_checked_and_read_back(cli, jsonl, name):
    memos = [{"card": "reminder", "memo": f"um I have to {memo} friday"} for memo in REPLIES]
    flags = ["--cases", jsonl("in.jsonl", [*memos, KEPT]), "--judge", "none", "-o", name]
    with ScriptedServer(drafter) as server:
        flags += ["--model", "litellm:openai/big", "--api-base", server.url]
        found = json.loads(cli("cards", "draft", *flags, "--json").stdout)
        assert "never overwritten" in cli("cards", "draft", *flags, code=2).output
    assert (found["drafted"], found["kept"], sorted(found["flagged"])) == (2, 1, ["2", "3"])
    core = load_pack("core")
    read = {name: case for name, (_, case) in load_cases(name, core).by_id.items()}
    assert (read["1"].choice, len(read["1"].must), read["1"].disputed) == (("yes",), 2, None)
    assert (read["1"].reference, read["1"].drafted_by) == (GOOD["reference"], "litellm:openai/big")
    assert read["2"].disputed.startswith("Its own reference fails: choice")
    assert read["2"].must == ("It is on Friday; at noon.",)
    assert read["3"].disputed.startswith("No draft") and not read["3"].has_gold
    assert read["kept"] == load_cases("in.jsonl", core).by_id["kept"][1]
    assert "2 cases is model-written" in cli("cards", "check", "--cases", name).stdout


def test_shared_cases_are_found_by_content_and_the_rest_counted(cli, jsonl):
    def run(model, memos, answers, expected="No"):
        cases = [{"card": "reminder", "memo": memo, "expected": expected} for memo in memos]
        rows = [{"case": n, "model": model, "answer": a} for n, a in enumerate(answers, 1)]
        cli("grade", jsonl("a.jsonl", rows), "--cases", jsonl("c.jsonl", cases), "--judge", "none")

    run("before", ["paid", "sent", "gone"], ["No.", "Yes.", "No."])
    # A new first row changes every row's number.
    run("after", ["new", "paid", "sent", "newer"], ["Yes.", "No.", "No.", "Yes."])
    run("regold", ["paid"], ["Yes."], expected="Yes")
    assert "--shared" in cli("compare", "before", "after", code=2).output
    found = json.loads(cli("compare", "before", "after", "--shared", "--json").stdout)
    assert (found["cases"], found["difference"]) == (2, 0.5)
    assert [flip["case"] for flip in found["gained"]] == ["3"]
    assert found["left_out"] == {"baseline": ["3"], "candidate": ["1", "4"]}
    assert found["candidate"]["summary"]["pass_rate"] == 1
    assert "Left out: 1 case (3)" in cli("compare", "before", "after", "--shared").stdout
    assert "no case in common" in cli("compare", "before", "regold", "--shared", code=2).output


def test_without_gold_there_is_nothing_to_gate_or_compare(cli):
    Path("memo.txt").write_text("buy stamps on the way home")
    flags = ["--cases", "memo.txt", "--card", "title", "--judge", "none"]
    cli("run", "--model", "baseline:echo", *flags)
    assert "No case has gold" in cli("compare", "baseline-rules", "baseline-echo", code=2).output
    cli("report", "-o", "report.html")
    assert "A gate needs gold" in cli("gate", *flags, code=2).output


@pytest.fixture(scope="module")
def small_model():
    """Downloaded before `sealed` closes the network."""
    name = "HuggingFaceTB/SmolLM2-135M-Instruct"
    find_checkpoint(name, None, SILENT)
    return name


@pytest.mark.model
def test_a_local_model_drafts_a_reference_and_facts(cli, small_model):
    Path("memo.txt").write_text("the dishwasher is leaking again and there is a puddle under it")
    flags = ["--cases", "memo.txt", "--card", "next_step", "--judge", "none"]
    cli("cards", "draft", "--model", small_model, *flags)
    [(_, case)] = load_cases("drafts.csv", load_pack("core")).items()
    assert "dishwasher" in case.reference and case.must and "SmolLM2" in case.drafted_by
