"""What users stored in format 1 must open, whole, in every release. Never remake the sample."""

import json
import shutil
from pathlib import Path

import pytest

import memobench
from memobench.judges.settings import load_judge
from memobench.service.requests import RunRequest
from memobench.store.folder import RunsFolder
from memobench.store.jobs import JobStore


@pytest.fixture(autouse=True)
def stored(own_folder, tmp_path):
    shutil.copytree(Path(__file__).with_name("format-1"), tmp_path, dirs_exist_ok=True)
    Path("saved").rename("runs")


def test_a_run_opens_with_its_answers_grades_and_evidence(cli):
    for folder in ("cards", "rubrics", "judges"):
        shutil.rmtree(folder)
    data = json.loads(cli("report", "--json").stdout)
    assert [(s["model"], s["passed"], s["graded"]) for s in data["summary"]] == [("phone", 1, 2)]
    first = data["results"][0]
    assert (first["case"], first["answer"]) == ("007", "Yes, pick it up from the post office.")
    assert any(c["source"] == "judge" and c["value"] and c["evidence"] for c in first["checks"])
    assert "descale the kettle" in cli("show", "phone").stdout
    assert "descale the kettle" in cli("report", "--format", "html").stdout


def test_a_run_can_be_graded_again_with_a_stored_rubric():
    results = memobench.grade("phone", judge="none", rubric="sample")
    assert [row["outcome"] for row in results.results] == ["pass", "fail"]
    assert len(memobench.load_run("phone").gradings()) == 2


def test_a_pack_still_matches_its_lock_and_takes_a_prompt_file(cli):
    pack = memobench.load_pack("errands")
    assert (pack.status, list(pack.by_id)) == ("frozen", ["007", "indoors"])
    first = cli("prompts", "--pack", "errands", "--prompt", "terse.yaml").stdout.splitlines()[0]
    system, user = json.loads(first)["messages"]
    assert system["content"] == "Be brief."
    assert user["content"].endswith("say where to. Use five words at most.")


def test_a_judge_file_opens():
    judge = load_judge("sample")
    assert (judge.type, judge.model, judge.measured.n) == ("mlx", "google/flan-t5-base", 10)


def test_a_job_opens_and_its_request_can_still_be_run():
    [job] = JobStore(RunsFolder()).all()
    assert (job.kind, job.state, job.complete) == ("run", "done", True)
    assert job.runs == ("baseline-echo-core-d8c8fea6", "baseline-rules-core-673d9d4e")
    request = RunRequest(**job.request)
    assert (request.model, request.judge, request.quick) == ("baseline:echo", "none", True)
