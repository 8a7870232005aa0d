"""Speed may not change results: batches and shared prefixes against mlx-lm's plain forward pass."""

import json
import math
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from memobench.models.base import ModelSpec
from memobench.models.mlx.checkpoint import find_checkpoint
from memobench.models.mlx.model import MlxModel
from memobench.progress import SILENT
from tests.models.mlx_tiny import (
    ARCHITECTURES,
    Plain,
    mx,
    random_model,
    replies,
    request,
    take_route,
)

SYSTEM = "Be brief, and keep to the memo as spoken."
LABELS = ("yes", "no", "now", "not")
# Shared openings at two depths, a repeated prompt, and lengths and caps that differ.
REQUESTS = [
    request("ring the vet about the cat's paw on Monday", 5, system=SYSTEM, score_choices=LABELS),
    request("ring the vet about the cat's paw on Friday at four", 2, system=SYSTEM),
    request("oil", 7, system=SYSTEM),
    request("ring the vet about the cat's paw on Monday", 3, system=SYSTEM),
    request("stamps", 4, score_choices=LABELS),
]
ROUTES = pytest.mark.parametrize("route", ["cpu", "plain"])


@ROUTES
@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_a_refilled_batch_with_shared_prefixes_matches_the_plain_pass(
    tmp_path, monkeypatch, architecture, route
):
    take_route(monkeypatch, route)
    plain = Plain(random_model(tmp_path, architecture))
    found = replies(tmp_path, REQUESTS, batch_size=3)
    assert [reply.answer for reply in found] == [plain.answer(asked) for asked in REQUESTS]
    for n in (0, -1):
        messages = REQUESTS[n].messages
        expected = {label: plain.logprob(messages, f"{label}<end_of_turn>") for label in LABELS}
        assert found[n].choice_logprobs == pytest.approx(expected, abs=2e-3)


@ROUTES
@pytest.mark.parametrize("architecture", ["llama", "gemma3_text"])
def test_a_prompt_longer_than_one_pass_is_read_whole(tmp_path, monkeypatch, architecture, route):
    take_route(monkeypatch, route)
    plain = Plain(random_model(tmp_path, architecture))
    asked = request(" ".join(map(str, range(170))), 1, score_choices=("yes",))
    reply, _ = replies(tmp_path, [asked, request("short")])
    assert reply.prompt_tokens == len(plain.prompt(asked.messages)) > 512
    expected = plain.logprob(asked.messages, "yes<end_of_turn>")
    assert reply.choice_logprobs["yes"] == pytest.approx(expected, abs=2e-3)


@pytest.mark.parametrize("architecture", ["llama", "qwen3", "smollm3", "granite", "olmo2"])
def test_llama_shaped_models_take_the_packed_engine(tmp_path, monkeypatch, architecture):
    from memobench.models.mlx.network import load_network

    take_route(monkeypatch, "cpu")
    checkpoint = find_checkpoint(str(random_model(tmp_path, architecture)), None, SILENT)
    assert load_network(checkpoint, None, SILENT).engine.shares_prefixes


@ROUTES
@pytest.mark.parametrize(
    ("mode", "bits", "group"),
    [("affine", 4, 32), ("mxfp4", 4, 32), ("nvfp4", 4, 16), ("mxfp8", 8, 32)],
)
def test_quantised_weights_give_what_mlx_lm_gives(tmp_path, monkeypatch, route, mode, bits, group):
    from mlx_lm.convert import convert

    take_route(monkeypatch, route)
    source, packed = random_model(tmp_path / "whole", hidden_size=64), tmp_path / "4bit"
    convert(str(source), str(packed), quantize=True, q_bits=bits, q_group_size=group, q_mode=mode)
    plain = Plain(packed)
    [reply] = replies(packed, REQUESTS[:1])
    assert reply.answer == plain.answer(REQUESTS[0])
    expected = plain.logprob(REQUESTS[0].messages, "no<end_of_turn>")
    assert reply.choice_logprobs["no"] == pytest.approx(expected, abs=2e-3)


def test_the_plain_route_keeps_16_bit_weights(tmp_path, monkeypatch):
    import mlx_lm

    take_route(monkeypatch, "plain")
    path = str(random_model(tmp_path) / "model.safetensors")
    halved = {name: weight.astype(mx.bfloat16) for name, weight in mx.load(path).items()}
    mx.eval(halved)
    mx.save_safetensors(path, halved)
    network, tokenizer = mlx_lm.load(str(tmp_path))
    asked = request("oil", 12)
    prompt = tokenizer.apply_chat_template(asked.messages, add_generation_prompt=True)
    steps = mlx_lm.stream_generate(network, tokenizer, prompt, max_tokens=12)
    assert replies(tmp_path, [asked])[0].answer == tokenizer.decode([s.token for s in steps])


