"""What `rubric tune` found."""

from collections.abc import Iterator
from textwrap import shorten

from memobench.render.blocks import UNKNOWN, Block, Table, Tone, Toned, decimal, percent
from memobench.render.phrases import count
from memobench.stats.accuracy import Accuracy
from memobench.tuning.fitting import Change, Value
from memobench.tuning.tune_figures import Shift, Tuning

_WORST = 5
_QUOTE = 110
_RATERS = {"human": "people", "model": "a model", "unknown": "unnamed raters"}
_DIFF_TONES: dict[str, Tone] = {"+": "good", "-": "bad"}


def tuning_blocks(tuning: Tuning) -> Iterator[Block]:
    yield from _basis(tuning)
    yield ""
    yield from _disagreements(tuning)
    if tuning.changes:
        columns = ["check", "change", "fixes", "breaks"]
        rows = [_change_row(change) for change in tuning.changes]
        yield Table(
            columns,
            rows,
            "Changes, and the grades that each fixes and breaks among those fitted on",
            2,
        )
        for line in tuning.diff.splitlines():
            yield Toned(line, _DIFF_TONES.get(line[:1], "faint"))
        yield ""
    yield _agreement_table(tuning)
    yield from _conclusion(tuning)
    yield from _examples(tuning)
    yield from _musts(tuning)


def _basis(tuning: Tuning) -> Iterator[Block]:
    raters = " and ".join(_RATERS.get(kind, kind) for kind in tuning.rater_types)
    yield f"Rubric {tuning.rubric}, judge {tuning.judge}, labels {tuning.labels} (by {raters})."
    yield f"Fitted on {_size(tuning.fitted)}."
    if tuning.held_out.labels:
        yield f"Held out {_size(tuning.held_out)}: {tuning.held_out_by}."
    if left_out := [f"{n} {why}" for why, n in tuning.left_out.items() if n]:
        yield f"Left out {', '.join(left_out)}."
    if tuning.ungraded:
        yield Toned(f"Incomplete: {tuning.ungraded} answer(s) are ungraded. Run it again.", "warn")


def _size(shift: Shift) -> str:
    return f"{shift.labels} label(s) on {shift.cases} case(s)"


def _disagreements(tuning: Tuning) -> Iterator[Block]:
    if not tuning.cases:
        return
    still = " still" if tuning.changes else ""
    yield Table(
        ["check", "false fails", "false passes", "only it catches"],
        [
            [row.check, *map(str, (row.false_fails, row.false_passes, row.only_catch))]
            for row in tuning.checks[:_WORST]
        ],
        _worst(f"Checks that{still} disagree with the labels fitted on", len(tuning.checks)),
    )
    yield Table(
        ["case", "for example", "wrong"],
        [
            [
                row.case,
                f"labelled {row.label}: {_quote(row.answer)}\n{_quote(row.evidence)}",
                f"{row.false_fails + row.false_passes} of {row.labels}",
            ]
            for row in tuning.cases[:_WORST]
        ],
        _worst(f"Cases that{still} disagree", len(tuning.cases)),
        text_columns=2,
    )


def _worst(title: str, total: int) -> str:
    return f"{title} (the worst {_WORST} of {total})" if total > _WORST else title


def _quote(text: str) -> str:
    return shorten(text, _QUOTE, placeholder="...")


def _change_row(change: Change) -> list[str]:
    counts = [UNKNOWN if n is None else str(n) for n in (change.fixed, change.broke)]
    moved = f"{change.what} {_value(change.before)} -> {_value(change.after)}"
    told = f"wording: {change.after}" if change.what == "wording" else moved
    return [f"{change.check} on {change.card}" if change.card else change.check, told, *counts]


def _value(value: Value) -> str:
    return str(value).lower()


def _agreement_table(tuning: Tuning) -> Table:
    rows = []
    for name, shift in (("fitted on", tuning.fitted), ("held out", tuning.held_out)):
        sides = {"before": shift.before, "after": shift.after}
        for side, figures in sides.items() if tuning.changes else [("as it is", shift.before)]:
            if shift.labels:
                rows.append([name, side, *_figures(figures)])
    if tuning.with_examples:
        rows.append(["held out", "with examples", *_figures(tuning.with_examples.after)])
    columns = ["labels", "rubric", "n", "agree", "kappa", "false pass", "false fail"]
    return Table(columns, rows, "Agreement with the labels", text_columns=2)


def _figures(figures: Accuracy) -> list[str]:
    errors = map(percent, (figures.false_pass_rate, figures.false_fail_rate))
    return [str(figures.n), percent(figures.accuracy), decimal(figures.kappa), *errors]


def _conclusion(tuning: Tuning) -> Iterator[Block]:
    if not tuning.changes:
        yield Toned(
            "No real gain: no threshold, wording or setting that was tried beats this rubric by "
            "more than chance.",
            "strong",
        )
        yield f"Wrote {tuning.output}, unchanged." if tuning.output else "No rubric was written."
        return
    yield _finding(tuning.held_out, "rubric")
    if any(change.what == "wording" for change in tuning.changes):
        yield Toned(
            f"The new wording was chosen for {tuning.judge}; tune other judges anew.", "faint"
        )
    yield f"Wrote {tuning.output}. To grade with it, add `--rubric {tuning.output}`."


def _finding(held: Shift, changed: str) -> Toned:
    if held.gain is None or held.interval is None:
        return Toned(f"The gain could not be measured on held-out labels: {held.reason}.", "warn")
    low, high = held.interval
    moved = (
        f"on held-out labels kappa moves {held.gain:+.2f} (95% interval {low:+.2f} to "
        f"{high:+.2f}), with {held.fixed} grade(s) fixed and {held.broke} broken."
    )
    return {
        "better": Toned(f"A real gain: {moved}", "good"),
        "worse": Toned(f"No real gain, but a loss: {moved} Keep the {changed} you have.", "bad"),
    }.get(held.finding, Toned(f"No real gain is shown: {moved} That may be chance.", "warn"))


def _examples(tuning: Tuning) -> Iterator[Block]:
    if not tuning.examples:
        return
    yield ""
    examples, path = count(len(tuning.examples), "example"), tuning.judge_output
    if path is None:
        yield (
            f"The disagreements give {examples} for a chat or hosted judge; {tuning.judge} reads "
            "none. Add `--examples-for JUDGE`, such as ollama or openai, to write its file."
        )
        return
    yield f"Wrote {path}, with {examples} from your labels. To use it, add `--judge {path}`."
    if tuning.with_examples:
        yield _finding(tuning.with_examples, "judge")
    else:
        yield Toned("That judge is unmeasured: check it on labels of other cases.", "warn")


def _musts(tuning: Tuning) -> Iterator[Block]:
    if not (listed := tuning.musts[:_WORST]):
        return
    yield ""
    yield Table(
        ["case", "sentence, and an answer", "false fails", "false passes"],
        [
            [
                one.case,
                f"{one.field}: {_quote(one.text)}\nlabelled {one.label}: {_quote(one.answer)}",
                str(one.false_fails),
                str(one.false_passes),
            ]
            for one in listed
        ],
        _worst("Musts to reword", len(tuning.musts)),
        text_columns=2,
    )
    if any(one.false_fails for one in listed):
        yield (
            "False fails: let a must state one fact that every right answer has, and a must_not "
            "one error that none has."
        )
    if any(one.false_passes for one in listed):
        yield "False passes: add what the answer lacks to the must, or its error as a must_not."
