"""A baseline's saved run is reused while `VERSION` stands, so its answers must stand too."""

from memobench.files.digests import digest
from memobench.models.base import Request
from memobench.models.baselines.model import VERSION, Baseline
from memobench.packs.loading import load_pack
from memobench.packs.prompts import view

PACKS = ("core", "hard", "router", "screen", "structured")
# Add a line for a new version. Change one only when a pack above gets new cases.
ANSWERS = {1: "184e02c9316c4606"}


def test_the_answers_change_only_with_the_version():
    requests = [
        Request([], 64, 0, case.id, view=view(card, case), strategy=card.baseline, constant="none")
        for pack in PACKS
        for card, case in load_pack(pack).items()
    ]
    answers = [
        reply.answer
        for name in ("rules", "echo", "constant")
        for _, reply in Baseline(name).answer(requests)
    ]
    assert digest(answers)[:16] == ANSWERS.get(VERSION), (
        "The baselines answer differently. Raise VERSION in models/baselines/model.py, and add "
        "the new digest here."
    )
