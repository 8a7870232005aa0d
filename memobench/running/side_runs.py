"""Runs that serve another result, and so are kept out of the leaderboard."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from memobench.errors import InputError
from memobench.models.base import Model, Request
from memobench.results.classes import FITTING
from memobench.running.answering import Answering, Slot, Variant
from memobench.store.folder import RunsFolder
from memobench.store.run import Run


@dataclass(frozen=True)
class SideAnswering(Answering):
    """Uses the runs folder's cache, but saves its runs in `inside`."""

    inside: Path = field(kw_only=True)

    def _open_run(
        self, variant: Variant, model: Model, requests: dict[Slot, Request], folder: RunsFolder
    ) -> Run:
        return super()._open_run(variant, model, requests, RunsFolder(self.inside))


def answer_for_fitting(answering: Answering, variant: Variant, run: Run) -> None:
    """Have the model of `run` answer the dev cases of its `classify` cards, to calibrate on."""
    options, base = answering.options, answering.base
    wanted = {card.id for card in answering.pack.cards if card.classify}
    if not wanted or options.quick or options.cases or "dev" in run.manifest.splits:
        return
    dev = ((card, tuple(c for c in card.cases if c.split == "dev")) for card in base.cards)
    cards = [card.model_copy(update={"cases": c}) for card, c in dev if c and card.id in wanted]
    if not cards or not any(answer.choice_logprobs for answer in run.answers()):
        return
    changes: dict[str, Any] = {
        "pack": base.replace(cards=cards),
        "options": options.model_copy(update={"repeats": 1}),
        "inside": run.folder / FITTING,
    }
    untimed = replace(variant, spec=variant.spec.model_copy(update={"latency": False}))
    try:
        SideAnswering(**vars(answering) | changes).run(untimed)
    except InputError as error:
        answering.progress.warn(f"{variant.label} will not be calibrated: {error}")
