"""A user's own memos, through the HTTP API."""

import base64
import re
from pathlib import Path

import pytest

import memobench
from memobench.service import uploads
from tests.serving import CASES, finished, queued


def files(contents):
    encoded = {name: base64.b64encode(content).decode() for name, content in contents.items()}
    return {"files": [{"name": name, "content": content} for name, content in encoded.items()]}


def test_a_run_takes_cases_as_rows(client):
    job = finished(client, queued(client, model="baseline:echo", cases=CASES, baseline=False))
    assert list(memobench.load_run(job["runs"][0]).pack.by_id) == ["c0", "c1", "c2", "c3"]


@pytest.mark.parametrize("name", ["../../up.txt", "..\\..\\up.txt", "..", "a\0b.txt", "é" * 900])
def test_an_uploads_name_is_never_a_path(client, tmp_path, name):
    kept = client.post("/api/v1/uploads", json=files({name: b"oil the gate"})).json()
    [written] = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert written == Path(kept["path"]).resolve()
    assert written.parent == tmp_path / "runs/uploads" / kept["id"]


def test_the_preview_names_memos_that_are_not_in_english(client):
    text = "oil the gate before it rains\nich muss morgen früh den Tierarzt anrufen"
    kept = client.post("/api/v1/uploads", json={"text": text}).json()["id"]
    shown = client.get("/jobs", params={"cases": kept, "card": "title"}).text
    assert re.findall(r"Not English: (.*?)\. ", shown) == ["1 case (2)"]


def test_the_same_upload_is_kept_once(client):
    first, second = (client.post("/api/v1/uploads", json={"text": "a\nb"}).json() for _ in "12")
    assert client.get("/api/v1/uploads").json() == [first] == [second]


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("uploads", {"text": " \n"}, 422, "no memos"),
        ("uploads", {"text": "x" * (uploads.UPLOAD_BYTES + 1)}, 413, "5 MB"),
        ("uploads", files({"memo.m4a": b"\0"}), 422, "memo.m4a"),
        ("uploads", files({"a/m.txt": b"a", "b/M.txt": b"b"}), 422, "same name"),
        ("runs", {"model": "baseline:echo", "cases": "../cards"}, 404, "Unknown upload"),
        ("runs", {"model": "baseline:echo", "cases": [{"memo": "m", "card": "x"}]}, 422, "[0]"),
        ("runs", {"model": "baseline:echo", "cases": [{"memo": "m"}] * 10_001}, 413, "10000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_names_its_cause_and_keeps_nothing(client, path, body, status, cause):
    response = client.post(f"/api/v1/{path}", json=body)
    assert (response.status_code, cause in response.json()["detail"]) == (status, True)
    assert not Path("runs").exists()


@pytest.mark.parametrize(("path", "more"), [("/api/v1/runs", {}), ("/playground", {"memo": "m"})])
def test_no_request_names_a_python_model_even_if_it_is_allowed(serve, path, more):
    client = serve(allow_model=["python:json:dumps"])
    response = client.post(path, json={"model": "python:json:dumps"} | more)
    assert (response.status_code, "python:" in response.json()["detail"]) == (422, True)
    assert "python:" not in client.get("/jobs").text


def test_a_request_that_is_sent_again_with_its_key_makes_one_job(client):
    body, key = {"model": "baseline:echo", "quick": True}, {"Idempotency-Key": "k"}
    ids = {client.post("/api/v1/runs", json=body, headers=key).json()["id"] for _ in range(2)}
    assert ids == {job["id"] for job in client.get("/api/v1/jobs").json()}
    assert len(ids) == 1
