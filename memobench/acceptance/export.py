"""Cases as training data for `mlx_lm.lora`, in the prompts that `run` uses."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from memobench.acceptance.pack_warnings import NEAR_DUPLICATE, vocabulary
from memobench.errors import InputError, unknown
from memobench.files.digests import digest
from memobench.files.shipped import SHIPPED, available
from memobench.files.writing import refuse_existing, write_new
from memobench.packs.cases import Card, Case, Pack
from memobench.packs.loading import load_cases, read_pack
from memobench.packs.prompts import PromptOverride, messages
from memobench.progress import SILENT, Progress
from memobench.render.phrases import count
from memobench.running.options import CaseOptions
from memobench.running.variants import checked_override
from memobench.stats.overlap import closest_sets

Source = Literal["dev", "corpus", "own"]
Reason = Literal["test", "near_test", "disputed", "no_answer", "repeated"]

CORPUS = SHIPPED / "corpus" / "train" / "cases.jsonl"
# The card of the corpus's cases that bring their own question.
_OTHER = Card(id="other", title="Other questions", instruction="")
_VALID_SHARE = 0.1
# mlx_lm.lora refuses a file that is shorter than its default batch.
_BATCH = 4


@dataclass(frozen=True)
class LeftOut:
    case: str
    source: Source
    reason: Reason
    # The test case that it is too near.
    like: str | None = None


@dataclass(frozen=True)
class Export:
    output: Path
    train: dict[Source, int]
    valid: dict[Source, int]
    left_out: list[LeftOut]


@dataclass(frozen=True)
class _Example:
    source: Source
    card: Card
    case: Case

    @property
    def answer(self) -> str | None:
        """A choice stands for a missing reference only where nothing more is asked for."""
        case = self.case
        more = case.must or self.card.json_schema or any(c.must for c in self.card.cases)
        return case.reference or (case.choice[0] if case.choice and not more else None)

    def line(self, override: PromptOverride | None) -> str:
        reply = {"role": "assistant", "content": self.answer}
        return json.dumps({"messages": [*messages(self.card, self.case, override), reply]}) + "\n"


def export(
    output: Path,
    options: CaseOptions,
    prompt: Path | None = None,
    corpus: bool = True,
    hold_out_dev: bool = False,
    progress: Progress = SILENT,
) -> Export:
    """Write train.jsonl and valid.jsonl. No test case of any known pack is in either."""
    for name in ("train", "valid"):
        refuse_existing(output / f"{name}.jsonl")
    base = options.base_pack()
    override = checked_override(prompt, base)
    own = options.all_cases(base)
    own = Pack(id="") if own is base else _marked(own)
    known = list(dict.fromkeys(card.id for card in (*base.cards, *own.cards)))
    for name in options.card:
        if name not in known:
            raise unknown("card", name, known)
    offered = [
        *(_Example("own", card, case) for card, case in own.items()),
        *(_Example("dev", card, case) for card, case in base.items() if case.split == "dev"),
        *(_corpus(base, progress) if corpus else ()),
    ]
    offered = [one for one in offered if not options.card or one.card.id in options.card]
    others = [read_pack(folder).pack for folder in available("cards").values()]
    tests = [case for p in (own, base, *others) for _, case in p.items() if case.split == "test"]
    _check_examples(override, tests)
    kept, left_out = _sift(offered, tests, {"own": own, "dev": base}, override)
    if options.cases and not any(one.source == "own" for one in kept):
        raise InputError(
            f"{options.cases}: none of its cases can be trained on. Each needs an `expected` "
            "answer, and may be neither a test case nor a near-duplicate of one."
        )
    train, valid = _split(kept, hold_out_dev)
    if not train or not valid:
        raise InputError(
            f"Too few cases for both files: {len(train)} to train on and {len(valid)} to validate "
            "on. Add dev cases that have a `reference`, or your own with --cases."
        )
    if (fewest := min(len(train), len(valid))) < _BATCH:
        progress.warn(f"A file has only {count(fewest, 'case')}: train with --batch-size {fewest}.")
    for name, part in (("train", train), ("valid", valid)):
        write_new(output / f"{name}.jsonl", "".join(one.line(override) for one in part).encode())
    sizes = [dict(Counter(one.source for one in part)) for part in (train, valid)]
    return Export(output, sizes[0], sizes[1], left_out)


def _marked(own: Pack) -> Pack:
    """In a file that marks no case as dev, all that are not marked as test are for training."""
    if any(case.split == "dev" for _, case in own.items()):
        return own

    def mark(case: Case) -> Case:
        marked = "split" in case.model_fields_set
        return case if marked else case.model_copy(update={"split": "dev"})

    cards = [c.model_copy(update={"cases": tuple(map(mark, c.cases))}) for c in own.cards]
    return own.replace(cards=cards)


def _corpus(base: Pack, progress: Progress) -> Iterator[_Example]:
    """The corpus answers the instructions of the shipped `core`, so it fits only such cards."""
    core = read_pack(SHIPPED / "cards" / "core").pack

    def task(card: Card) -> tuple[object, ...]:
        return card.id, card.instruction, set(card.choices), card.json_schema

    asked = [task(card) for card in core.cards]
    fitting = {card.id: card for card in base.cards if task(card) in asked}
    if not fitting:
        progress.warn(f"The corpus is left out: it answers core's cards, and {base.id} has none.")
        return
    fitting[_OTHER.id] = _OTHER
    for card, case in load_cases(CORPUS, core.replace(cards=[*core.cards, _OTHER])).items():
        if card.id in fitting:
            yield _Example("corpus", fitting[card.id], case.model_copy(update={"split": "dev"}))


def _twins(cases: Sequence[Case], others: Sequence[Case]) -> dict[int, str]:
    """For each of `cases` whose memo resembles one of `others`, by position, that one's id."""
    pairs = closest_sets([*map(vocabulary, cases)], [*map(vocabulary, others)], NEAR_DUPLICATE)
    return {position: others[other].id for position, other in pairs}


