"""Rebuild a judge's adapter from the corpus.

    pip install torch transformers
    python -m training.train memo-base --output adapter.safetensors

It trains on the corpus's train writers and calibrates on its dev writers, on a GPU if there is one.
"""

import argparse
import math
import random
import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file
from transformers import AutoModelForSequenceClassification

from memobench.judges.settings import JudgeSettings, load_judge
from memobench.judges.trained import encode, find_adapter
from memobench.judges.trained_input import HEADS
from memobench.models.mlx.checkpoint import find_checkpoint
from memobench.models.mlx.deberta import load_tokenizer
from memobench.progress import SILENT
from training.corpus import read_claims, read_split
from training.examples import Example, claims, epoch, examples, short_epoch
from training.fit import FULL, SHORT, Encoded, calibrate, fit, hard_examples
from training.network import Network, shape_of

# How each head starts out from the base model's entailment. Manner has nothing to do with it.
SIGNS = [{"invented": -1.0, "readable": 0.0, "disciplined": 0.0}.get(head, 1.0) for head in HEADS]
# What --short takes: the share of the texts with claims, and the number of dev answers.
_SHORT_CLAIMS = 0.4
_SHORT_CALIBRATION = 500
_RANK = 16


def encoded(tokenizer: Any, pairs: Iterable[Example]) -> list[Encoded]:
    return [
        Encoded(encode(tokenizer, pair), [float(verdicts.get(head, math.nan)) for head in HEADS])
        for pair, verdicts in pairs
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("judge", help="a judge of type trained, whose base model is used")
    parser.add_argument("--output", required=True)
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--rank", type=int, default=_RANK)
    parser.add_argument("--rate", type=float)
    parser.add_argument("--short", action="store_true", help="one pass over a sample, for a CPU")
    parser.add_argument(
        "--share", type=float, default=1.0, help="of the cases, for a learning curve"
    )
    parser.add_argument("--start", type=Path, help="an adapter to go on from, at its own rank")
    parser.add_argument(
        "--only", default="", help="a pattern to find in 'CASE KIND', or in 'WRITER claims'"
    )
    parser.add_argument(
        "--average", action="store_true", help="keep the mean of --start and what is trained"
    )
    parser.add_argument("--seed", type=int, default=1, help="of the sample and its order")
    parser.add_argument(
        "--guide", help="a judge: --short keeps mostly the pairs that it finds hard"
    )
    options = parser.parse_args()
    if options.guide and not options.short:
        parser.error("--guide needs --short")
    if options.average and not options.start:
        parser.error("--average needs --start")

    judge = load_judge(options.judge)
    tokenizer = load_tokenizer(find_checkpoint(judge.model, judge.revision, SILENT))
    draw = random.Random(options.seed)

    def chosen(name: str, seed: str) -> bool:
        return bool(re.search(options.only, name)) and random.Random(seed).random() < options.share

    rows = [r for r in read_split("train") if chosen(f"{r.item.case.id} {r.kind}", r.item.case.id)]
    texts = [row for row in read_claims("train") if chosen(f"{row.writer} claims", row.text)]
    if not rows and not texts:
        parser.error("--only and --share leave nothing to train on")
    dev, dev_texts = read_split("dev"), read_claims("dev")
    if options.short:
        texts = [row for row in texts if draw.random() < _SHORT_CLAIMS]
        pairs = [*short_epoch(rows, judge, draw), *claims(texts, draw)]
        schedule, epochs = SHORT, [encoded(tokenizer, pairs)]
        dev_texts = dev_texts[:: len(dev) // _SHORT_CALIBRATION]
        dev = random.Random(0).sample(dev, _SHORT_CALIBRATION)
        if options.guide:
            guide = load_judge(options.guide)
            epochs = [hard_examples(_network(guide, find_adapter(guide)), epochs[0], draw)]
    else:
        schedule = FULL
        epochs = [
            encoded(tokenizer, [*epoch(rows, draw), *claims(texts, draw)])
            for _ in range(options.epochs)
        ]
    schedule = replace(schedule, rate=options.rate or schedule.rate)
    torch.manual_seed(0)
    network = _network(judge, options.start, options.rank, schedule.frozen)
    progress = Path(f"{options.output}.checkpoint")
    fit(network, epochs, schedule, progress)
    if options.average:
        start = load_file(options.start)
        network.load_adapter({k: (start[k] + own) / 2 for k, own in network.adapter().items()})
    held_out = [e for row in dev for e in examples(row)] + list(claims(dev_texts, random.Random(0)))
    calibrate(network, encoded(tokenizer, held_out))
    save_file(network.adapter(), options.output)
    progress.unlink()


def _network(
    judge: JudgeSettings, adapter: Path | None, rank: int = _RANK, frozen: float = 0.0
) -> Network:
    """An adapter brings its own rank and frozen layers."""
    folder = find_checkpoint(judge.model, judge.revision, SILENT).folder
    # The tanh form of GELU is what memobench computes.
    gelu = dict.fromkeys(("hidden_act", "pooler_hidden_act"), "gelu_pytorch_tanh")
    nli = AutoModelForSequenceClassification.from_pretrained(folder, dtype=torch.float32, **gelu)
    gpu = torch.cuda.is_available()
    torch.backends.cuda.matmul.allow_tf32 = True
    # torch compiles only so many forms of one function, and a guide has used some.
    torch.compiler.reset()
    if tensors := load_file(adapter) if adapter else {}:
        rank, frozen = shape_of(tensors, nli.config.num_hidden_layers)
    network = Network(nli, SIGNS, rank, frozen, int8=not gpu)
    if tensors:
        network.load_adapter(tensors)
    network.to("cuda" if gpu else "cpu")
    return network


if __name__ == "__main__":
    main()
