import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import memobench
from tests.serving import CASES, finished, graded, grading, queued


def test_grade_returns_the_json_of_the_command(client, cli, jsonl):
    body = grading()
    served = client.post("/api/v1/grade", json=body).json()
    assert [row["outcome"] for row in served["results"]] == ["pass", "pass", "fail", "pass"]

    files = [jsonl("a.jsonl", body["answers"]), "--cases", jsonl("c.jsonl", CASES)]
    printed = cli("grade", *files, "--judge", "none", "--json", "--runs-dir", "elsewhere").stdout
    assert served == json.loads(printed)
    run = served["summary"][0]["run"]
    assert client.get(f"/api/v1/runs/{run}/results").json() == served


def test_a_phone_fetches_prompts_and_has_some_answers_graded(client, cli):
    prompts = client.get("/api/v1/packs/core/prompts?quick=true").json()
    assert prompts == [json.loads(line) for line in cli("prompts", "--quick").stdout.splitlines()]
    answers = [{"case": prompts[0]["case"], "answer": "", "seconds": 0.2}]
    [summary] = client.post("/api/v1/grade", json={"answers": answers}).json()["summary"]
    assert (summary["passed"], summary["graded"], summary["ungraded"]) == (0, 1, 0)
    core = next(pack for pack in client.get("/api/v1/packs").json() if pack["name"] == "core")
    assert list(core["cards"]) == [prompt["card"] for prompt in prompts]


def test_a_training_loop_can_leave_no_run_behind(client):
    graded(client, grading(save=False))
    assert not list(Path("runs").glob("*/manifest.json"))


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ({"answers": []}, 422, "answers: List should have at least 1"),
        ({"answers": [{"case": "c0"}]}, 422, "answers[0].answer: Field required"),
        ({"answer": []}, 422, "answer: unknown field"),
        (grading(cases=None), 422, "answers[0]: answers to unknown cases"),
        (grading(cases=[{"id": "c0", "card": "titel", "memo": "m"}]), 422, "'title'"),
        ({"answers": grading()["answers"] * 2, "cases": CASES}, 422, "answers[4]: a duplicate"),
        (grading(pack="cor"), 404, "Did you mean 'core'"),
        (grading(answers=["x" * 100_001]), 413, "answers[0].answer"),
        (grading(answers=[""] * 10_001), 413, "at most 10000"),
    ],
)
def test_bad_input_names_its_cause(client, body, status, cause):
    response = client.post("/api/v1/grade", json=body)
    assert (response.status_code, cause in response.json()["detail"]) == (status, True)


def test_a_queued_run_is_the_run_of_the_command(client, cli):
    job = finished(client, queued(client, model="baseline:echo", quick=True))
    assert (job["state"], job["complete"], job["done"], job["total"]) == ("done", True, 18, 18)
    again = cli("run", "--model", "baseline:echo", "--quick", "--judge", "none", "--json")
    assert job["runs"] == [row["run"] for row in json.loads(again.stdout)["summary"]]
    assert "Answering" not in again.stderr

    echo, rules = job["runs"]
    found = client.get("/api/v1/compare", params={"baseline": rules, "candidate": echo}).json()
    assert found == memobench.compare(rules, echo).to_dict()


def test_labels_are_those_of_the_command(client, cli):
    run = graded(client, grading())
    said = {"run": run, "case": "c2", "rater": "ada"}
    first = client.post("/api/v1/labels", json=said | {"label": "fail"}).json()
    second = client.post("/api/v1/labels", json=said | {"label": "pass"}).json()
    assert client.post("/api/v1/labels", json=said | {"label": "pass"}).json() == second
    assert client.get("/api/v1/labels", params={"run": run}).json() == [second]
    assert client.delete(f"/api/v1/labels/{second['id']}").status_code == 200
    assert client.delete(f"/api/v1/labels/{second['id']}").status_code == 404
    assert client.get("/api/v1/labels").json() == [first]
    standing = json.loads(cli("label", run, "--rater", "ada", "--json").stdout)
    assert (standing["labelled"], standing["agreement"]["accuracy"]) == (1, 1)


def test_a_published_run_is_told_from_the_users_own_of_the_same_id(client, serve):
    run = graded(client, grading())
    shutil.copytree(f"runs/{run}", f"runs/reference/{run}")
    again = serve()
    assert [row["run"] for row in again.get("/api/v1/runs").json()] == [run, f"reference:{run}"]
    job = finished(again, queued(again, "/api/v1/gradings", runs=[f"reference:{run}"]))
    assert job["runs"] == [f"{run}-copy"]


def test_twenty_clients_at_once_lose_no_label_or_grade(client):
    def work(number):
        shared = graded(client, grading("shared"))
        own = graded(client, grading(f"phone-{number}", ["task"] * (1 + number % 4)))
        for case in CASES:
            label = {"run": shared, "case": case["id"], "label": "pass", "rater": f"r{number}"}
            assert client.post("/api/v1/labels", json=label).status_code == 201
        assert client.get(f"/runs/{shared}").status_code == 200
        return shared, own

    with ThreadPoolExecutor(20) as clients:
        shared, own = zip(*clients.map(work, range(20)), strict=True)
    [run] = set(shared)
    assert sorted(grade.case for grade in memobench.load_run(run).grades()) == [
        c["id"] for c in CASES
    ]
    assert [len(memobench.load_run(name).grades()) for name in own] == [1, 2, 3, 4] * 5
    labels = client.get("/api/v1/labels").json()
    assert len({(label["rater"], label["case"]) for label in labels}) == len(labels) == 80


def test_the_media_type_may_be_in_any_letter_case_and_half_an_emoji_is_bad_input(client):
    case = {"id": "c", "card": "title", "memo": "the bike", "must": "It is a bike."}
    answers = [{"case": "c", "model_name": "m", "answer": "", "error": "timeout"}]
    url, headers = "/api/v1/grade", {"Content-Type": "Application/JSON"}
    graded = client.post(url, json={"cases": [case], "answers": answers}, headers=headers)
    assert [(s["model"], s["ungraded"]) for s in graded.json()["summary"]] == [("m", 1)]
    cut = case | {"must": '["It is a bike \\ud83d."]'}
    assert client.post(url, json={"cases": [cut], "answers": answers}).status_code == 422
