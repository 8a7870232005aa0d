import shutil
import socket
from pathlib import Path

import pytest

from tests.serving import graded, grading

TOKEN = "a-token-of-some-length"
JSON = {"content-type": "application/json"}


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"host": "localhost:8000", "origin": "http://localhost:8000"}, 200),
        ({"host": "[::1]:8000"}, 200),
        ({"host": "other.example"}, 403),
        ({"host": "localhost.other.example"}, 403),
        ({"origin": "http://other.example"}, 403),
        ({"host": "localhost:8000", "origin": "http://localhost:9000"}, 403),
        ({"origin": "null"}, 403),
        ({"sec-fetch-site": "cross-site"}, 403),
    ],
)
def test_only_this_machines_own_pages_can_drive_it(client, headers, status):
    assert client.post("/api/v1/grade", json=grading(), headers=headers).status_code == status
    assert Path("runs").exists() == (status == 200)


def test_a_link_from_another_site_opens_a_page_that_cannot_be_framed(client):
    response = client.get(
        "/docs", headers={"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"}
    )
    assert response.status_code == 200
    assert "frame-ancestors 'none'" in response.headers["content-security-policy"]


def test_a_token_guards_all_but_health(serve):
    client = serve(TOKEN)
    assert client.get("/healthz").json()["status"] == "ok"
    for path in ("/", "/api/v1/jobs", "/openapi.json", "/?token=wrong", "/?token=é"):
        assert client.get(path).status_code == 401
    assert client.get("/api/v1/jobs", headers={"authorization": "Bearer no"}).status_code == 401
    from_a_phone = {"authorization": f"Bearer {TOKEN}", "host": "studio.example:8000"}
    assert client.get("/api/v1/jobs", headers=from_a_phone).json() == []

    signed_in = client.get("/", params={"token": TOKEN})
    assert (signed_in.headers["location"], "HttpOnly" in signed_in.headers["set-cookie"]) == (
        "/",
        True,
    )
    assert client.get("/api/v1/jobs").status_code == 200
    foreign = {"origin": "http://other.example"}
    assert client.post("/api/v1/grade", json=grading(), headers=foreign).status_code == 403


def test_the_command_refuses_an_open_address_without_a_token_and_a_port_in_use(cli):
    assert "needs a token" in cli("serve", "--host", "0.0.0.0", code=2).stderr
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "another --port" in cli("serve", "--port", taken.getsockname()[1], code=2).stderr
    assert "Unknown judge" in cli("serve", "--judge", "nobody", code=2).stderr


def test_a_request_cannot_name_a_path_a_server_or_a_download(client, cli):
    cli("init")
    run = graded(client, grading())
    outside = Path("outside").resolve()
    shutil.copytree(f"runs/{run}", outside)
    for field, value in [
        ("model", "cards/core"),
        ("model", "litellm:openai/any"),
        ("model", "not-here/not-downloaded"),
        ("judge", "judges/none.yaml"),
        ("judge", "litellm:openai/any"),
        ("judge", "openai"),
        ("judge", "flan-t5-large"),
        ("rubric", "rubrics/default.yaml"),
        ("pack", "cards/core"),
        ("prompt", ["../judges/none.yaml"]),
        ("api_base", str(client.base_url)),
        ("adapter", str(outside)),
        ("runs_dir", str(outside)),
    ]:
        response = client.post("/api/v1/runs", json={"model": "baseline:echo", field: value})
        assert response.status_code in (404, 422)
        assert field in response.json()["detail"]
    assert client.get("/api/v1/jobs").json() == []
    for name in (str(outside), "../outside", "reference:../../outside", "\0"):
        assert client.get("/api/v1/labels", params={"run": name}).status_code == 404


def test_a_request_never_runs_a_python_model(serve, no_models):
    client = serve(allow_model=["python:json:dumps"])
    refusal = client.post("/api/v1/runs", json={"model": "python:json:dumps"})
    assert refusal.is_client_error
    assert "cannot name a python: model" in refusal.text


def test_the_owner_can_allow_more(serve, no_models):
    offer = serve(allow_model=["litellm:openai/mine"], allow_judge=["ollama"]).get(
        "/api/v1/catalogue"
    )
    assert offer.json()["models"][0] == "litellm:openai/mine"
    assert offer.json()["judges"] == ["none", "ollama"]


@pytest.mark.parametrize(
    ("content", "headers", "status"),
    [
        (b"{}", {"content-type": "text/plain"}, 415),
        (b'{"answers": [', JSON, 400),
        (b'{"answers": [{"case": "\\ud800", "answer": ""}]}', JSON, 400),
        (b'{"answers": NaN}', JSON, 400),
        (b"[" * 5000 + b"]" * 5000, JSON, 400),
        (b"\xff", JSON, 400),
    ],
    ids=["text", "unfinished", "surrogate", "nan", "nested", "bytes"],
)
def test_a_body_that_is_not_json_is_refused(client, content, headers, status):
    response = client.post("/api/v1/grade", content=content, headers=headers)
    assert (response.status_code, "JSON" in response.json()["detail"]) == (status, True)


def test_a_large_body_is_refused_even_if_it_states_no_length(client):
    response = client.post("/api/v1/grade", content=(b" " * 2**20 for _ in range(9)), headers=JSON)
    assert (response.status_code, "8 MB" in response.text) == (413, True)
