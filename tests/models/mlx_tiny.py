"""Tiny MLX models for tests: real architectures and tokenizer files, with made-up weights."""

import json
from importlib import import_module
from itertools import pairwise

import pytest

from memobench.models.base import ModelSpec, Request
from memobench.models.mlx import machine
from memobench.models.mlx.model import MlxModel
from memobench.progress import Progress

mx = pytest.importorskip("mlx.core")

CONTROLS = ["<bos>", "<eos>", "<start_of_turn>", "<end_of_turn>", "<done>", "<think>", "</think>"]
BOS, EOS, START, END, DONE = range(5)
TURNS = (
    "{{ bos_token }}{% for m in messages %}"
    "<start_of_turn>{{ m.role }}\n{{ m.content }}<end_of_turn>\n{% endfor %}"
)
TEMPLATE = TURNS + "{% if add_generation_prompt %}<start_of_turn>assistant:{% endif %}"

_SIZES = {
    **{"vocab_size": 272, "hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2},
    **{"num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 8, "rope_theta": 1e4},
    **{"rms_norm_eps": 1e-5, "max_position_embeddings": 2048, "tie_word_embeddings": False},
}
_LLAMA3 = {"rope_type": "llama3", "factor": 8.0, "original_max_position_embeddings": 64}
_LLAMA3 |= {"low_freq_factor": 1.0, "high_freq_factor": 4.0}
ARCHITECTURES = {
    "llama": {},
    "llama3": {"model_type": "llama", "rope_scaling": _LLAMA3, "tie_word_embeddings": True},
    "qwen2": {},
    "qwen3": {},
    "smollm3": {"no_rope_layer_interval": 2, "num_hidden_layers": 3},
    "granite": {
        **{"logits_scaling": 0.7, "attention_multiplier": 0.2, "embedding_multiplier": 3.0},
        **{"residual_multiplier": 0.6, "attention_bias": False, "mlp_bias": False},
    },
    "olmo2": {},
    # The caches of the rest cannot be trimmed: a full sliding window, a convolution, a recurrence.
    "gemma3_text": {"sliding_window": 16, "sliding_window_pattern": 2},
    "lfm2": {
        **{"norm_eps": 1e-5, "conv_bias": False, "conv_L_cache": 3, "full_attn_idxs": [1]},
        **{"block_dim": 32, "block_multiple_of": 16, "block_ffn_dim_multiplier": 1.0},
        **{"block_auto_adjust_ff_dim": False, "tie_word_embeddings": True},
    },
    "qwen3_5": {
        **{"linear_num_value_heads": 2, "linear_num_key_heads": 2, "full_attention_interval": 2},
        **{"linear_key_head_dim": 32, "linear_value_head_dim": 32},
    },
}


class Listener(Progress):
    def __init__(self):
        self.notes, self.warnings = [], []

    def note(self, message):
        self.notes.append(message)

    def warn(self, message):
        self.warnings.append(message)


def tokenizer():
    """One token a byte, and one each for yes and no. Like Gemma's, it adds BOS by itself."""
    from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors

    pieces = [*CONTROLS, *sorted(pre_tokenizers.ByteLevel.alphabet()), "ye", "yes", "no"]
    merges = [("y", "e"), ("ye", "s"), ("n", "o")]
    made = Tokenizer(models.BPE({piece: n for n, piece in enumerate(pieces)}, merges))
    made.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    made.decoder = decoders.ByteLevel()
    made.post_processor = processors.TemplateProcessing("<bos> $A", None, [("<bos>", BOS)])
    made.add_special_tokens(CONTROLS[:5])
    made.add_tokens(CONTROLS[5:])
    return made


def random_model(folder, architecture="llama", template=TEMPLATE, seed=0, **config):
    from mlx.utils import tree_flatten

    config = {"model_type": architecture, **_SIZES, **ARCHITECTURES[architecture], **config}
    module = import_module(f"mlx_lm.models.{config['model_type']}")
    mx.random.seed(seed)
    network = module.Model(module.ModelArgs.from_dict(config))
    # Larger than a fresh network's, so that every earlier token has a say in the next.
    weights = {
        name: weight + 0.2 * mx.random.normal(weight.shape)
        for name, weight in tree_flatten(network.parameters())
    }
    folder.mkdir(parents=True, exist_ok=True)
    mx.save_safetensors(str(folder / "model.safetensors"), weights)
    tokenizer().save(str(folder / "tokenizer.json"))
    settings = {"tokenizer_class": "PreTrainedTokenizerFast", "chat_template": template}
    settings |= {"bos_token": "<bos>", "eos_token": "<eos>"}
    (folder / "tokenizer_config.json").write_text(json.dumps(settings))
    (folder / "config.json").write_text(json.dumps(config))
    return folder


def reciting_model(folder, script, **options):
    """After each token of the script it says the next. TEMPLATE's prompts end in a colon."""
    random_model(folder, hidden_size=272, num_hidden_layers=1, **options)
    path = str(folder / "model.safetensors")
    weights = {name: mx.zeros_like(weight) for name, weight in mx.load(path).items()}
    weights |= {"model.embed_tokens.weight": mx.eye(272), "model.norm.weight": mx.ones(272)}
    for token, following in pairwise(tokenizer().encode(script, add_special_tokens=False).ids):
        weights["lm_head.weight"][following, token] = 1
    mx.save_safetensors(path, weights)
    return folder


def take_route(monkeypatch, route):
    """`plain` is the code that Apple silicon and CUDA run, here on whatever MLX has."""
    if route == "plain":
        monkeypatch.setattr(machine, "route", lambda: "metal")
    elif not machine.on_cpu():
        pytest.skip("the workarounds are for a Linux CPU")
    # mlx-lm's own code would call a C++ compiler on Linux.
    monkeypatch.setenv("MLX_DISABLE_COMPILE", "1")
    mx.disable_compile()


def request(text, max_tokens=6, seed=0, system=None, **fields):
    messages = [{"role": "system", "content": system}] if system else []
    messages.append({"role": "user", "content": text})
    return Request(messages, max_tokens, seed, "case memo-1", **fields)


def replies(name, requests, **spec):
    model = MlxModel(ModelSpec(name=str(name), **spec))
    found = sorted(model.answer(requests), key=lambda pair: pair[0])
    assert [index for index, _ in found] == list(range(len(requests)))
    return [reply for _, reply in found]


class Plain:
    """The reference: mlx-lm as it comes, in float32, with no batch and no cache."""

    def __init__(self, folder, adapter=None):
        import mlx_lm

        self.network, self.tokenizer = mlx_lm.load(str(folder), adapter_path=adapter)
        self.network.set_dtype(mx.float32)

    def prompt(self, messages):
        return self.tokenizer.apply_chat_template(messages, add_generation_prompt=True)

    def answer(self, asked):
        prompt, said = self.prompt(asked.messages), []
        while len(said) < asked.max_tokens:
            token = self.network(mx.array([prompt + said]))[0, -1].argmax().item()
            if token in (EOS, END):
                break
            said.append(token)
        return self.tokenizer.decode(said)

    def logprob(self, messages, text):
        prompt = self.prompt(messages)
        ending = self.tokenizer.encode(text, add_special_tokens=False)
        logits = self.network(mx.array([prompt + ending[:-1]]))[0, -len(ending) :]
        return sum(
            (row[t] - mx.logsumexp(row)).item() for row, t in zip(logits, ending, strict=True)
        )
