"""The checks that an author adds to a card or a case."""

import regex

from memobench.grading.checks.rule import quoted
from memobench.packs.cases import ExtraCheck
from memobench.store.records import CheckResult
from memobench.text.words import tidy

REGEX_SECONDS = 1.0


def extra_result(number: int, check: ExtraCheck, text: str) -> CheckResult:
    """`passed` is None when a pattern runs out of time: that says nothing about the answer."""
    passed: bool | None
    wanted = check.type in ("contains", "regex")
    if check.type == "max_words":
        count = len(text.split())
        passed, evidence = count <= int(check.value), f"{count} words, at most {check.value}"
    else:
        try:
            found = _search(check, text)
            passed = (found is not None) == wanted
            evidence = (
                f"has {quoted(found)}" if found is not None else f"lacks {quoted(check.value)}"
            )
        except TimeoutError:
            passed, evidence = None, too_slow(check.value)
    return CheckResult(
        id=f"{check.type}:{number}",
        dimension=check.dimension,
        source="rule",
        passed=passed,
        evidence=evidence,
        veto=check.dimension == "task" and not wanted,
    )


def too_slow(pattern: str) -> str:
    return f"the pattern {quoted(pattern)} ran for over {REGEX_SECONDS:g} s. Simplify it."


def _search(check: ExtraCheck, text: str) -> str | None:
    pattern = check.value
    if check.type in ("contains", "not_contains"):
        phrase = r"\s+".join(map(regex.escape, tidy(check.value).split()))
        pattern, text = rf"(?i)(?<!\w|\d[.:]){phrase}(?!\w|(?<=\d)[.:]\d)", tidy(text)
    found = regex.search(pattern, text, timeout=REGEX_SECONDS)
    return found[0] if found else None
