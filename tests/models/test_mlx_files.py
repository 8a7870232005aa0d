"""Finding models and adapters, what identifies them, and the memory that they need."""

import json
import shutil
import subprocess
import sys

import pytest

from memobench.errors import InputError
from memobench.models.base import ModelSpec
from memobench.models.mlx import machine
from memobench.models.mlx.checkpoint import find_checkpoint
from memobench.models.mlx.model import MlxModel
from memobench.progress import SILENT
from tests.models.mlx_tiny import (
    TEMPLATE,
    Listener,
    Plain,
    mx,
    random_model,
    replies,
    request,
    take_route,
)

ASKED = request("oil the gate", score_choices=("yes",))
LORA = {"rank": 2, "scale": 2.0, "dropout": 0.1}
COMMIT = "c0ffee" * 6 + "c0de"


def adapter_for(model, folder, kind="lora", name="adapters.safetensors", seed=1):
    """Saved as mlx_lm.lora saves it, with random numbers in place of trained ones."""
    from mlx.utils import tree_flatten
    from mlx_lm.tuner.utils import linear_to_lora_layers
    from mlx_lm.utils import load_model

    network, _ = load_model(model)
    network.freeze()
    mx.random.seed(seed)
    if kind == "full":
        network.layers[-1].unfreeze()
    else:
        linear_to_lora_layers(network, 1, LORA, use_dora=kind == "dora")
    trained = tree_flatten(network.trainable_parameters())
    folder.mkdir(exist_ok=True)
    mx.save_safetensors(
        str(folder / name), {key: w + 0.2 * mx.random.normal(w.shape) for key, w in trained}
    )
    config = {"fine_tune_type": kind, "num_layers": 1, "lora_parameters": LORA, "data": str(folder)}
    (folder / "adapter_config.json").write_text(json.dumps(config))
    return folder


def fingerprint(name, **spec):
    return MlxModel(ModelSpec(name=str(name), **spec)).fingerprint()


def edit(path, **fields):
    path.write_text(json.dumps(json.loads(path.read_text()) | fields))


@pytest.fixture
def model(tmp_path):
    return random_model(tmp_path / "model")


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """A download cache that holds acme/tiny, on a machine that is offline."""
    from huggingface_hub import constants

    repository = tmp_path / "hub" / "models--acme--tiny"
    random_model(repository / "snapshots" / COMMIT)
    (repository / "refs").mkdir()
    (repository / "refs" / "main").write_text(COMMIT)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(repository.parent))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    return repository


@pytest.mark.parametrize("route", ["cpu", "plain"])
@pytest.mark.parametrize("kind", ["lora", "dora", "full"])
def test_an_adapter_gives_what_mlx_lm_gives(tmp_path, monkeypatch, model, kind, route):
    take_route(monkeypatch, route)
    adapter = str(adapter_for(model, tmp_path / "adapter", kind))
    plain = Plain(model, adapter)
    [reply] = replies(model, [ASKED], adapter=adapter)
    assert reply.answer == plain.answer(ASKED) != Plain(model).answer(ASKED)
    expected = plain.logprob(ASKED.messages, "yes<end_of_turn>")
    assert reply.choice_logprobs["yes"] == pytest.approx(expected, abs=2e-3)


def test_a_numbered_checkpoint_is_used_in_place_of_the_final_one(tmp_path, model):
    folder = adapter_for(model, tmp_path / "adapter")
    adapter_for(model, folder, name="0000100_adapters.safetensors", seed=2)
    alone = adapter_for(model, tmp_path / "alone", seed=2)
    early, same, final = (
        replies(model, [ASKED], adapter=str(path))
        for path in (folder / "0000100_adapters.safetensors", alone, folder)
    )
    assert early == same != final


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda tensors: tensors.popitem(), "lacks 1 of its tensors"),
        (lambda tensors: tensors.update(stray=mx.ones(2)), "no place for stray"),
        (lambda tensors: tensors.update({min(tensors): mx.ones((3, 3))}), r"shape \(3, 3\)"),
    ],
)
def test_an_adapter_that_does_not_fit_is_refused(tmp_path, model, damage, cause):
    path = str(adapter_for(model, tmp_path / "adapter") / "adapters.safetensors")
    tensors = mx.load(path)
    mx.eval(tensors)
    damage(tensors)
    mx.save_safetensors(path, tensors)
    with pytest.raises(InputError, match=cause):
        replies(model, [ASKED], adapter=path)


