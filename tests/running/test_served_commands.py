"""`run` and `grade` with a served model and judge, against scripted servers."""

import json
import random
import shutil
import signal
import threading
from base64 import b64encode
from collections import Counter
from pathlib import Path
from zlib import crc32

import pytest
from typer.testing import CliRunner

from memobench.cli.app import app
from tests.scripted_fixtures import KEY, sealed  # noqa: F401
from tests.scripted_server import Response, ScriptedServer, chat, failure, judging

PLANTS = ("fern", "cactus", "basil", "orchid", "ivy", "mint", "palm", "rose", "fig", "tulip")
ROOMS = ("hall", "attic", "porch")
MEMOS = [(plant, room) for plant in PLANTS for room in ROOMS]
FICKLE = judging(lambda question: crc32(question.encode()) % 4 > 0)


@pytest.fixture
def cases(jsonl):
    rows = (
        {
            "id": f"{plant}-{room}",
            "card": "next_step",
            "memo": f"so um the {plant} in the {room} is bone dry, it could really do with a drink",
            "must": [f"The {plant} is to be watered."],
            "reference": f"Give the {plant} some water.",
        }
        for plant, room in MEMOS
    )
    return jsonl("cases.jsonl", rows)


@pytest.fixture
def grade(cases, jsonl):
    """Grades an answer to each case with the judge at a server."""
    rows = (
        {"case": f"{plant}-{room}", "model": "phone", "answer": f"Water the {plant}."}
        for plant, room in MEMOS
    )
    answers = jsonl("answers.jsonl", rows)

    def invoke(server):
        arguments = ("grade", str(answers), "--cases", str(cases), *judged_at(server), "--json")
        return CliRunner().invoke(app, arguments, catch_exceptions=False)

    return invoke


@pytest.fixture
def run(cli, cases):
    def invoke(url, *more, model="litellm:openai/tiny", code=0):
        flags = ("--model", model, "--api-base", url, "--cases", cases, "--no-baseline")
        return cli("run", *flags, *(more or ("--judge", "none")), code=code)

    return invoke


def watering(call):
    plant = next(plant for plant in PLANTS if f"the {plant} in" in call.prompt)
    return chat(f"Water the {plant}.")


def judged_at(server):
    return "--judge", "litellm:openai/judge", "--judge-api-base", server.url


def grades(result):
    rows = json.loads(result.stdout)["results"]
    return {row["case"]: (row["outcome"], row["score"], row["checks"]) for row in rows}


def summary(result):
    return json.loads(result.stdout)["summary"][0]


def error_line(result):
    [line] = [line for line in result.stderr.splitlines() if line.startswith("Error: ")]
    assert result.stderr.endswith(f"{line}\n") and not result.stdout
    assert result.exit_code == 2
    return line


def test_a_served_model_and_judge_are_each_called_once_for_a_case(run):
    with ScriptedServer(watering) as model, ScriptedServer(judging()) as judge:
        first = run(model.url, *judged_at(judge), "--json")
        again = run(model.url, *judged_at(judge), "--json")
    assert (summary(first)["graded"], summary(first)["usage"]["cost"]) == (30, None)
    assert grades(again) == grades(first)
    assert (len(model.calls), len(judge.calls)) == (30, 30)


@pytest.mark.parametrize(
    ("fault", "advice"),
    [(failure(401, "Incorrect API key"), "API_KEY"), (failure(404, "No such model"), "name")],
)
def test_a_wrong_key_or_name_stops_at_once(run, grade, fault, advice):
    with ScriptedServer(fault) as server:
        assert advice in error_line(run(server.url, code=2))
        assert advice in error_line(grade(server))
    assert len(server.calls) == 2


def test_a_judges_missing_key_is_reported_before_any_model_answers(run):
    with ScriptedServer(watering) as server:
        settings = {"type": "litellm", "model": "openai/judge", "api_base": server.url}
        Path("ours.yaml").write_text(json.dumps({**settings, "api_key_env": "OUR_API_KEY"}))
        result = run(server.url, "--judge", "ours.yaml", code=2)
    assert "OUR_API_KEY is not set" in error_line(result)
    assert not server.calls


@pytest.mark.parametrize(
    "faults",
    [
        # Retries cure these, unless one answer meets many in a row.
        [failure(429), failure(500), Response(None), Response({"choices": []})],
        # These leave answers ungraded, for the next run.
        [failure(400), failure(429, retry_after="3600"), chat("Fine."), chat("", "length")],
    ],
)
def test_a_judge_that_fails_three_calls_in_ten_gives_the_same_grades(grade, faults):
    chance, finished = random.Random(3), Counter()

    def flaky(call):
        if chance.random() < 0.3:
            return chance.choice(faults)
        finished[call.memo] += 1
        return FICKLE(call)

    with ScriptedServer(FICKLE) as server:
        clean = grade(server)
        shutil.rmtree("runs")
        server.steps, server.calls = [flaky], []
        for _ in range(8):
            result = grade(server)
            assert result.exit_code == (3 if summary(result)["ungraded"] else 0)
            if result.exit_code == 0:
                break
    assert grades(result) == grades(clean)
    assert len({score for _, score, _ in grades(clean).values()}) > 1
    assert list(finished.values()) == [1] * 30
    assert len(server.calls) > 36


