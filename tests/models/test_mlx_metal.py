"""The route of Apple silicon, forced here on tiny models, with MLX's compilation on."""

import json
import os
import platform
import shutil
import subprocess
import sys
import tomllib
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

from memobench.models.mlx import machine
from memobench.models.mlx.checkpoint import find_checkpoint
from memobench.progress import SILENT
from memobench.store.environment import environment
from tests.models.mlx_tiny import Plain, mx, random_model, replies, request

ROOT = Path(__file__).parents[2]


@pytest.fixture
def metal(monkeypatch):
    if sys.platform == "linux" and not shutil.which("g++"):
        pytest.skip("compiling for a Linux CPU needs g++")
    monkeypatch.setattr(machine, "route", lambda: "metal")
    monkeypatch.delenv("MLX_DISABLE_COMPILE", raising=False)
    mx.enable_compile()
    # On a Mac, spare buffers may fill most of the memory.
    before = mx.set_cache_limit(2**34)
    mx.clear_cache()
    yield
    assert mx.set_cache_limit(before) == 2**34
    mx.disable_compile()


def network_of(folder):
    from memobench.models.mlx.network import load_network

    return load_network(find_checkpoint(str(folder), None, SILENT), None, SILENT)


def test_compiled_batches_match_the_plain_pass(tmp_path, metal):
    plain = Plain(random_model(tmp_path))
    asked = [request(memo, 5, system="Be brief. " * 8) for memo in ("oil", "new stamps", "a vet")]
    assert [reply.answer for reply in replies(tmp_path, asked)] == list(map(plain.answer, asked))


@pytest.mark.parametrize("longest", [10, 700])
def test_a_padded_batch_stays_within_its_budget(tmp_path, metal, monkeypatch, longest):
    from memobench.models.mlx.generation import Job, generate

    network = network_of(random_model(tmp_path))
    network = replace(network, cache_bytes=3000 * network.engine.token_bytes)
    jobs = [Job([9] * longest, 8), *(Job([10 + n] * 10, 2 + n % 5) for n in range(40))]
    held = [
        sum(layer.nbytes for layer in network.engine._batch)
        for _ in generate(network, jobs, frozenset())
    ]
    assert network.cache_bytes / 2 < max(held) <= network.cache_bytes


def random_deberta(folder, width=16):
    from memobench.models.mlx.deberta import Deberta

    layer = "deberta.encoder.layer.0"
    linear = [f"{layer}.attention.self.{name}_proj" for name in ("query", "key", "value")]
    linear += [f"{layer}.{name}.dense" for name in ("attention.output", "intermediate", "output")]
    normed = ["deberta.embeddings", "deberta.encoder", f"{layer}.attention.output"]
    shapes = dict.fromkeys([*linear, "pooler.dense", "heads"], (width, width))
    shapes |= {f"{name}.LayerNorm": (width,) for name in (*normed, f"{layer}.output")}
    shapes["deberta.embeddings.word_embeddings"] = (50, width)
    shapes["deberta.encoder.rel_embeddings"] = (64, width)
    mx.random.seed(0)
    weights = {f"{name}.weight": mx.random.normal(shape) / 4 for name, shape in shapes.items()}
    weights |= {f"{name}.bias": mx.random.normal((width,)) / 4 for name in shapes}
    mx.save_safetensors(path := folder / "model.safetensors", weights)
    config = {"hidden_size": width, "num_attention_heads": 2, "num_hidden_layers": 1}
    config |= {"position_buckets": 32, "max_position_embeddings": 512, "layer_norm_eps": 1e-7}
    return Deberta(SimpleNamespace(name="tiny", folder=folder, config=config), path)


def test_a_judges_batches_of_ever_new_shapes_do_not_pile_up(tmp_path, metal, monkeypatch):
    monkeypatch.setattr(machine, "SPARE_BYTES", 2**20)
    network = random_deberta(tmp_path)
    for length in range(100, 300, 10):
        network.logits([[7] * length, [9] * 50])
    # The last batch's states are freed after its pass.
    assert mx.get_cache_memory() <= 2**21


def test_the_default_judges_network_reads_alike_on_both_routes(tmp_path, metal, monkeypatch):
    prompts = [list(range(40)), [3, 1, 4]]
    compiled = random_deberta(tmp_path).logits(prompts)
    monkeypatch.setattr(machine, "route", lambda: "cpu-float32")
    assert compiled == pytest.approx(random_deberta(tmp_path).logits(prompts), abs=1e-4)
    assert compiled[0] != pytest.approx(compiled[1], abs=1e-2)


def test_a_models_steps_leave_few_spare_buffers(tmp_path, metal, monkeypatch):
    monkeypatch.setattr(machine, "SPARE_BYTES", 2**16)
    replies(random_model(tmp_path), [request("oil" * n, 2 + n) for n in range(12)])
    # The last batch's own cache is freed after its last step.
    assert mx.get_cache_memory() <= 2**20


def test_float32_is_not_rounded_unless_the_user_asks(tmp_path, metal, monkeypatch):
    monkeypatch.setenv("MLX_ENABLE_TF32", "1")
    network_of(random_model(tmp_path))
    assert os.environ.pop("MLX_ENABLE_TF32") == "1"
    network_of(tmp_path)
    assert os.environ["MLX_ENABLE_TF32"] == "0"


def test_a_worker_thread_that_ran_a_model_ends_cleanly(tmp_path, metal):
    script = """
import json, sys, threading
from memobench.service.worker import Worker
from tests.models.mlx_tiny import machine, mx, replies, request
machine.route, clear, said, ran_on = lambda: "metal", mx.clear_streams, [], []
mx.clear_streams = lambda: (clear(), said.append(threading.get_ident() in ran_on))
worker = Worker("test")
worker.later(lambda: ran_on.append(threading.get_ident()))
for _ in range(2):
    worker.later(lambda: said.append(replies(sys.argv[1], [request("oil", 2)])[0].error))
worker.close(60)
print(json.dumps(said))
"""
    command = [sys.executable, "-c", script, random_model(tmp_path, "qwen3_5")]
    assert json.loads(subprocess.check_output(command, cwd=ROOT)) == [None, None, True]


def test_a_macs_chip_is_recorded_by_name(monkeypatch):
    def sysctl(command, text):
        return {"machdep.cpu.brand_string": "Apple M2 Pro\n"}[command[-1]]

    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    monkeypatch.setattr(subprocess, "check_output", sysctl)
    assert environment()["processor"] == "Apple M2 Pro"


@pytest.mark.parametrize(
    ("system", "chip", "wanted"),
    [
        ("darwin", "arm64", True),
        ("darwin", "x86_64", False),
        ("linux", "x86_64", True),
        ("win32", "AMD64", False),
    ],
)
def test_mlx_is_installed_only_where_it_has_wheels(system, chip, wanted):
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    mlx = [each for each in map(Requirement, listed) if each.name.startswith("mlx")]
    there = {"sys_platform": system, "platform_machine": chip}
    assert any(each.marker.evaluate(there) for each in mlx) == wanted
