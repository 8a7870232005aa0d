"""Why a model fails a card, where its failures share a cause."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import polars as pl

from memobench.models.constraints import card_constraint
from memobench.models.opening import BASELINE, PYTHON
from memobench.packs.cases import Card
from memobench.render.blocks import UNKNOWN, Block, Table
from memobench.results.frames import GradedRun, case_columns, results_frame
from memobench.store.manifest import Manifest
from memobench.text.thinking import visible

Cause = Literal[
    "one_choice",
    "no_choice",
    "invalid",
    "echo",
    "loop",
    "runs_on",
    "cut_off",
    "self_correction",
    "wrong_choice",
    "forbidden",
    "invented",
    "missing",
    "extra",
]

# A cause is named if it accounts for this share of a card's answers: 3 of 20.
_COMMON = 0.15
# The share of answers from which a choice is given "whatever the memo".
_NEARLY_ALL = 0.8
# Fewer cases than this show no habit.
_FEWEST = 3
_SHOTS, _CONSTRAIN = "--shots 4", "--constrain"
_CORRECTION_TAGS = {"self-correction", "change-of-mind"}
_SYMPTOMS: dict[Cause, str] = {
    "no_choice": "gives none of the choices, or several",
    "invalid": "gives no valid JSON",
    "echo": "copies the memo",
    "loop": "loops",
    "runs_on": "runs on until the token cap",
    "cut_off": "is cut off at the token cap",
}
# Errors of substance, which no flag is known to mend.
_ERRORS: dict[Cause, str] = {
    "wrong_choice": "takes a wrong choice",
    "forbidden": "says what the case rules out",
    "invented": "states what the memo does not",
    "missing": "leaves out what the case asks for",
    "extra": "lists what does not belong",
}
# How the ids of each error's checks begin, in this rubric format or an earlier one. The first
# error that fits an answer is its cause.
_CHECKS: dict[Cause, tuple[str, ...]] = {
    "wrong_choice": ("choice", "yes_or_no", "excluded"),
    "forbidden": ("must_not",),
    "invented": ("invented", "conflict", "added_fact"),
    "missing": ("must", "claim", "job", "rating", "recall"),
    "extra": ("precision",),
}


@dataclass(frozen=True)
class Diagnosis:
    """The commonest cause of one run's failures on one card."""

    run: str
    card: str
    cause: Cause
    # How many failed answers it accounts for.
    answers: int
    why: str
    # The flag to try. None where no flag that the run lacks would help.
    flag: str | None


class _Answer(NamedTuple):
    case: str
    tags: list[str]
    right_choices: list[str]
    reference: str | None
    text: str
    failed: bool
    truncated: bool
    choice: str | None
    valid: bool | None
    # The ids of the checks that it failed.
    faults: list[str]


class _Finding(NamedTuple):
    cause: Cause
    answers: int
    why: str


def diagnose(graded: GradedRun, beside: Sequence[GradedRun] = ()) -> Iterator[Diagnosis]:
    """A flag that the same model has in one of the runs `beside` is not suggested again."""
    run, manifest = graded.run, graded.run.manifest
    if manifest.model.startswith(BASELINE):
        return
    same = (manifest.fingerprint, manifest.cases_hash)
    others = [one.run.manifest for one in beside]
    tried = [manifest, *(m for m in others if (m.fingerprint, m.cases_hash) == same)]
    failed_id = pl.element().filter(~pl.element().struct["passed"]).struct["id"]
    gold = case_columns(run, {"choice": pl.List(pl.String), "reference": pl.String})
    frame = (
        results_frame([graded], checks=True)
        .join(gold, on="case", suffix="_right", maintain_order="left")
        .filter(pl.col("disputed").is_null(), pl.col("outcome") != "ungraded")
        .select(
            *("card", "case", "tags"),
            pl.col("choice_right").fill_null([]),
            "reference",
            pl.col("answer").fill_null(""),
            pl.col("outcome") == "fail",
            *("truncated", "choice", "valid"),
            pl.col("checks").list.eval(failed_id),
        )
    )
    by_card: dict[str, list[_Answer]] = {card.id: [] for card in run.outline.cards}
    for card, *fields in frame.iter_rows():
        by_card[card].append(_Answer(*fields))
    for number, (card, answers) in enumerate(by_card.items()):
        if found := _commonest(answers):
            cause, times, why = found
            # No flag reaches imported answers, so their cases need not be read.
            imported = manifest.source == "imported"
            flag = None if imported else _flag(cause, run.pack.cards[number], manifest)
            if (flag == _SHOTS and any(m.shots for m in tried)) or (
                flag == _CONSTRAIN and any(m.constrain for m in tried)
            ):
                flag = None
            yield Diagnosis(manifest.id, card, cause, times, why, flag)