def _check_examples(override: PromptOverride | None, tests: Sequence[Case]) -> None:
    shown = [e.as_case() for each in override.examples.values() for e in each] if override else []
    if override and shown and (twins := _twins(shown, tests)):
        raise InputError(
            f"An example in the prompt file {override.name} is the test case "
            f"{min(twins.values())}, or nearly. Use another memo."
        )


def _sift(
    offered: Sequence[_Example],
    tests: Sequence[Case],
    packs: dict[Source, Pack],
    override: PromptOverride | None,
) -> tuple[list[_Example], list[LeftOut]]:
    twins = _twins([one.case for one in offered], tests)
    groups = {
        (source, case.group): case.id
        for source, pack in packs.items()
        for _, case in pack.items()
        if case.group and case.split == "test"
    }
    kept: dict[str, _Example] = {}
    left_out = []
    for number, one in enumerate(offered):
        case = one.case
        if case.split == "test":
            left_out.append(LeftOut(case.id, one.source, "test"))
        elif like := twins.get(number) or groups.get((one.source, case.group or "")):
            left_out.append(LeftOut(case.id, one.source, "near_test", like))
        elif case.disputed or not one.answer:
            reason: Reason = "disputed" if case.disputed else "no_answer"
            left_out.append(LeftOut(case.id, one.source, reason))
        elif kept.setdefault(one.line(override), one) is not one:
            left_out.append(LeftOut(case.id, one.source, "repeated"))
    return list(kept.values()), left_out


def _split(kept: Sequence[_Example], hold_out_dev: bool) -> tuple[list[_Example], list[_Example]]:
    """Both in a fixed shuffled order. A group, or the cases of one memo, stay together."""
    shuffled = sorted(kept, key=lambda one: digest([one.source, one.case.id]))
    if hold_out_dev:
        valid = [one for one in shuffled if one.source == "dev"]
    else:
        wanted = min(max(_VALID_SHARE * len(kept), _BATCH), len(kept) // 2)
        valid = shuffled[: round(wanted)]
    groups = {(one.source, one.case.group) for one in valid if one.case.group}
    memos = {one.case.memo for one in valid}
    held = [one.case.memo in memos or (one.source, one.case.group) in groups for one in shuffled]
    return (
        [one for one, is_held in zip(shuffled, held, strict=True) if not is_held],
        [one for one, is_held in zip(shuffled, held, strict=True) if is_held],
    )
