"""JUnit XML, as GitLab and Jenkins read it.

Both tell tests apart by `classname` and `name`, not by their suite, and GitLab shows the text of
a failure, not its `message`.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal
from xml.etree import ElementTree

from memobench.render.terminal import printable
from memobench.results.frames import results_frame
from memobench.results.misses import check_line
from memobench.results.results import Results

_TOTALS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


@dataclass(frozen=True)
class Problem:
    kind: Literal["failure", "error", "skipped"]
    message: str
    details: str = ""


@dataclass(frozen=True)
class Test:
    classname: str
    name: str
    problem: Problem | None = None


@dataclass(frozen=True)
class Suite:
    name: str
    id: str
    tests: list[Test]


def results_junit(results: Results) -> str:
    """A suite a run and a test an answer. An ungraded answer is an error, not a failure."""
    return to_xml(_suites(results))


def to_xml(suites: Iterable[Suite]) -> str:
    root = ElementTree.Element("testsuites", name="memobench")
    for suite in suites:
        parent = _add(root, "testsuite", name=suite.name, id=suite.id)
        for test in suite.tests:
            case = _add(parent, "testcase", classname=test.classname, name=test.name)
            if problem := test.problem:
                told = _add(case, problem.kind, message=problem.message)
                told.text = _xml(f"{problem.message}\n{problem.details}".rstrip())
    for element in (root, *root):
        for total, tag in _TOTALS.items():
            element.set(total, str(sum(1 for _ in element.iter(tag))))
    ElementTree.indent(root)
    body = ElementTree.tostring(root, encoding="unicode")
    return f'<?xml version="1.0" encoding="utf-8"?>\n{body}\n'


def _suites(results: Results) -> Iterator[Suite]:
    tested = {summary.run for summary in results.tested}
    alike = Counter((s.model, s.pack) for s in results.summary)
    for graded in results.runs:
        run, manifest = graded.run.id, graded.run.manifest
        # A model's name stays the same from build to build, which gives each test a history.
        owner = manifest.model if alike[manifest.model, manifest.pack] == 1 else run
        tests = [
            Test(
                f"{owner}.{row['pack']}.{row['card']}",
                f"{row['case']}#{row['repeat']}" if row["repeat"] else row["case"],
                _problem(row, run in tested),
            )
            for row in results_frame([graded], checks=True).iter_rows(named=True)
        ]
        yield Suite(manifest.model, run, tests)
    for model, cause in results.failures.items():
        yield Suite(model, model, [Test(model, "load", Problem("error", cause))])


def _problem(row: dict[str, Any], tested: bool) -> Problem | None:
    if row["disputed"]:
        return Problem("skipped", f"disputed: {row['disputed']}")
    if row["outcome"] == "unchecked":
        return Problem("skipped", "unchecked: the case has no gold")
    if row["outcome"] == "ungraded":
        return Problem("error", row["error"])
    if row["outcome"] == "pass":
        return None
    failed = [check for check in row["checks"] if not check["passed"]]
    names = ", ".join(check["id"] for check in failed)
    details = "\n".join([f"answer: {row['answer']}", *map(check_line, failed)])
    if tested:
        return Problem("failure", names, details)
    return Problem("skipped", f"a baseline's miss, for comparison only: {names}", details)


def _add(parent: ElementTree.Element, tag: str, **attributes: str) -> ElementTree.Element:
    return ElementTree.SubElement(parent, tag, {k: _xml(v) for k, v in attributes.items()})


def _xml(text: str) -> str:
    """XML 1.0 has no way to hold control characters, or these two."""
    return re.sub("[\ufffe\uffff]", "\ufffd", printable(text))
