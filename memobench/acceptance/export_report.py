"""What `export` wrote and left out."""

import shlex
from collections.abc import Iterator

from memobench.acceptance.export import Export, Reason, Source
from memobench.render.blocks import Block, Table, Toned
from memobench.render.phrases import count, some

_SOURCES: dict[Source, str] = {
    "dev": "the pack's dev cases",
    "corpus": "the corpus (model-written)",
    "own": "your own cases",
}
_REASONS: dict[Reason, str] = {
    "test": "in the test split",
    "near_test": "too near a test case",
    "disputed": "disputed",
    "no_answer": "with no `expected` or `reference` to learn",
    "repeated": "given twice",
}
_NAMED = 3


def export_blocks(made: Export) -> Iterator[Block]:
    rows = [
        [name, str(made.train.get(source, 0)), str(made.valid.get(source, 0))]
        for source, name in _SOURCES.items()
        if source in made.train | made.valid
    ]
    yield Table(["from", "train.jsonl", "valid.jsonl"], rows, f"Written to {made.output}")
    for reason, phrase in _REASONS.items():
        if found := [one for one in made.left_out if one.reason == reason]:
            names = [f"{o.case} (like {o.like})" if o.like else o.case for o in found]
            listed = some(names, _NAMED)
            yield Toned(f"Left out {count(len(found), 'case')} {phrase}: {listed}.", "warn")
    if "dev" in made.train:
        yield (
            "The adapter will have seen the dev cases, so --split dev will flatter it. "
            "To choose a checkpoint on dev, export with --hold-out-dev."
        )
    if "own" in made.train:
        yield "Test the adapter on other cases of yours than these."
    data = shlex.quote(str(made.output))
    yield f"Next: mlx_lm.lora --model MODEL --train --mask-prompt --data {data}"
