"""`run --cluster` on a real scheduler and two worker processes, all on loopback."""

import json
import subprocess
import sys
import time
from pathlib import Path

import pytest

import memobench
from memobench.progress import Progress

distributed = pytest.importorskip("distributed")
pytestmark = pytest.mark.model

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
WORK = {"card": "next_step", "split": "dev", "max_tokens": 12}


class Cluster:
    def __init__(self, folder):
        self.processes = []
        record = folder / "scheduler.json"
        self.start(folder / "s", "scheduler", "--port", "0", "--scheduler-file", record)
        while not (record.exists() and record.read_text().endswith("}")):
            assert self.processes[0].poll() is None
            time.sleep(0.1)
        self.address = json.loads(record.read_text())["address"]
        flags = ["--no-nanny", "--nthreads", "1", "--memory-limit", "0"]
        self.workers = [self.start(folder / name, "worker", self.address, *flags) for name in "ab"]
        with distributed.Client(self.address) as client:
            client.wait_for_workers(2, timeout=120)

    def start(self, home, *arguments):
        """Each process has a working folder of its own, so no relative path reaches it."""
        home.mkdir()
        local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command = [sys.executable, "-m", "dask", *map(str, arguments), *local]
        self.processes.append(subprocess.Popen(command, cwd=home, stderr=subprocess.DEVNULL))
        return self.processes[-1]


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    started = Cluster(tmp_path_factory.mktemp("cluster"))
    yield started
    for process in started.processes:
        process.kill()
        process.wait()


def outcomes(results):
    return [
        (r["run"], r["grading"], r["case"], r["answer"], r["outcome"], r["score"])
        for r in results.results
    ]


def save_adapter(path, seed):
    import numpy as np
    from safetensors.numpy import save_file

    draw, layer = np.random.default_rng(seed), "model.layers.29.self_attn.o_proj"
    shapes = {f"{layer}.lora_a": (576, 2), f"{layer}.lora_b": (2, 576)}
    path.parent.mkdir(exist_ok=True)
    save_file({name: draw.normal(size=s).astype("float32") for name, s in shapes.items()}, path)
    lora = {"rank": 2, "scale": 1.0, "dropout": 0.0, "keys": ["self_attn.o_proj"]}
    config = {"fine_tune_type": "lora", "num_layers": 1, "lora_parameters": lora}
    path.with_name("adapter_config.json").write_text(json.dumps(config))


def test_checkpoints_reach_the_workers_and_are_plotted(cluster, cli):
    for step in (200, 100):
        save_adapter(Path(f"tuned/{step:07}_adapters.safetensors"), step)
    sweep = ["run", "--model", MODEL, "--checkpoints", "tuned", "--quick", "--card", "title"]
    sweep += ["--max-tokens", "6", "--judge", "none", "--no-baseline", "--json"]
    local = json.loads(cli(*sweep, "--runs-dir", "local").stdout)
    spread = json.loads(cli(*sweep, "--cluster", cluster.address, "--plot", "sweep.svg").stdout)
    assert [row["checkpoint"] for row in spread["summary"]] == [100, 200]
    assert spread["results"] == local["results"]
    assert len({row["answer"] for row in spread["results"]}) == 2
    assert Path("local/checkpoints.png").read_bytes().startswith(b"\x89PNG")
    assert "<svg" in Path("sweep.svg").read_text()


def test_the_results_are_those_of_a_local_run_though_a_worker_is_killed(cluster):
    class Killer(Progress):
        def advance(self, steps=1):
            cluster.workers[0].kill()

    local = memobench.run(MODEL, runs_dir="local", **WORK)
    spread = memobench.run(MODEL, cluster=cluster.address, progress=Killer(), **WORK)
    assert cluster.workers[0].wait() == -9
    assert spread.complete
    assert outcomes(spread) == outcomes(local)
    assert spread.summary[0].usage.tokens_per_second > 0
    assert spread.summary[0].judge_usage.prompt_tokens > 0


def test_a_workers_error_reaches_the_user_as_one_line(cluster, cli):
    arguments = ["run", "--model", "./gone", "--judge", "none", "--cluster", cluster.address]
    assert "Unknown model './gone'" in cli(*arguments, code=2).stderr
