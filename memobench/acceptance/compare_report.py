"""What `compare` prints, and its JUnit XML."""

from collections.abc import Callable, Iterator, Sequence

from memobench.acceptance.compare_figures import Comparison, Flip, Shift, Side, Slice
from memobench.render.blocks import UNKNOWN, Block, Cell, Table, Toned, gigabytes, percent
from memobench.render.phrases import LISTED, cases_named, count, excerpt, signed, signed_range, some
from memobench.results import remarks
from memobench.results.junit import Problem, Suite, Test, to_xml

_FACTS: dict[str, Callable[[Side], str | None]] = {
    "model": lambda side: side.model,
    "run": lambda side: side.run,
    "passed": lambda s: f"{s.summary.passed}/{s.summary.graded} ({percent(s.summary.pass_rate)})",
    "ungraded": lambda side: f"{side.summary.ungraded} of {side.summary.total}",
    "cut off": lambda side: f"{side.summary.truncated} of {side.summary.total}",
    "latency p50": lambda side: _milliseconds(side.latency.p50, side),
    "latency p95": lambda side: _milliseconds(side.latency.p95, side),
    "peak memory": lambda side: remarks.with_machine(gigabytes(side.peak_memory), side.summary),
    "model size": lambda side: gigabytes(side.model_bytes),
    "revision": lambda side: side.revision and side.revision[:12],
    "adapter": lambda side: side.adapter and side.adapter[:12],
    "prompt format": lambda side: side.prompt_format,
}


def comparison_blocks(found: Comparison) -> Iterator[Block]:
    yield Toned(remarks.heading(found.candidate.summary), "strong")
    yield remarks.judge_line(found.candidate.summary)
    if found.left_out:
        left = [f"{cases_named(ids)} of the {side}" for side, ids in found.left_out.items() if ids]
        line = f"Compared on the cases in common. Left out: {', and '.join(left) or 'none'}."
        yield Toned(line, "warn") if left else line
    yield ""
    yield from tables(found)
    yield from _flips("Lost", found.lost)
    yield from _flips("Gained", found.gained)
    yield from cautions(found)
    yield ""
    yield from statistics(found)
    yield from verdict(found)


def tables(found: Comparison) -> Iterator[Table]:
    sides = {"baseline": found.baseline, "candidate": found.candidate}
    facts = [
        [name, *(of(side) or UNKNOWN for side in sides.values())] for name, of in _FACTS.items()
    ]
    yield Table(["", *sides], facts, text_columns=3)
    if found.dimensions:
        yield _dimensions(found.dimensions)
    yield _slices("card", found.cards)
    if found.classes:
        yield _slices("class", found.classes)


def cautions(found: Comparison) -> Iterator[Cell]:
    if found.newly_excluded:
        yield Toned(f"Excluded choices newly taken: {some(_excluded(found))}.", "bad")
    if untimed := found.baseline.latency.reason or found.candidate.latency.reason:
        yield Toned(f"Where latency is missing: {untimed}.", "faint")
    for name, side in (("baseline", found.baseline), ("candidate", found.candidate)):
        if side.errors:
            yield Toned("\n".join([f"Errors of the {name}:", *_errors(side)]), "warn")


def comparison_junit(found: Comparison) -> str:
    """A test for each rule of acceptance. An incomplete run is an error, not a failure."""
    errors = "\n".join([*_errors(found.baseline), *_errors(found.candidate)]) or found.reason
    rules = {
        "overall": found.failures.get("overall"),
        "excluded choices": ", ".join(_excluded(found)),
    }
    for part in (*found.cards, *found.classes) if found.max_drop is not None else ():
        fall = f"{signed(part.difference)} points; the limit is {found.max_drop:g}."
        rules[f"max drop of {part.name}"] = fall if part.over_limit else None
    rules |= {name: found.failures.get(name) for name in _watched(found)}
    problems = {
        "complete": None if found.complete else Problem("error", errors or "incomplete"),
        **{name: Problem("failure", why) if why else None for name, why in rules.items()},
    }
    tests = [Test("memobench.compare", name, problem) for name, problem in problems.items()]
    name = f"{found.candidate.run} against {found.baseline.run}"
    return to_xml([Suite(name, found.candidate.run, tests)])


def _milliseconds(seconds: float | None, side: Side) -> str:
    figure = UNKNOWN if seconds is None else f"{seconds * 1000:,.0f} ms"
    return remarks.with_machine(figure, side.summary)


