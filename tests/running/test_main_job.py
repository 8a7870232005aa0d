"""The main job on real models."""

import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import memobench

pytestmark = pytest.mark.model

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
RUN = ["run", "--model", MODEL]
SHORT = [*RUN, "--quick", "--card", "title", "--judge", "none", "--no-baseline", "--json"]
# Runs a command, then lists the modules that it imported.
SPY = """
import atexit, sys
from memobench.cli.app import main
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
main()
"""


def test_a_quick_run_grades_nine_cards_and_a_repeat_loads_nothing(cli):
    table = cli(*RUN, "--quick").stdout
    for card in memobench.load_pack("core").cards:
        [row] = [line.split() for line in table.splitlines() if line.startswith(f"{card.id} ")]
        assert len(row) == 3
        assert set(row[1:]) <= {"PASS", "FAIL"}
    assert "9 cases can't rank models" in table
    assert "Judge memo-base" in table

    command = [sys.executable, "-c", SPY, *RUN, "--quick", "--json"]
    again = subprocess.run(command, capture_output=True, text=True, check=True)
    assert not {"mlx", "mlx.core", "transformers", "litellm"} & set(again.stderr.split())
    data = json.loads(again.stdout)
    model, baseline = data["summary"]
    assert (model["model"], baseline["model"]) == (MODEL, "baseline:rules")
    assert model["graded"] == baseline["graded"] == 9
    assert model["over_baseline"] == pytest.approx((model["passed"] - baseline["passed"]) / 9)
    assert model["usage"]["tokens_per_second"] > 0
    assert model["usage"]["peak_memory"] > model["usage"]["model_bytes"] / 2
    assert any(check["source"] == "judge" for r in data["results"] for check in r["checks"])

    shown = cli("show", model["run"]).stdout
    missed = [r["case"] for r in data["results"][:9] if r["outcome"] == "fail"]
    assert missed
    assert all(f"FAIL {case} " in shown for case in missed)


@pytest.mark.parametrize(("stop", "code"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_a_stopped_run_keeps_its_answers_and_resumes(cli, stop, code):
    flags = ["--card", "memo_type", "--split", "dev", "--max-tokens", "4", "--batch-size", "1"]
    arguments = [*RUN, *flags, "--judge", "none", "--no-baseline", "--json"]
    process = subprocess.Popen([sys.executable, "-m", "memobench", *arguments])
    while not any(path.stat().st_size for path in Path("runs").glob("*/answers.jsonl")):
        assert process.poll() is None
        time.sleep(0.01)
    process.send_signal(stop)
    assert process.wait() == code
    saved = memobench.load_run("latest").answers()
    assert 0 < len(saved) < 10

    resumed = cli(*arguments)
    assert f"{len(saved)} of 10 answers are saved" in resumed.stderr
    assert json.loads(resumed.stdout)["summary"][0]["graded"] == 10
    answers = memobench.load_run("latest").answers()
    assert (len(answers), answers[: len(saved)]) == (10, saved)


def test_each_change_misses_the_cache_and_makes_a_run_of_its_own(cli):
    Path("pirate.txt").write_text("You are a pirate.")
    changes = [[], ["--max-tokens", "3"], ["--temperature", "0.7"], ["--prompt", "pirate.txt"]]
    rows = []
    for change in changes:
        result = cli(*SHORT, "--max-tokens", "2", *change)
        assert "Answering" in result.stderr
        rows += json.loads(result.stdout)["summary"]
    assert len({row["run"] for row in rows}) == len(changes)
    assert rows[-1]["model"] == f"{MODEL} + pirate"
    assert rows[0]["truncated"] == 1
    assert "Answering" not in cli(*SHORT, "--max-tokens", "2").stderr
    assert "Answering" in cli(*SHORT, "--max-tokens", "2", "--no-cache").stderr


def test_a_memo_too_long_for_the_model_is_named_and_not_cut(cli, jsonl):
    case = {"id": "saga", "card": "title", "memo": "1 2 3 " * 2000, "must": "It is about counting."}
    result = cli(*RUN, "--cases", jsonl("long.jsonl", [case]), "--judge", "none", code=2)
    assert "case saga: the prompt is" in result.stderr.splitlines()[-1]
