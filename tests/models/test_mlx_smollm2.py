"""SmolLM2-135M itself, as it is downloaded."""

import json
from pathlib import Path

import psutil
import pytest

from memobench.models.base import ModelSpec
from memobench.models.mlx import machine
from memobench.models.mlx.model import MlxModel
from tests.models.mlx_tiny import request

pytestmark = pytest.mark.model

RECORDED = json.loads(Path(__file__).with_name("smollm2_replies.json").read_text())


def test_replies_match_transformers_and_closing_returns_the_memory():
    rows = RECORDED["replies"]
    asked = [
        request(row["text"], row["max_tokens"], system=row["system"], score_choices=("Yes", "No"))
        for row in rows
    ]
    model = MlxModel(ModelSpec(name=RECORDED["model"]))
    found = [reply for _, reply in sorted(model.answer(asked), key=lambda pair: pair[0])]
    loaded = psutil.Process().memory_info().rss
    model.close()
    assert [reply.prompt_tokens for reply in found] == [row["prompt_tokens"] for row in rows]
    assert "Paris" in found[0].answer
    # Elsewhere the weights stay in 16 bits, and their rounding may tip a close call.
    if machine.on_cpu():
        for reply, row in zip(found, rows, strict=True):
            assert (reply.answer, reply.truncated) == (row["answer"], row["truncated"])
            assert reply.choice_logprobs == pytest.approx(row["choice_logprobs"], abs=5e-3)
        # 135 million weights of four bytes.
        assert loaded - psutil.Process().memory_info().rss > 500e6
