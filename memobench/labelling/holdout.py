"""Which labels a rubric is fitted on, and which it is then measured on."""

from collections.abc import Sequence
from dataclasses import dataclass

from memobench.errors import InputError
from memobench.files.digests import digest
from memobench.results.labelled import Labelled

_HELD_SHARE = 0.4
# Test labels on fewer cases than this are too few to measure on by themselves.
_ENOUGH_TEST_CASES = 10


@dataclass(frozen=True)
class Division:
    fit: list[Labelled]
    held_out: list[Labelled]
    # What the held-out labels are on, in words.
    how: str


def may_fit(one: Labelled) -> bool:
    return one.unsplit or one.item.case.split == "dev"


def divide(answers: Sequence[Labelled], name: str) -> Division:
    """Cases are held out by a hash of their id or group, so more labels move none of them."""
    test = [one for one in answers if not may_fit(one)]
    if len(test) == len(answers):
        raise InputError(
            f"All {len(test)} labels of {name} are on test cases, and a rubric is never fitted on "
            "those. Label a run made with `--split dev`, or give some of your own cases "
            "`split: dev`."
        )
    enough = len({one.cluster for one in test}) >= _ENOUGH_TEST_CASES
    fit: list[Labelled] = []
    aside: list[Labelled] = []
    for one in filter(may_fit, answers):
        held = (one.unsplit or not enough) and _draw(one.cluster) < _HELD_SHARE
        (aside if held else fit).append(one)
    if not fit:
        fit, aside = aside, []
    kinds = {
        "test cases": test,
        "dev cases set aside by a hash of their id": [x for x in aside if not x.unsplit],
        "cases with no split, set aside by a hash of their id": [x for x in aside if x.unsplit],
    }
    return Division(fit, test + aside, " and ".join(kind for kind in kinds if kinds[kind]))


def _draw(cluster: str) -> float:
    return int(digest(["held out", cluster])[:8], 16) / 16**8
