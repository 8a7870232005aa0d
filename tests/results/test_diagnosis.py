import json

import pytest

import memobench
from tests.made_packs import LABELS, amend_answers, case, cli, graded, write_pack

CHOICES = LABELS * 4
MEMO = "please collect the green parcel from the corner shop before it shuts for the holidays"
LOOP = "and then we go home " * 8


def closed(**card):
    write_pack([case(n, choice) for n, choice in enumerate(CHOICES)], **card)


def open_ended():
    gold = {"must": ["Fetch the parcel today."], "reference": "Fetch the parcel today."}
    write_pack([{"id": f"c{n}", "memo": f"{MEMO} {n}"} | gold for n in range(4)], choices=[])


def diagnosis(answers, truncated=False, **settings):
    """Of a local model's run that gave these answers."""
    run = graded("m", answers)
    path = run.folder / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"source": "model"} | settings))
    amend_answers(run, truncated=[truncated] * len(answers))
    found = json.loads(cli("report", "--json").stdout)["diagnosis"]
    return [(one["cause"], one["answers"], one["flag"]) for one in found]


def test_one_choice_whatever_the_memo():
    closed()
    assert diagnosis(["keep"] * 12) == [("one_choice", 8, "--shots 4")]
    for command in (["report"], ["show", "latest"]):
        assert 'says "keep" whatever the memo: 12 of 12' in cli(*command).stdout


def test_a_choice_that_most_memos_call_for_is_no_habit():
    write_pack([case(n, "keep" if n else "ask") for n in range(12)])
    assert diagnosis(["keep"] * 12) == []


def test_wrong_choices_without_a_habit_get_no_flag():
    closed()
    assert diagnosis([*CHOICES[1:], "keep"]) == [("wrong_choice", 12, None)]


@pytest.mark.parametrize(
    ("settings", "flag"),
    [
        ({}, "--constrain"),
        ({"constrain": True}, "--shots 4"),
        ({"constrain": True, "shots": 2}, None),
    ],
)
def test_no_flag_is_suggested_that_the_run_has(settings, flag):
    closed()
    assert diagnosis(["Lovely weather."] * 12, **settings) == [("no_choice", 12, flag)]


@pytest.mark.parametrize(
    ("answer", "truncated", "cause", "flag"),
    [
        (LOOP, True, "loop", "--shots 4"),
        (MEMO, False, "echo", "--shots 4"),
        ("You should", True, "cut_off", "--max-tokens 128"),
        ("There are many things that one might say about such a", True, "runs_on", "--shots 4"),
        ("Walk the dog.", False, "missing", None),
    ],
)
def test_more_tokens_are_suggested_only_where_they_could_help(answer, truncated, cause, flag):
    open_ended()
    assert diagnosis([answer] * 4, truncated) == [(cause, 4, flag)]
    assert ("--max-tokens" in cli("report").stdout) == (cause == "cut_off")


def test_prose_on_a_card_with_a_schema():
    closed(schema={"type": "object"}, choice_field="label")
    assert diagnosis(["Lovely weather."] * 12) == [("invalid", 12, "--constrain")]


@pytest.mark.parametrize(("wrong", "cause"), [(4, "self_correction"), (12, "wrong_choice")])
def test_self_corrections_are_named_only_where_they_fail_more_than_the_rest(wrong, cause):
    write_pack([case(n, c, tags=["self-correction"] * (n < 4)) for n, c in enumerate(CHOICES)])
    answers = [*CHOICES[1:], "keep"][:wrong] + CHOICES[wrong:]
    assert diagnosis(answers) == [(cause, wrong, None)]


@pytest.mark.parametrize(
    ("check", "cause"),
    [
        *(("job", "missing"), ("must_detail", "missing"), ("must_not_reworded", "forbidden")),
        *(("conflict", "invented"), ("invented_fact", "invented"), ("a_users_own", None)),
    ],
)
def test_gradings_by_the_checks_of_any_rubric_are_read(check, cause):
    open_ended()
    run = graded("m", ["Walk the dog."] * 4)
    [path] = (run.folder / "grades").glob("*.jsonl")
    checks = [{"id": check, "dimension": "task", "source": "rule", "passed": False}]
    rows = [json.loads(line) | {"checks": checks} for line in path.read_text().splitlines()]
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    found = json.loads(cli("report", "--json").stdout)["diagnosis"]
    assert [one["cause"] for one in found] == ([cause] if cause else [])


def test_baselines_and_unanswered_cases_are_not_diagnosed():
    closed()
    assert memobench.run("baseline:constant", pack="made", judge="none").diagnosis == []
    graded("m", ["keep"] + [None] * 11)
    assert json.loads(cli("report", "--json").stdout)["diagnosis"] == []


def test_a_flag_that_another_row_of_the_model_has_is_not_suggested(monkeypatch, tmp_path):
    write_pack([case(n, CHOICES[n % 12], split="dev" if n > 11 else "test") for n in range(18)])
    (tmp_path / "keeper.py").write_text("def answer(messages):\n    return 'keep'\n")
    monkeypatch.syspath_prepend(tmp_path)

    def flags(shots):
        results = memobench.run("python:keeper:answer", pack="made", judge="none", shots=shots)
        return [one.flag for one in results.diagnosis]

    assert flags([0]) == ["--shots 4"]
    assert flags([0, 4]) == [None, None]