def diagnosis_blocks(found: Sequence[Diagnosis], name: str) -> Iterator[Block]:
    if found:
        rows = [[one.card, one.why, one.flag or UNKNOWN] for one in found]
        yield Table(["card", "why", "try"], rows, f"Why {name} fails", text_columns=3)


def _commonest(answers: Sequence[_Answer]) -> _Finding | None:
    """A habit of the model comes first. An error of substance that is commoner follows it."""
    found = [*_one_choice(answers), *_self_corrections(answers), *_symptoms(answers)]
    least = max(_COMMON * len(answers), 2)
    common = sorted((one for one in found if one.answers >= least), key=lambda one: -one.answers)
    habit = next((one for one in common if one.cause not in _ERRORS), None)
    if habit is None:
        return next(iter(common), None)
    # Only the symptoms count other answers than the errors do.
    if habit.cause in _SYMPTOMS and habit is not common[0]:
        return habit._replace(why=f"{habit.why}; {common[0].why}")
    return habit


def _one_choice(answers: Sequence[_Answer]) -> Iterator[_Finding]:
    """Where most memos call for one choice, giving it often is no fault. So look at the others."""
    closed = [a for a in answers if a.right_choices]
    for choice, times in Counter(a.choice for a in closed if a.choice).most_common(1):
        others = [a for a in closed if choice not in a.right_choices]
        wrong = [a for a in others if a.choice == choice]
        habit = times >= _NEARLY_ALL * len(closed) and len(wrong) >= _NEARLY_ALL * len(others)
        if habit and _cases(wrong) >= _FEWEST:
            why = f'says "{choice}" whatever the memo: {times} of {len(closed)}'
            yield _Finding("one_choice", len(wrong), why)


def _symptoms(answers: Sequence[_Answer]) -> Iterator[_Finding]:
    found = Counter(_symptom(a) or _error(a) for a in answers if a.failed)
    for cause, phrase in (_SYMPTOMS | _ERRORS).items():
        yield _Finding(cause, found[cause], f"{phrase}: {found[cause]} of {len(answers)}")


def _error(answer: _Answer) -> Cause | None:
    fitting = (c for c, ids in _CHECKS.items() if any(f.startswith(ids) for f in answer.faults))
    return next(fitting, None)


def _symptom(answer: _Answer) -> Cause | None:
    """An answer counts as cut off only if more tokens could have saved it."""
    faults, right, reference = set(answer.faults), answer.right_choices, answer.reference
    if faults & {"loop", "no_loop"} or (answer.truncated and "no_repeats" in faults):
        return "loop"
    if answer.valid is False and not answer.truncated:
        return "invalid"
    if faults & {"echo", "no_echo"}:
        return "echo"
    if answer.choice and right and answer.choice not in right:
        return None
    if answer.truncated:
        too_long = reference and len(visible(answer.text)) > 1.5 * len(reference)
        return "runs_on" if too_long or "concise" in faults else "cut_off"
    return "no_choice" if right and not answer.choice else None


def _self_corrections(answers: Sequence[_Answer]) -> Iterator[_Finding]:
    """Named where most such memos fail, at twice the rate of the others or more."""
    tagged = [a for a in answers if _CORRECTION_TAGS.intersection(a.tags)]
    failed, others = [a for a in tagged if a.failed], len(answers) - len(tagged)
    others_failed = sum(a.failed for a in answers) - len(failed)
    if others and _cases(failed) >= _FEWEST:
        rate = len(failed) / len(tagged)
        if rate > 0.5 and rate >= 2 * others_failed / others:
            why = (
                f"falls for self-corrections: fails {len(failed)} of {len(tagged)}, "
                f"and {others_failed} of {others} others"
            )
            yield _Finding("self_correction", len(failed), why)


def _flag(cause: Cause, card: Card, manifest: Manifest) -> str | None:
    if cause == "self_correction" or cause in _ERRORS:
        return None
    # A Python function does its own decoding.
    decodes = not manifest.model.startswith(PYTHON)
    if cause == "cut_off":
        return f"--max-tokens {2 * (manifest.max_tokens or card.max_tokens)}" if decodes else None
    if decodes and not manifest.constrain:
        # Constraining mends an answer's form, and ends it only where nothing may follow a choice.
        form = card_constraint(card)
        offers = all(card.choices_for(case) for case in card.cases)
        bare = offers and not form.details and form.schema is None
        # A schema stops what runs on outside the JSON, but not a copy of the memo inside it.
        stops = cause != "one_choice" if bare else form.schema and cause in ("loop", "runs_on")
        if stops or cause in ("no_choice", "invalid"):
            return _CONSTRAIN
    return None if manifest.shots else _SHOTS


def _cases(answers: Sequence[_Answer]) -> int:
    return len({answer.case for answer in answers})
