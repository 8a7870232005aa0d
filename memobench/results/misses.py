"""What `show` prints: memo, answer, and each failed check with its evidence."""

from collections.abc import Iterator, Sequence
from typing import Any

from memobench.packs.cases import DIMENSIONS, Case
from memobench.render.blocks import Block, Cell, Table, Tone, Toned, decimal
from memobench.results import remarks
from memobench.results.diagnosis import Diagnosis, diagnosis_blocks
from memobench.results.explained import Explained
from memobench.results.summaries import Summary

_MARKS: dict[bool | None, Toned] = {
    True: Toned("passed", "good"),
    False: Toned("failed", "bad"),
    None: Toned("no verdict", "warn"),
}
_TONES: dict[str, Tone] = {"pass": "good", "fail": "bad", "ungraded": "warn", "unchecked": "faint"}


def misses(
    summary: Summary,
    answers: Sequence[Explained],
    every_check: bool,
    diagnosis: Sequence[Diagnosis] = (),
) -> Iterator[Block]:
    yield Toned(f"{summary.model} on {remarks.heading(summary)}", "strong")
    yield remarks.judge_line(summary)
    counts = f"{summary.passed} of {summary.graded} passed, {summary.ungraded} ungraded."
    if summary.unchecked or summary.vetoed:
        counts += f" Without gold: {summary.unchecked} unchecked, {summary.vetoed} failed a check."
    yield f"{counts}\n"
    yield from diagnosis_blocks(diagnosis, summary.model)
    for answer in answers:
        result = answer.result
        repeat = f", repeat {result['repeat']}" if summary.repeats > 1 else ""
        scores = ", ".join(f"{n} {decimal(result[n])}" for n in DIMENSIONS)
        if result["confidence"] is not None:
            scores += f"; confidence {decimal(result['confidence'])}"
        yield Toned(
            f"{result['outcome'].upper()} {answer.case.id}{repeat} ({scores})",
            _TONES[result["outcome"]],
        )
        yield Table([], list(_rows(answer, every_check)))


def check_line(check: dict[str, Any]) -> str:
    kind = ", ".join([check["dimension"], check["source"], *(["veto"] if check["veto"] else [])])
    return f"{check['id']} ({kind}){': ' if check['evidence'] else ''}{check['evidence']}"


def _rows(answer: Explained, every_check: bool) -> Iterator[list[Cell]]:
    result = answer.result
    for label, text in _case_parts(answer.case):
        if text:
            yield [Toned(label, "faint"), text]
    if result["answer"] is not None:
        label = "answer (cut off)" if result["truncated"] else "answer"
        yield [Toned(label, "strong"), result["answer"].strip() or Toned("(blank)", "faint")]
    if result["error"]:
        yield [Toned("error", "warn"), result["error"]]
    for check in result["checks"]:
        if every_check or not check["passed"]:
            yield [_MARKS[check["passed"]], check_line(check)]


def _case_parts(case: Case) -> Iterator[tuple[str, str | None]]:
    yield "history", "\n".join(case.history)
    yield "memo", case.memo
    yield "state", "\n".join(f"{name}: {text}" for name, text in case.state.items())
    yield "options", "\n".join(f"{key}) {text}" for key, text in case.candidates.items())
    yield "question", case.question
    yield "reference", case.reference or " or ".join(case.choice)
    yield "rationale", case.rationale
