"""Answering and judging through a real `mlx_lm.server` on loopback, with SmolLM2-135M."""

import json
import os
import socket
import subprocess
import sys
import time

import pytest

from memobench.models.mlx.checkpoint import find_checkpoint
from memobench.progress import SILENT
from tests.scripted_fixtures import sealed  # noqa: F401
from tests.scripted_server import ScriptedServer

pytestmark = pytest.mark.model

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SERVED = "litellm:openai/default_model"
# The stock server. On a Linux CPU it gets our matrix products, as MLX's own would take minutes.
SERVER = """
from contextlib import nullcontext

import mlx.core as mx
from mlx_lm import server

from memobench.models.mlx.cpu.patches import fast_kernels
from memobench.models.mlx.machine import route


def in_float32(*args, load=server.load, **kwargs):
    model, *rest = load(*args, **kwargs)
    model.set_dtype(mx.float32)
    mx.eval(model.parameters())
    return model, *rest


server.load = in_float32
with fast_kernels() if route() == "cpu-float32" else nullcontext():
    server.main()
"""


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    pytest.importorskip("mlx.core")
    folder = find_checkpoint(SMALL, None, SILENT).folder
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    log = tmp_path_factory.mktemp("server") / "log"
    flags = ["--model", str(folder), "--host", "127.0.0.1", "--port", str(port)]
    with log.open("w") as output:
        server = subprocess.Popen(
            [sys.executable, "-c", SERVER, *flags],
            # Or else it would look for a wrong name on the Hub.
            env={**os.environ, "HF_HUB_OFFLINE": "1"},
            stdout=output,
            stderr=output,
        )
    ScriptedServer.ports.add(port)
    try:
        deadline = time.monotonic() + 300
        while "Starting httpd" not in log.read_text():
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        ScriptedServer.ports.discard(port)
        server.kill()
        server.wait()


@pytest.fixture
def cases(jsonl):
    case = {"id": "fern", "card": "next_step", "memo": "the fern in the hall is bone dry"}
    return jsonl("cases.jsonl", [{**case, "must": ["The fern is to be watered."]}])


def test_the_server_gives_the_answer_that_the_same_model_gives_locally(cli, url, cases):
    flags = ("--cases", cases, "--judge", "none", "--no-baseline", "--max-tokens", 8, "--json")
    served, local = (
        json.loads(cli("run", "--model", *model, *flags).stdout)
        for model in ([SERVED, "--api-base", url, "--timeout", 300], [SMALL])
    )
    assert served["results"][0]["answer"].strip() == local["results"][0]["answer"].strip() != ""
    assert len({found["summary"][0]["usage"]["prompt_tokens"] for found in (served, local)}) == 1


def test_a_judge_too_small_to_write_a_verdict_leaves_the_answer_ungraded(cli, url, cases, jsonl):
    answers = jsonl("answers.jsonl", [{"case": "fern", "model": "m", "answer": "Water the fern."}])
    judge = ("--judge", SERVED, "--judge-api-base", url, "--judge-max-tokens", 12, "--timeout", 300)
    result = cli("grade", answers, "--cases", cases, *judge, "--json", code=3)
    [row] = json.loads(result.stdout)["results"]
    assert (row["outcome"], row["score"]) == ("ungraded", None)
    assert "used all 12 tokens" in row["error"] and "(nothing)" not in row["error"]


def test_a_wrong_name_stops_the_run(cli, url, cases):
    flags = ("--model", "litellm:openai/misspelt", "--api-base", url, "--timeout", 300)
    result = cli("run", *flags, "--cases", cases, "--judge", "none", code=2)
    assert "Check the model's name" in result.stderr