@pytest.mark.parametrize(
    ("file", "damage", "cause"),
    [
        ("adapter/adapters.safetensors", None, "no adapter at"),
        ("adapter/adapters.safetensors", 900, "not a whole safetensors file"),
        ("adapter/adapter_config.json", None, "has no adapter_config.json"),
        ("adapter/adapter_config.json", {"peft_type": "LORA"}, "PEFT's format"),
        ("adapter/adapter_config.json", {"lora_parameters": {}}, "cannot be used"),
        ("model/config.json", None, "has no config.json"),
        ("model/config.json", 20, "cannot be read as JSON"),
        ("model/config.json", {"model_type": "novel"}, "mlx-lm cannot load .*novel"),
        ("model/config.json", {"model_file": "own.py"}, "needs code of its own"),
        ("model/config.json", {"is_encoder_decoder": True}, "not a chat model"),
        ("model/config.json", {"num_hidden_layers": 3}, "mlx-lm cannot load .*Missing"),
        ("model/model.safetensors", None, "Convert it with mlx_lm.convert"),
        ("model/model.safetensors", 9000, "not a whole safetensors file"),
        ("model/tokenizer.json", None, "has no tokenizer.json"),
        ("model/tokenizer.json", 50, "tokenizer of .* cannot be loaded"),
    ],
)
def test_a_file_that_is_missing_cut_or_unusable_is_one_line(tmp_path, model, file, damage, cause):
    adapter, path = adapter_for(model, tmp_path / "adapter"), tmp_path / file
    if damage is None:
        path.unlink()
    elif isinstance(damage, int):
        path.write_bytes(path.read_bytes()[:damage])
    else:
        edit(path, **damage)
    with pytest.raises(InputError, match=cause) as raised:
        replies(model, [ASKED], adapter=str(adapter))
    assert "\n" not in str(raised.value)


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ({"name": "smol"}, "Unknown model 'smol'"),
        ({"name": "./models/typo"}, "no such folder"),
        ({"name": "x" * 300}, "no such folder"),
        ({"name": "acme/absent"}, "Cannot get the model 'acme/absent'"),
        ({"name": "acme/tiny", "revision": "v9"}, "Cannot get the model 'acme/tiny'"),
        ({"name": "model/config.json"}, "is a file"),
        ({"name": "model", "revision": "v1"}, "has no revisions"),
        ({"name": "model", "api_base": "http://localhost/v1"}, "litellm:openai/model"),
    ],
)
def test_a_wrong_name_is_one_line(hub, model, spec, cause):
    with pytest.raises(InputError, match=cause) as raised:
        fingerprint(**spec)
    assert "\n" not in str(raised.value)


def test_a_downloaded_model_runs_offline_and_is_known_by_its_commit(hub, model):
    assert fingerprint("acme/tiny")["revision"] == COMMIT
    assert fingerprint("acme/tiny", revision=COMMIT) == fingerprint("acme/tiny")
    assert replies("acme/tiny", [ASKED]) == replies(model, [ASKED])


def test_a_downloaded_model_without_its_chat_template_fetches_it(hub, monkeypatch):
    folder, asked = hub / "snapshots" / COMMIT, []
    edit(folder / "tokenizer_config.json", chat_template=None)
    with pytest.raises(InputError, match="has no chat template"):
        replies("acme/tiny", [ASKED])

    def download(name, revision, allow_patterns):
        asked.append((name, revision))
        (folder / "chat_template.jinja").write_text(TEMPLATE)
        return folder

    monkeypatch.setattr("huggingface_hub.snapshot_download", download)
    assert replies("acme/tiny", [ASKED]) == replies("acme/tiny", [ASKED])
    assert asked == [("acme/tiny", COMMIT)]


