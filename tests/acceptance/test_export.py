import json
from pathlib import Path

import pytest

from memobench import load_pack
from tests.made_packs import case, write_pack


def rows(*names, folder="data"):
    files = [Path(folder, f"{name}.jsonl") for name in names or ("train", "valid")]
    return [json.loads(line)["messages"] for f in files for line in f.read_text().splitlines()]


def left_out(result):
    return {o["case"]: (o["reason"], o["like"]) for o in json.loads(result.stdout)["left_out"]}


@pytest.fixture
def made():
    tests = [case(n, group="g" if n == 20 else None) for n in range(20, 24)]
    write_pack([case(n, split="dev") for n in range(12)] + tests)
    return ("export", "-o", "data", "--pack", "made")


def test_core_gives_its_dev_cases_and_the_corpus_and_no_test_memo(cli):
    made = json.loads(cli("export", "--output", "data", "--json").stdout)
    assert made["train"]["dev"] + made["valid"]["dev"] == 90
    assert made["train"]["corpus"] > 500
    asked = [chat[-2]["content"] for chat in rows()]
    assert all(text.rpartition('"\n\n')[2].strip() for text in asked)
    assert any(text.endswith("Who owes whom, and how much?") for text in asked)
    everything = "\n".join(asked)
    tests = [c for _, c in load_pack("core").items() if c.split == "test"]
    assert [c.id for c in tests if c.memo in everything] == []
    assert not any(chat in rows("valid") for chat in rows("train")[:50])


def test_a_row_is_the_prompt_of_run_and_then_the_reference(cli):
    Path("app.yaml").write_text("system: Be terse.\ntemplate: '<m>{memo}</m> {instruction}'")
    flags = ("--card", "title", "--prompt", "app.yaml")
    cli("export", "-o", "data", "--no-corpus", *flags)
    prompts = map(json.loads, cli("prompts", "--split", "dev", *flags).stdout.splitlines())
    cases = load_pack("core").by_id
    wanted = [
        [*p["messages"], {"role": "assistant", "content": cases[p["case"]][1].reference}]
        for p in prompts
    ]
    assert sorted(rows(), key=str) == sorted(wanted, key=str)


def test_own_test_cases_and_near_duplicates_of_any_packs_are_left_out(cli, jsonl, made):
    shipped = next(c for _, c in load_pack("core").items() if c.split == "test")
    own = [
        case(30),
        case(31, split="test", group="mine"),
        case(32, group="mine"),
        case(33, memo=f"Um, {case(21)['memo'].upper()}!"),
        case(34, memo=f"{shipped.memo} Okay."),
        case(35, disputed="unclear"),
        {"id": "c36", "memo": "nothing says what is right"},
        case(37, memo=case(30)["memo"]),
    ]
    path = jsonl("own.jsonl", [row | {"card": "sort"} for row in own])
    assert left_out(cli(*made, "--cases", path, "--json")) == {
        "c31": ("test", None),
        "c32": ("near_test", "c31"),
        "c33": ("near_test", "c21"),
        "c34": ("near_test", shipped.id),
        "c35": ("disputed", None),
        "c36": ("no_answer", None),
        "c37": ("repeated", None),
    }
    assert len(rows()) == 13


def test_held_out_dev_cases_are_the_validation_file(cli, jsonl, made):
    own = jsonl("own.jsonl", [case(n, "ask", card="sort") for n in range(30, 35)])
    result = cli(*made, "--cases", own, "--hold-out-dev")
    assert [chat[-1]["content"] for chat in rows("train")] == ["ask"] * 5
    assert [chat[-1]["content"] for chat in rows("valid")] == ["keep"] * 12
    assert "flatter" not in result.stdout


def test_the_corpus_is_not_put_to_cards_that_ask_for_another_form(cli):
    result = cli("export", "-o", "data", "--pack", "structured")
    assert "corpus is left out" in result.stderr
    assert all(isinstance(json.loads(chat[-1]["content"]), dict) for chat in rows())


def test_refusals_name_the_cause_and_write_nothing(cli, jsonl, made):
    tests = jsonl("own.jsonl", [case(30, split="test", card="sort")])
    Path("app.yaml").write_text(
        json.dumps({"examples": [{"memo": case(22)["memo"], "answer": "ask"}]})
    )
    for flags, cause in [
        (("--cases", tests), "none of its cases"),
        (("--prompt", "app.yaml"), "test case c22"),
        (("--hold-out-dev",), "0 to train on"),
        (("--card", "srot"), "sort"),
    ]:
        assert cause in cli(*made, *flags, code=2).stderr
    assert not Path("data").exists()


def test_an_export_is_repeatable_and_replaces_no_file(cli, made):
    cli(*made)
    assert "never overwritten" in cli(*made, code=2).stderr
    cli(*made, "-o", "again")
    assert rows(folder="again") == rows()
    assert len(rows("valid")) == 4
