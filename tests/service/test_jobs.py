"""The queue and the worker, with a judge that can be held in the middle of its work."""

import signal
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

import pytest

import memobench
from memobench.judges import trained
from memobench.service import jobs, worker
from memobench.store.folder import RunsFolder
from memobench.store.jobs import Job, JobStore
from tests import planted_labels as planted
from tests.serving import HeldJudge, finished, graded, grading, queued, until

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
QUICK = {"model": "baseline:echo", "quick": True, "baseline": False, "judge": "none"}


@pytest.fixture
def held(monkeypatch, serve, no_models):
    judge = HeldJudge()
    monkeypatch.setattr(trained, "TrainedJudge", lambda *_: judge)
    Path("ours.yaml").write_text(planted.RUBRIC)
    judge.serve = lambda: serve(judge=planted.JUDGE, rubric="ours.yaml")
    yield judge
    judge.go.set()


def mending(rows=slice(None, None, 2), **fields):
    return {"answers": planted.answers()[rows], "cases": planted.cases()} | fields


def hold_a_job(held, client):
    run = graded(client, mending(judge="none"))
    job = queued(client, "/api/v1/gradings", runs=[run])
    assert held.holding.wait(60)
    return run, job


def test_the_judge_stays_warm_on_one_thread_and_makes_room_for_a_run(held):
    held.go.set()
    client = held.serve()
    with ThreadPoolExecutor(6) as clients:
        list(clients.map(lambda n: graded(client, mending(slice(n, n + 1))), range(6)))
    assert (held.loads, held.loaded, len(held.threads)) == (1, True, 1)
    assert finished(client, queued(client, **QUICK))["state"] == "done"
    assert not held.loaded


def test_pages_and_rules_answer_while_a_job_runs_and_it_can_be_cancelled(held):
    client = held.serve()
    run, running = hold_a_job(held, client)
    waiting, last = queued(client, **QUICK), queued(client, **QUICK | {"card": "title"})
    assert f"Grading with {planted.JUDGE}" in client.get("/jobs").text
    assert client.get(f"/runs/{run}").status_code == 200
    graded(client, grading(judge="none"))

    assert client.post(f"/api/v1/jobs/{waiting}/cancel").json()["state"] == "cancelled"
    assert client.post(f"/api/v1/jobs/{running}/cancel").json()["state"] == "running"
    held.go.set()
    assert finished(client, running)["state"] == "cancelled"
    assert 0 < len(memobench.load_run(run).grades()) < 30
    assert finished(client, last)["total"] == 1
    assert client.post(f"/api/v1/jobs/{last}/cancel").json()["state"] == "done"


def test_full_queues_give_429(held, monkeypatch):
    monkeypatch.setattr(jobs, "MOST_OPEN", 2)
    monkeypatch.setattr(worker, "MOST_WAITING", 2)
    client = held.serve()
    hold_a_job(held, client)
    queued(client, **QUICK)
    refused = client.post("/api/v1/runs", json=QUICK)
    assert (refused.status_code, "retry-after" in refused.headers) == (429, True)
    with ThreadPoolExecutor(3) as clients:
        sent = [clients.submit(client.post, "/api/v1/grade", json=mending()) for _ in range(3)]
        assert next(as_completed(sent)).result().status_code == 429
        held.go.set()
    assert sorted(one.result().status_code for one in sent) == [200, 200, 429]


def test_a_request_has_a_deadline_and_healthz_answers_meanwhile(held, serve):
    client = serve(judge=planted.JUDGE, rubric="ours.yaml", deadline=3)
    with ThreadPoolExecutor(2) as clients:
        sent = [clients.submit(client.post, "/api/v1/grade", json=mending()) for _ in range(2)]
        assert held.holding.wait(60)
        assert client.get("/healthz").json()["status"] == "ok"
    assert [one.result().status_code for one in sent] == [504, 504]
    assert "--deadline" in sent[0].result().json()["detail"]
    held.go.set()
    client.stop()
    # The first stopped at its next step, and the second never began.
    assert 0 < len({question.passage for question in held.asked}) < 30


def test_a_second_server_leaves_a_running_job_alone_and_can_cancel_it(held):
    first = held.serve()
    _, job = hold_a_job(held, first)
    second = held.serve()
    assert finished(second, queued(second, **QUICK))["state"] == "done"
    assert len(held.threads) == 1
    second.post(f"/api/v1/jobs/{job}/cancel")
    held.go.set()
    assert finished(second, job)["state"] == "cancelled"


def test_a_job_that_was_stopped_with_the_server_goes_on_at_the_next_start(held, monkeypatch):
    close = jobs.JobQueue.close
    monkeypatch.setattr(jobs.JobQueue, "close", lambda queue: (close(queue), held.go.set()))
    first = held.serve()
    run, job = hold_a_job(held, first)
    first.stop()
    assert JobStore(RunsFolder()).find(job).state == "queued"
    assert finished(held.serve(), job)["complete"]
    assert len(memobench.load_run(run).grades()) == 30


def test_bad_jobs_do_not_stop_the_queue(serve, no_models):
    store = JobStore(RunsFolder())
    deadly = Job(kind="run", title="", request=QUICK, state="running", starts=3)
    forbidden = Job(kind="run", title="", request=QUICK | {"model": "no/longer"})
    good = Job(kind="run", title="", request=QUICK, state="running", starts=2)
    for job in (deadly, forbidden, good):
        store.save(job)
    Path("runs/.jobs", "0" * 20 + "-000000.json").write_text("{")
    client = serve()
    assert finished(client, good.id)["state"] == "done"
    assert "died 3 times" in finished(client, deadly.id)["error"]
    assert "--allow-model" in finished(client, forbidden.id)["error"]
    assert "damaged" in client.get("/jobs").text


@pytest.mark.model
def test_kill_9_during_a_real_run_loses_nothing_and_the_real_judge_then_grades(command):
    process, client = command("--allow-model", MODEL)
    small = {"card": "memo_type", "split": "dev", "max_tokens": 4, "batch_size": 1, "judge": "none"}
    job, behind = queued(client, model=MODEL, baseline=False, **small), queued(client, **QUICK)
    until(lambda: any(path.stat().st_size for path in Path("runs").glob("*/answers.jsonl")))
    process.kill()
    process.wait()
    saved = memobench.load_run("latest").answers()
    assert 0 < len(saved) < 10

    process, client = command("--allow-model", MODEL)
    done = finished(client, job)
    assert any(f"{len(saved)} of 10 answers are saved" in note for note in done["notes"])
    answers = memobench.load_run(done["runs"][0]).answers()
    assert (done["complete"], len(answers), answers[: len(saved)]) == (True, 10, saved)
    assert finished(client, behind)["state"] == "done"

    case = {"id": "a", "card": "next_step", "memo": "the gate has come apart again"}
    for answer, outcome in (("Repair the gate.", "pass"), ("Sell the gate.", "fail")):
        body = {"answers": [{"case": "a", "answer": answer}]}
        body["cases"] = [case | {"must": "The gate should be fixed."}]
        [result] = client.post("/api/v1/grade", json=body).json()["results"]
        assert result["outcome"] == outcome
        assert any(check["source"] == "judge" for check in result["checks"])
    process.send_signal(signal.SIGINT)
    assert process.wait() == 130
    assert "Traceback" not in process.stderr.read()