def test_all_that_changes_a_reply_changes_the_fingerprint(tmp_path, hub, model):
    random_model(hub / "snapshots" / COMMIT[::-1])
    adapter = tmp_path / "adapter"
    found = [
        fingerprint("acme/tiny"),
        fingerprint("acme/tiny", revision=COMMIT[::-1]),
        fingerprint(model),
        fingerprint(model, temperature=0.7),
        fingerprint(model, thinking=True),
        fingerprint(model, adapter=str(adapter_for(model, adapter))),
        fingerprint(model, adapter=str(adapter_for(model, adapter, seed=2))),
    ]
    edit(adapter / "adapter_config.json", lora_parameters=LORA | {"scale": 9.0})
    found.append(fingerprint(model, adapter=str(adapter)))
    found.append(fingerprint(random_model(model, seed=1)))
    found.append(fingerprint(random_model(model, seed=1, template="{{ messages }}")))
    assert len({json.dumps(each) for each in found}) == len(found)


def test_a_move_or_a_batch_size_leaves_the_fingerprint_alone(tmp_path, model):
    first, second = (str(adapter_for(model, tmp_path / name)) for name in "ab")
    moved = shutil.copytree(model, tmp_path / "moved")
    assert fingerprint(model, adapter=first) == fingerprint(moved, adapter=second, batch_size=2)


def test_large_weights_that_are_overwritten_get_a_new_fingerprint(tmp_path, monkeypatch, model):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    found = []
    for byte in (b"a", b"b", b"a"):
        (model / "model.safetensors").write_bytes(byte * 2**24)
        found.append(fingerprint(model))
        assert fingerprint(model) == found[-1]
    assert found[0] == found[2] != found[1]


def test_a_fingerprint_imports_no_model_library(hub, monkeypatch):
    script = """
import sys
from memobench.judges.kinds import open_judge
from memobench.judges.settings import load_judge
from memobench.models.base import ModelSpec
from memobench.models.opening import open_model
for each in (open_model(ModelSpec(name="acme/tiny")), open_judge(load_judge("acme/tiny"))):
    each.fingerprint(), each.usage(), each.close()
print(sorted({"mlx", "mlx_lm", "tokenizers", "transformers"} & sys.modules.keys()))
"""
    monkeypatch.setenv("HF_HUB_CACHE", str(hub.parent))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"[]"


@pytest.mark.parametrize(("free", "warnings"), [(64e9, 0), (2e8, 1)])
def test_the_memory_needed_is_told_once_with_a_warning_if_it_is_lacking(
    monkeypatch, model, free, warnings
):
    monkeypatch.setattr(machine, "free_memory", lambda: int(free))
    listener = Listener()
    opened = MlxModel(ModelSpec(name=str(model)), listener)
    assert len([*opened.answer([ASKED]), *opened.answer([ASKED])]) == 2
    assert listener.notes == [f"Loading {model}, which needs about 1.1 GB of memory."]
    assert ["0.2 GB is free" in warning for warning in listener.warnings] == [True] * warnings


def test_a_model_of_mixed_bit_widths_has_as_many_parameters_as_before(tmp_path):
    from mlx_lm import convert

    def widths(path, _):
        return {"bits": 8, "group_size": 32} if "down_proj" in path else True

    whole = random_model(tmp_path / "whole", hidden_size=64, intermediate_size=64)
    small = tmp_path / "small"
    convert(str(whole), small, quantize=True, q_group_size=32, quant_predicate=widths)
    before, after = (find_checkpoint(str(folder), None, SILENT) for folder in (whole, small))
    assert after.stored_bytes() < before.stored_bytes() / 3
    assert after.parameters() == before.parameters()
