"""SmolLM2-135M itself, as it is downloaded."""

import json
from contextlib import closing
from pathlib import Path

import psutil
import pytest

import memobench
from memobench.models.base import ModelSpec
from memobench.models.mlx import machine
from memobench.models.mlx.checkpoint import find_checkpoint
from memobench.models.mlx.model import MlxModel
from memobench.progress import SILENT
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


def test_constrained_replies_are_choices_and_valid_json():
    asked = {"split": "dev", "quick": True, "constrain": True, "judge": "none", "baseline": False}
    for pack in ("core", "structured"):
        results = memobench.run(RECORDED["model"], pack=pack, card="memo_type", shots=1, **asked)
        run = results.runs[0].run
        [answer], [card] = run.answers(), run.pack.cards
        chosen = json.loads(answer.answer)["type"] if card.json_schema else answer.answer
        assert chosen in card.choices


def test_a_4_bit_copy_made_by_mlx_lm_answers(tmp_path):
    from mlx_lm.convert import convert

    source = find_checkpoint(RECORDED["model"], None, SILENT)
    convert(str(source.folder), str(tmp_path / "4bit"), quantize=True)
    with closing(MlxModel(ModelSpec(name=str(tmp_path / "4bit")))) as model:
        [(_, reply)] = model.answer([request("What is the capital of France?", 8)])
    assert "Paris" in reply.answer
    assert model.usage().model_bytes < source.stored_bytes() / 3