def _excluded(found: Comparison) -> list[str]:
    return [f"{taken.case} ({taken.choice})" for taken in found.newly_excluded]


def _errors(side: Side) -> list[str]:
    return [f"  {e.answers} ungraded: {e.cause} ({some(e.cases)})" for e in side.errors]


def _watched(found: Comparison) -> list[str]:
    return [name for name, shift in found.dimensions.items() if shift.watched]


def _p(value: float) -> str:
    return "p < 0.001" if value < 0.001 else f"p = {value:.3f}"


def _dimensions(shifts: dict[str, Shift]) -> Table:
    rows: list[list[Cell]] = [
        [
            name,
            percent(shift.baseline),
            percent(shift.candidate),
            Toned(signed(shift.difference), "bad") if shift.fell else signed(shift.difference),
            " to ".join(map(signed, shift.interval)),
            _p(shift.p_value),
        ]
        for name, shift in shifts.items()
    ]
    return Table(["dimension", "baseline", "candidate", "points", "95% CI", "exact test"], rows)


def _slices(kind: str, parts: Sequence[Slice]) -> Table:
    rows: list[list[Cell]] = [
        [
            part.name,
            str(part.cases),
            percent(part.baseline),
            percent(part.candidate),
            Toned(signed(part.difference), "bad") if part.over_limit else signed(part.difference),
        ]
        for part in parts
    ]
    return Table([kind, "cases", "baseline", "candidate", "points"], rows)


def _flips(title: str, flips: Sequence[Flip]) -> Iterator[Table]:
    # Only repeats can make a flip less than whole.
    partly = any({flip.baseline, flip.candidate} != {0, 1} for flip in flips)
    rows = [
        [
            flip.case,
            *([f"{percent(flip.baseline)} to {percent(flip.candidate)}"] if partly else []),
            excerpt(flip.baseline_answer),
            excerpt(flip.candidate_answer),
        ]
        for flip in flips[:LISTED]
    ]
    if rows:
        more = f" (the first {LISTED}; --json has all)" if len(flips) > LISTED else ""
        columns = ["case", *(["passed"] if partly else []), "baseline", "candidate"]
        yield Table(columns, rows, f"{title}: {len(flips)}{more}", text_columns=len(columns))


def statistics(found: Comparison) -> Iterator[Cell]:
    if found.difference is None or found.interval is None or found.p_value is None:
        yield f"No difference can be worked out: {found.reason}."
        return
    grouped = f" in {found.clusters} independent groups" if found.clusters < found.cases else ""
    yield (
        f"Candidate minus baseline: {signed(found.difference)} points "
        f"({signed_range(found.interval)}) on {count(found.cases, 'case')}{grouped}; "
        f"exact test {_p(found.p_value)}."
    )
    if found.significant == (found.interval[0] <= 0 <= found.interval[1]):
        yield "The interval is approximate and here disagrees with the exact test, which decides."
    for name, shift in found.dimensions.items():
        if shift.fell and not shift.watched:
            fell = f"{name.capitalize()} fell by {-shift.difference * 100:.1f} points"
            yield Toned(f"{fell}. With --watch {name}, that fails the candidate.", "warn")
    if (more := found.candidate.summary.truncated) > found.baseline.summary.truncated:
        yield Toned(f"The candidate has {count(more, 'answer')} cut off at the token cap.", "warn")
    if found.detectable is None:
        yield Toned(f"Too few cases: {found.reason}.", "warn")
    else:
        yield (
            "The smallest difference that these cases would show four times in five is about "
            f"{found.detectable * 100:.1f} points."
        )


def verdict(found: Comparison) -> Iterator[Cell]:
    if not found.complete:
        advice = "Repeat the `run` or `grade` command to finish the run."
        yield Toned(f"INCOMPLETE: no verdict while answers are ungraded. {advice}", "warn")
    elif found.significant:
        yield Toned(f"The candidate is {found.verdict}.", "strong")
    else:
        yield Toned("The difference is too close to call.", "strong")
    for failure in found.failures.values():
        yield Toned(f"FAIL: {failure}", "bad")
    if found.accepted:
        strict = ""
        if found.max_drop is not None:
            strict = f", and no card or class fell by more than {found.max_drop:g} points"
        where = " or ".join(["pass rate", *_watched(found)])
        line = f"PASS: no significant drop in {where}, no newly taken excluded choice{strict}."
        yield Toned(line, "good")