def test_an_unreadable_verdict_is_counted_and_its_reply_is_kept(grade, cli):
    def babbling(call):
        return chat("GRID: C") if "fern in the hall" in call.memo else FICKLE(call)

    with ScriptedServer(babbling) as server:
        result = grade(server)
    assert (result.exit_code, summary(result)["graded"], summary(result)["ungraded"]) == (3, 29, 1)
    assert "GRID: C" in cli("show", "latest", "--json").stdout


def test_a_blank_answer_fails_and_a_cut_thought_is_ungraded_without_a_judge_call(run):
    thought = chat("<think>Water the fern, probably", "length")
    with ScriptedServer(thought, chat(None), chat(" \n")) as model, ScriptedServer(FICKLE) as judge:
        found = summary(run(model.url, *judged_at(judge), "--json", code=3))
    assert (found["passed"], found["graded"], found["ungraded"], judge.calls) == (0, 29, 1, [])


def test_ctrl_c_during_a_hang_loses_no_finished_call(run):
    def hang(call):
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        return chat("Late.", delay=60)

    flags = ("--judge", "none", "--concurrency", 1, "--json")
    # A shell starts background jobs with this signal ignored.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with ScriptedServer(*[watering] * 3, hang, watering) as server:
        try:
            run(server.url, *flags, code=130)
        finally:
            signal.signal(signal.SIGINT, before)
        assert summary(run(server.url, *flags))["graded"] == 30
    assert len(server.calls) == 31


def test_the_table_shows_an_unknown_cost_and_a_refused_setting_on_a_rerun_too(run):
    with ScriptedServer(failure(400, "temperature is not supported"), watering) as server:
        run(server.url)
        table = " ".join(run(server.url).stdout.split())
    assert "12,000 600 unknown" in table
    assert "`temperature` was refused" in table


def test_max_cost_stops_the_calls_and_a_second_run_pays_only_for_the_rest(run):
    # OpenAI lists gpt-4o-mini at $0.15 for a million prompt tokens.
    priced = {"model": "litellm:openai/gpt-4o-mini"}
    flags = ("--judge", "none", "--concurrency", 1, "--json")
    with ScriptedServer(chat("Water it.", tokens=(100_000, 0))) as server:
        stopped = run(server.url, *flags, "--max-cost", 0.05, **priced, code=3)
        assert (len(server.calls), summary(stopped)["ungraded"]) == (4, 26)
        assert "--max-cost" in stopped.stderr
        whole = run(server.url, *flags, **priced)
    assert (len(server.calls), summary(whole)["usage"]["cost"]) == (30, pytest.approx(30 * 0.015))


def test_max_cost_is_one_limit_for_the_model_and_the_judge(run):
    def charging(step):
        def respond(call):
            body = step(call).body
            return Response({**body, "usage": {**body["usage"], "cost": 1}})

        return respond

    with ScriptedServer(charging(watering)) as model, ScriptedServer(charging(FICKLE)) as judge:
        run(model.url, *judged_at(judge), "--concurrency", 1, "--max-cost", 35, code=3)
    assert (len(model.calls), len(judge.calls)) == (30, 5)


def test_no_key_is_saved_printed_or_sent_to_another_server(run, cli, monkeypatch):
    keys = {name: f"{KEY}-{name.lower()}" for name in ("OPENAI", "MEMOBENCH", "MEMOBENCH_JUDGE")}
    for name, key in keys.items():
        monkeypatch.setenv(f"{name}_API_KEY", key)
    password = f"{KEY}-password"

    def echo(status):
        return lambda call: failure(status, f"Bad request from {call.headers}")

    def tells(call):
        return chat(f"Water it, {call.headers['authorization']}.")

    with (
        ScriptedServer(tells, echo(400), watering) as model,
        ScriptedServer(FICKLE, echo(400), tells, tells, echo(401)) as judge,
        ScriptedServer(tells, echo(400), watering) as behind_login,
    ):
        results = [
            run(model.url, *judged_at(judge), "--concurrency", 1, code=2),
            run(behind_login.url.replace("//", f"//me:{password}@"), code=3),
            cli("show", "latest"),
            cli("report", "--json"),
        ]
    assert {c.headers["authorization"] for c in model.calls} == {f"Bearer {keys['MEMOBENCH']}"}
    assert {c.headers["authorization"][7:] for c in judge.calls} == {keys["MEMOBENCH_JUDGE"]}
    assert keys["OPENAI"] not in repr([model.calls, judge.calls, behind_login.calls])
    saved = b"".join(path.read_bytes() for path in Path("runs").rglob("*") if path.is_file())
    seen = saved + "".join(result.output for result in results).encode()
    assert b"[key]" in saved
    assert KEY.encode() not in seen and b64encode(f"me:{password}".encode()) not in seen
