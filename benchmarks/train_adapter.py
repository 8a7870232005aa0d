"""Train a LoRA adapter in torch on what `memobench export` wrote, and save it as mlx-lm does.

For Linux, where `mlx_lm.lora` is too slow. It uses a CUDA GPU if there is one.

    pip install torch transformers peft safetensors
    python benchmarks/train_adapter.py HuggingFaceTB/SmolLM2-360M-Instruct data adapters
"""

import argparse
import json
import math
import random
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, get_peft_model
from safetensors.torch import save_file
from transformers import AutoModelForCausalLM, AutoTokenizer, get_cosine_schedule_with_warmup

Chat = list[dict[str, str]]
# The tokens of a prompt, and those of its reply.
Example = tuple[list[int], list[int]]


def read_chats(path: Path) -> list[Chat]:
    return [json.loads(line)["messages"] for line in path.read_bytes().splitlines()]


def encode(tokenizer: Any, chat: Chat) -> Example:
    """The prompt as `memobench run` writes it, and the reply with the token that ends it."""
    settings = {"tokenize": False, "enable_thinking": False}
    prompt = tokenizer.apply_chat_template(chat[:-1], add_generation_prompt=True, **settings)
    reply = chat[-1]["content"].strip()
    ending = tokenizer.apply_chat_template(chat, **settings).rpartition(reply)[2].rstrip()
    texts = [prompt, reply + (ending or tokenizer.eos_token)]
    prompt_ids, reply_ids = tokenizer(texts, add_special_tokens=False)["input_ids"]
    return prompt_ids, reply_ids


def reply_loss(model: Any, batch: Sequence[Example]) -> torch.Tensor:
    """The mean over examples, so that a one-word choice counts as much as a long rewrite."""
    width = max(len(prompt) + len(reply) for prompt, reply in batch)
    # The padding comes last, where a causal model's earlier tokens cannot see it.
    tokens = torch.zeros(len(batch), width, dtype=torch.long)
    weights = torch.zeros(len(batch), width)
    for row, (prompt, reply) in enumerate(batch):
        tokens[row, : len(prompt) + len(reply)] = torch.tensor(prompt + reply)
        weights[row, len(prompt) : len(prompt) + len(reply)] = 1 / len(reply)
    tokens, weights = tokens.to(model.device), weights[:, 1:].to(model.device)
    scored = weights > 0
    logits = model(input_ids=tokens[:, :-1], use_cache=False).logits[scored].float()
    losses = torch.nn.functional.cross_entropy(logits, tokens[:, 1:][scored], reduction="none")
    return (losses * weights[scored]).sum() / len(batch)


def save(model: Any, path: Path) -> None:
    """mlx-lm's names and layout: x @ lora_a @ lora_b, which are PEFT's matrices transposed."""
    tensors = {}
    for name, weight in model.named_parameters():
        for theirs, ours in ((".lora_A.", ".lora_a"), (".lora_B.", ".lora_b")):
            if theirs in name:
                key = name.removeprefix("base_model.model.").partition(theirs)[0] + ours
                tensors[key] = weight.detach().T.float().cpu().contiguous()
    save_file(tensors, path)


def train(
    model: Any,
    tokenizer: Any,
    chats: Sequence[Chat],
    valid: Sequence[Chat],
    output: Path,
    *,
    epochs: int = 3,
    rank: int = 16,
    learning_rate: float = 2e-4,
    batch_size: int = 8,
    max_steps: int | None = None,
    save_every: int = 100,
    seed: int = 0,
) -> list[dict[str, float]]:
    """Return the losses of each epoch. `model` is changed in place."""
    torch.manual_seed(seed)
    order = random.Random(seed)
    scale, layers = 2.0, model.config.num_hidden_layers
    lora = LoraConfig(
        r=rank, lora_alpha=scale * rank, lora_dropout=0.05, target_modules="all-linear"
    )
    model = get_peft_model(model, lora)
    adapted = (name for name, module in model.named_modules() if hasattr(module, "lora_A"))
    keys = sorted({name.partition(".layers.")[2].partition(".")[2] for name in adapted})
    config = {
        "fine_tune_type": "lora",
        "num_layers": layers,
        "lora_parameters": {"rank": rank, "scale": scale, "dropout": 0.0, "keys": keys},
    }
    output.mkdir(parents=True, exist_ok=True)
    (output / "adapter_config.json").write_text(json.dumps(config, indent=2) + "\n")

    examples = [encode(tokenizer, chat) for chat in chats]
    held_out = [encode(tokenizer, chat) for chat in valid]
    steps = min(epochs * math.ceil(len(examples) / batch_size), max_steps or math.inf)
    weights = [weight for weight in model.parameters() if weight.requires_grad]
    optimizer = torch.optim.AdamW(weights, lr=learning_rate)
    schedule = get_cosine_schedule_with_warmup(optimizer, steps // 20, steps)

    def batches(items: Sequence[Example]) -> list[Sequence[Example]]:
        return [items[start : start + batch_size] for start in range(0, len(items), batch_size)]

    step, history, began = 0, [], time.monotonic()
    while step < steps:
        model.train()
        order.shuffle(examples)
        losses = []
        for batch in batches(examples)[: steps - step]:
            loss = reply_loss(model, batch)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(weights, 1.0)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
            losses.append(loss.item())
            if (step := step + 1) % 10 == 0:
                seconds = time.monotonic() - began
                print(f"step {step} of {steps}: loss {losses[-1]:.3f}, {seconds:.0f} s", flush=True)
            if step % save_every == 0 or step == steps:
                save(model, output / f"{step:07d}_adapters.safetensors")
        model.eval()
        with torch.no_grad():
            total = sum(reply_loss(model, batch).item() * len(batch) for batch in batches(held_out))
        valid_loss = total / len(held_out) if held_out else math.nan
        history.append({"step": step, "train": sum(losses) / len(losses), "valid": valid_loss})
        print(json.dumps(history[-1]), flush=True)
    save(model, output / "adapters.safetensors")
    return history


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("model", help="A Hugging Face name or a folder.")
    parser.add_argument("data", type=Path, help="The folder that `memobench export` wrote.")
    parser.add_argument("output", type=Path, help="A new folder for the adapter.")
    for name, default in train.__kwdefaults__.items():
        kind = float if isinstance(default, float) else int
        flag = f"--{name.replace('_', '-')}"
        parser.add_argument(flag, type=kind, default=default, help=f"Default: {default}.")
    parser.add_argument(
        "--dtype",
        choices=["bfloat16", "float32"],
        default="bfloat16" if torch.cuda.is_available() else "float32",
        help="Default: bfloat16 on a GPU. A processor without it is many times slower in it.",
    )
    settings = vars(parser.parse_args())
    name, data, output, dtype = (settings.pop(key) for key in ("model", "data", "output", "dtype"))
    if any(output.glob("*")):
        parser.error(f"{output} is not empty. Name a new folder.")
    try:
        chats, valid = read_chats(data / "train.jsonl"), read_chats(data / "valid.jsonl")
    except OSError as error:
        parser.error(f"{error}. Write it with `memobench export --output {data}`.")
    model = AutoModelForCausalLM.from_pretrained(name, dtype=dtype)
    model.to("cuda" if torch.cuda.is_available() else "cpu")
    train(model, AutoTokenizer.from_pretrained(name), chats, valid, output, **settings)


if __name__ == "__main__":
    main()