def test_a_sampled_answer_depends_on_its_seed_and_not_on_its_batch(tmp_path):
    random_model(tmp_path)
    asked = [request(memo, 8, seed) for memo in ("oil", "new stamps") for seed in (1, 2, 3)]

    def answers(requests, **spec):
        return [reply.answer for reply in replies(tmp_path, requests, temperature=1.0, **spec)]

    together = answers(asked)
    assert len(set(together)) == 6
    assert answers(asked[::-1], batch_size=2) == together[::-1]
    assert answers(asked[4:5]) == together[4:5]


def test_samples_follow_the_tempered_probabilities(tmp_path, monkeypatch):
    take_route(monkeypatch, "cpu")
    plain = Plain(random_model(tmp_path))
    logits = plain.network(mx.array([plain.prompt(request("oil").messages)]))[0, -1]
    tempered = mx.softmax(logits / 0.4).tolist()
    likeliest = replies(tmp_path, [request("oil", 1)])[0].answer
    share = sum(p for t, p in enumerate(tempered) if plain.tokenizer.decode([t]) == likeliest)
    drawn = replies(tmp_path, [request("oil", 1, seed) for seed in range(600)], temperature=0.4)
    seen = Counter(reply.answer for reply in drawn)[likeliest] / 600
    assert seen == pytest.approx(share, abs=3 * math.sqrt(share * (1 - share) / 600))


def test_latency_times_each_request_and_changes_no_reply(tmp_path):
    batched = replies(random_model(tmp_path), REQUESTS)
    model = MlxModel(ModelSpec(name=str(tmp_path), latency=True))
    order, timed = zip(*model.answer(REQUESTS), strict=True)
    assert order == tuple(range(len(REQUESTS)))
    assert [reply.answer for reply in timed] == [reply.answer for reply in batched]
    assert timed[0].choice_logprobs == pytest.approx(batched[0].choice_logprobs, abs=2e-3)
    assert {reply.latency for reply in batched} == {None}
    assert sum(reply.latency for reply in timed) == pytest.approx(model.usage().seconds)


def test_usage_adds_up_over_calls_and_outlives_the_weights(tmp_path):
    model = MlxModel(ModelSpec(name=str(random_model(tmp_path))))
    assert model.usage().tokens_per_second is None
    found = [reply for _ in range(2) for _, reply in model.answer(REQUESTS)]
    model.close()
    usage = model.usage()
    assert usage.prompt_tokens == sum(reply.prompt_tokens for reply in found)
    assert usage.completion_tokens == sum(reply.completion_tokens for reply in found)
    assert usage.tokens_per_second == usage.completion_tokens / usage.seconds
    assert usage.peak_memory >= usage.model_bytes == (tmp_path / "model.safetensors").stat().st_size


def test_weights_that_are_not_numbers_give_an_error_and_no_answer(tmp_path):
    path = str(random_model(tmp_path) / "model.safetensors")
    weights = mx.load(path)
    mx.eval(weights)
    mx.save_safetensors(path, weights | {"model.norm.weight": mx.full(32, math.nan)})
    [reply] = replies(tmp_path, [request("oil")])
    assert reply.answer == ""
    assert "not a number" in reply.error


def test_mlx_is_left_as_it_was_found(tmp_path):
    import mlx.nn as nn

    def parts():
        return nn.Linear.__call__, nn.silu, mx.matmul, mx.fast.scaled_dot_product_attention

    before = parts()
    replies(random_model(tmp_path, "gemma3_text"), REQUESTS)
    assert parts() == before


def test_the_plain_route_imports_no_workaround_and_the_cpu_route_needs_no_compiler(
    tmp_path, monkeypatch
):
    take_route(monkeypatch, "cpu")
    script = """
import json, sys
from tests.models.mlx_tiny import machine, mx, replies, request
own, machine.route = machine.route, lambda: "metal"
mx.disable_compile()
[plain] = replies(sys.argv[1], [request("oil")])
imported = "memobench.models.mlx.cpu" in sys.modules
machine.route = own
mx.enable_compile()
print(json.dumps([imported, replies(sys.argv[1], [request("oil")])[0] == plain]))
"""
    monkeypatch.delenv("MLX_DISABLE_COMPILE")
    monkeypatch.setenv("PATH", str(tmp_path))
    command = [sys.executable, "-c", script, random_model(tmp_path, "gemma3_text")]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, check=True)
    assert json.loads(done.stdout) == [False, True]
    assert done.stderr == b""
