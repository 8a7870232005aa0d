import json
import socket
from pathlib import Path

import pytest
from typer.testing import CliRunner

from memobench.cli.app import app
from tests.scripted_server import ScriptedServer, chat, judging_claims

THINGS = ("harp", "kayak", "lantern", "saddle")
LABELLED = ("--labels", "answers.jsonl", "--cases", "cases.jsonl")


def write(name, rows):
    Path(name).write_text("".join(json.dumps(row) + "\n" for row in rows))


def invoke(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def figures(*arguments, code=0):
    result = invoke(*arguments, "--json")
    assert result.exit_code == code, result.output
    return json.loads(result.stdout)


def served(name, server):
    Path("judges").mkdir(exist_ok=True)
    Path(f"judges/{name}.yaml").write_text(
        f"type: litellm\nmodel: openai/{name}\napi_base: {server.url}"
    )


def likes(*things):
    """A judge that finds a claim stated only if it is about these things."""
    return ScriptedServer(judging_claims(lambda asked: any(thing in asked for thing in things)))


@pytest.fixture(autouse=True)
def labelled_answers():
    """`talker` is always right, in words that only a judge can weigh. `mute` says nothing."""
    cases = [
        {
            "id": thing,
            "card": "next_step",
            "memo": f"um so the {thing} is broken again and I really should mend it, get it "
            "repaired or fixed before anything else happens",
            "must": [f"The speaker should repair the {thing}."],
            "reference": f"Repair the {thing}.",
        }
        for thing in THINGS
    ]
    write("cases.jsonl", cases)
    rows = [
        {"case": thing, "model": model, "answer": answer, "label": label, "rater_type": "model"}
        for thing in THINGS
        for model, answer, label in (("talker", f"Mend the {thing}.", "pass"), ("mute", "", "fail"))
    ]
    write("answers.jsonl", rows)
    return rows


def test_check_counts_errors_saves_its_kappa_and_tells_of_the_cache(labelled_answers):
    write("answers.jsonl", [*labelled_answers, labelled_answers[0] | {"disputed": "unclear"}])
    with likes("harp", "kayak", "lantern") as server:
        served("fussy", server)
        found = figures("judges", "check", "fussy", *LABELLED)
        again = invoke("judges", "check", "fussy", *LABELLED).stdout
        write("answers.jsonl", labelled_answers)
        table = invoke(
            "grade", "answers.jsonl", "--cases", "cases.jsonl", "--judge", "fussy"
        ).stdout
    assert (found["judge"], found["n"], found["accuracy"], found["kappa"]) == (
        "fussy",
        8,
        7 / 8,
        0.75,
    )
    assert (found["false_pass_rate"], found["false_fail_rate"]) == (0, 0.25)
    assert (found["calibration_error"], found["calibration_n"]) == (0.25, 4)
    assert (found["always_pass"]["kappa"], found["always_pass"]["false_pass_rate"]) == (0, 1)
    assert [mistake["case"] for mistake in found["mistakes"]] == ["saddle"]
    assert (found["cached_verdicts"], found["cost"], len(server.calls)) == (0, None, 4)
    for said in (
        "came from the cache",
        "made by a model",
        "1 disputed",
        "always pass",
        "rules alone",
    ):
        assert said in again
    assert "kappa 0.75 on 8" in table
    listed = {judge["name"]: judge for judge in figures("judges", "list")["judges"]}
    assert listed["fussy"]["agreement"]["kappa"] == 0.75


def test_a_sample_is_of_whole_cases_and_is_not_saved():
    found = figures("judges", "check", "none", *LABELLED, "--limit", 4)
    assert (found["n"], found["clusters"], found["saved"]) == (4, 2, False)
    assert found == figures("judges", "check", "none", *LABELLED, "--limit", 4)


@pytest.mark.parametrize("command", ["check", "compare", "probe"])
def test_a_judge_that_fails_to_reply_exits_3(command):
    fair = judging_claims()

    def respond(call):
        saddle = "Mend the saddle" in call.prompt or "Do not repair the saddle" in call.prompt
        return chat("", "length") if saddle else fair(call)

    flags = {
        "check": LABELLED,
        "compare": ("none", *LABELLED),
        "probe": (*LABELLED[2:], "--count", 60),
    }
    with ScriptedServer(respond) as server:
        served("flaky", server)
        found = figures("judges", command, "flaky", *flags[command], code=3)
    assert found["ungraded"] >= 1
    if command != "probe":
        assert (found["n"], found["ungraded"], found.get("saved", False)) == (7, 1, False)


def test_claims_measure_the_judge_alone():
    labels = dict(zip(THINGS, ("pass", "pass", "fail", ""), strict=True))
    write("claims.jsonl", [{"answer": "", "claim": c, "label": y} for c, y in labels.items()])
    with likes("harp") as server:
        served("fussy", server)
        found = figures("judges", "check", "fussy", "--claims", "claims.jsonl")
    assert (found["n"], found["false_fail_rate"], found["false_pass_rate"]) == (3, 0.5, 0)
    assert (found["labels"]["blank"], found["rules_alone"], found["saved"]) == (1, None, False)


def test_compare_finds_the_lenient_judge_and_the_disagreements():
    with likes(*THINGS) as kind, likes("harp") as harsh:
        served("kind", kind)
        served("harsh", harsh)
        found = figures("judges", "compare", "kind", "harsh", *LABELLED)
        three = invoke("judges", "compare", "kind", "harsh", "kind", *LABELLED).stdout
    # They agree on 5 of 8, and would on half by chance.
    assert (found["agreement"], found["cohen_kappa"]) == (5 / 8, 0.25)
    assert found["pairs"][0]["raters"] == ["kind", "harsh"]
    assert (found["where_asked"]["n"], found["by_dimension"]["task"]["cohen_kappa"]) == (4, 0.25)
    assert [judge["against_labels"]["kappa"] for judge in found["judges"]] == [1, 0.25]
    (leniency,) = found["leniency"]
    assert (leniency["more_lenient"], leniency["clear"]) == ("kind", False)
    assert leniency["p_value"] == pytest.approx(2 * 0.5**3)
    assert found["ranking_changes"] is False
    assert [one["case"] for one in found["disagreements"]] == list(THINGS[1:])
    assert all("Reason 1" in r["evidence"][0] for r in found["disagreements"][0]["rulings"])
    assert "kind (2)" in three
    assert "too close to call" in three


def test_compare_on_runs_sees_a_swap_of_ranks_and_changes_no_run():
    rows = [
        {"case": thing, "model": model, "answer": f"Mend the {thing}." if thing == own else ""}
        for model, own in (("harpist", "harp"), ("paddler", "kayak"))
        for thing in THINGS
    ]
    write("two.jsonl", rows)
    figures("grade", "two.jsonl", "--cases", "cases.jsonl", "--judge", "none")

    def saved():
        return {path: path.read_bytes() for path in Path("runs").glob("[!.]*/**/*.json*")}

    before = saved()
    with likes("harp") as one, likes("kayak") as other:
        served("one", one)
        served("other", other)
        compare = ("judges", "compare", "one", "other")
        on_runs = figures(*compare, "--run", "harpist", "--run", "paddler")
        on_file = figures(*compare, "--answers", "two.jsonl", "--cases", "cases.jsonl")
    assert (on_runs["ranking_changes"], on_runs["reversals"]) == (True, [["harpist", "paddler"]])
    assert on_runs["ranking"] == on_file["ranking"]
    assert saved() == before != {}


def test_probes_show_what_rules_add_to_a_judge_that_says_yes_to_everything():
    with likes("") as server:
        served("yes", server)
        found = figures("judges", "probe", "yes", "--cases", "cases.jsonl", "--count", 30)
    kinds = {row["kind"]: row for row in found["by_kind"]}
    for kind in ("blank", "echo"):
        assert (kinds[kind]["with_rules"]["rate"], kinds[kind]["without_rules"]["rate"]) == (0, 1)
    assert kinds["markdown"]["without_rules"]["rate"] == 0
    negation = kinds["negation"]["without_rules"]
    assert negation["moved"] == negation["n"] > 0
    listed = [one for one in found["fooled"] if one["grader"] == "without_rules"]
    assert len(listed) == found["total"]["without_rules"]["fooled"]


def test_probing_rules_alone_needs_no_model():
    found = figures("judges", "probe", "none")
    assert found["n"] >= 300
    assert found["total"]["without_rules"] is None
    assert "grader directed" in invoke("judges", "probe", "none", "--count", 20).stdout


def test_list_says_why_a_judge_is_unusable_and_contacts_nothing(monkeypatch):
    contacts = []

    def refuse(*address, **_):
        contacts.append(address)
        raise OSError

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.delenv("MEMOBENCH_JUDGE_API_KEY", raising=False)
    Path("judges").mkdir()
    Path("judges/broken.yaml").write_text("type: mlx")
    Path("judges/absent.yaml").write_text("type: mlx\nmodel: nobody/nothing")
    listed = {judge["name"]: judge for judge in figures("judges", "list")["judges"]}
    assert "OPENAI_API_KEY" in listed["openai"]["reason"]
    assert "needs `model`" in listed["broken"]["reason"]
    assert (listed["absent"]["usable"], listed["absent"]["downloads"]) == (True, True)
    assert "11434" in listed["ollama"]["server"]
    assert "unmeasured" in invoke("judges", "list").stdout
    assert contacts == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("check none --cases cases.jsonl", "--labels FILE"),
        ("check none --judge openai", "Name the judge once"),
        ("check none --claims answers.jsonl", "claim"),
        ("check none --claims answers.jsonl --labels mine", "--labels does not go with --claims"),
        ("check none --labels mine", "no usable labels"),
        ("compare none", "two judges or more"),
        ("compare none nnoe --labels answers.jsonl --cases cases.jsonl", "Unknown judge 'nnoe'"),
        ("compare none none --answers answers.jsonl", "answers.jsonl:1: unknown case 'harp'"),
    ],
)
def test_mistakes_get_one_line(arguments, message):
    result = invoke("judges", *arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.model
def test_the_real_judge_and_a_panel_of_it_tell_true_claims_from_false():
    rows = [
        {"answer": f"The {thing} is broken.", "claim": f"The {thing} is {state}.", "label": label}
        for thing in THINGS[:2]
        for state, label in (("damaged", "pass"), ("in perfect condition", "fail"))
    ]
    write("claims.jsonl", rows)
    Path("twins.yaml").write_text("type: panel\nmembers: [memo-base, memo-base]")
    alone = figures("judges", "check", "--claims", "claims.jsonl")
    panel = figures("judges", "check", "twins.yaml", "--claims", "claims.jsonl")
    assert (alone["judge"], alone["kappa"], alone["cost"]) == ("memo-base", 1, 0)
    assert (panel["kappa"], panel["cached_verdicts"]) == (1, 4)
