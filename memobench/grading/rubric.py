"""The rubric: weights, the pass rule, the checks, and the wording put to the judge."""

import re
from dataclasses import fields
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from memobench.errors import unknown
from memobench.files.shipped import locate
from memobench.files.validation import Frozen, Text, validate
from memobench.files.yaml import read_yaml
from memobench.grading.checks import manner  # noqa: F401 (importing it registers every rule)
from memobench.grading.checks.rule import RULES
from memobench.grading.migration import upgrade
from memobench.judges.base import DEFAULT_THRESHOLD
from memobench.packs.cases import Dimension

DEFAULT_RUBRIC = "default"

Source = Literal["rule", "judge"]

# The checks that the pipeline makes from a case's gold, with the settings that each reads.
GOLD_RULES: dict[str, tuple[str, ...]] = {
    "choice": (),
    "excluded": (),
    "must_words": ("min_share",),
    "rating": (),
    "schema": ("allow_fence",),
}
# The judge's questions, with the placeholders that a wording may hold.
QUESTIONS: dict[str, tuple[str, ...]] = {
    "choice_meant": ("choice", "question"),
    "must": ("claim",),
    "must_not": ("claim",),
    "invented": (),
    "job": ("question",),
    "readable": ("question",),
    "disciplined": ("question",),
}
# These veto when they fail, and unlike other vetoes earn credit when they pass.
CHOICE_CHECKS = ("choice", "choice_meant")
# A judge check of any other name is a question about the whole answer.
_OWN_SETTINGS = ("min_words", "passes_on_yes", "after_rules", "hosted_only")
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Weights(Frozen):
    task: float = Field(ge=0, le=1)
    supporting: float = Field(ge=0, le=1)

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if abs(self.task + self.supporting - 1) > 1e-9:
            raise ValueError("task and supporting must add up to 1")
        return self


class PassRule(Frozen):
    """The least that a passing answer scores."""

    task: float = Field(ge=0, le=1)
    supporting: float = Field(ge=0, le=1)


class Check(Frozen):
    about: Text = ""
    dimension: Dimension
    source: Source
    enabled: bool = True
    veto: bool = False
    settings: dict[str, bool | int | float] = {}
    wording: Text = ""
    alternatives: tuple[Text, ...] = ()
    thresholds: dict[Text, float] = {}

    def threshold(self, judge: str) -> float:
        """The probability from which this judge's verdict is a yes."""
        return self.thresholds.get(judge, DEFAULT_THRESHOLD)

    def worded(self, **values: str) -> str:
        """The wording, filled in once, so that braces in a value stay text."""
        return _PLACEHOLDER.sub(lambda found: values[found[1]], self.wording)


class Override(Frozen):
    """What one card changes in a check. Settings and thresholds are merged, key by key."""

    enabled: bool | None = None
    veto: bool | None = None
    settings: dict[str, bool | int | float] = {}
    wording: Text | None = None
    thresholds: dict[Text, float] = {}

    def applied_to(self, check: Check) -> Check:
        changes = self.model_dump(exclude_none=True)
        changes["settings"] = check.settings | self.settings
        changes["thresholds"] = check.thresholds | self.thresholds
        return check.model_copy(update=changes)


class Rubric(Frozen):
    """The `with_` methods return a changed copy; with `card`, the change is to that card alone."""

    format: Literal[2] = 2
    name: Text = ""
    weights: Weights
    pass_rule: PassRule
    checks: dict[str, Check]
    cards: dict[Text, dict[str, Override]] = {}
    # The checks of an older format that were replaced when the rubric was read.
    replaced: tuple[str, ...] = Field(default=(), exclude=True)

    @model_validator(mode="before")
    @classmethod
    def _upgraded(cls, data: Any) -> Any:
        return upgrade(data)

    @model_validator(mode="after")
    def _usable(self) -> Self:
        for name, check in self.checks.items():
            _verify(f"checks.{name}", name, check)
        for card, overrides in self.cards.items():
            for name, override in overrides.items():
                if name not in self.checks:
                    raise ValueError(f"cards.{card}: {unknown('check', name, self.checks)}")
                _verify(f"cards.{card}.{name}", name, override.applied_to(self.checks[name]))
        return self

    def check(self, name: str, card: str | None = None) -> Check:
        if name not in self.checks:
            raise unknown("check", name, self.checks)
        override = self.cards.get(card or "", {}).get(name)
        return override.applied_to(self.checks[name]) if override else self.checks[name]

    def checks_for(self, card: str) -> dict[str, Check]:
        """The checks that are enabled on this card."""
        checks = {name: self.check(name, card) for name in self.checks}
        return {name: check for name, check in checks.items() if check.enabled}

    def judge_checks(self) -> dict[str, Check]:
        return {name: check for name, check in self.checks.items() if check.source == "judge"}

    def with_threshold(self, name: str, judge: str, value: float, card: str | None = None) -> Self:
        return self._changed(name, card, thresholds={judge: value})

    def with_setting(self, name: str, setting: str, value: float, card: str | None = None) -> Self:
        return self._changed(name, card, settings={setting: value})

    def with_enabled(self, name: str, enabled: bool, card: str | None = None) -> Self:
        return self._changed(name, card, enabled=enabled)

    def with_wording(self, name: str, wording: str) -> Self:
        """The wording that is replaced joins the alternatives."""
        check = self.check(name)
        others = [other for other in (check.wording, *check.alternatives) if other != wording]
        return self._changed(name, None, wording=wording, alternatives=others)

    def _changed(self, name: str, card: str | None, **changes: Any) -> Self:
        self.check(name)
        data = self.model_dump()
        checks = data["checks"] if card is None else data["cards"].setdefault(card, {})
        entry = checks.setdefault(name, {})
        for key, value in changes.items():
            entry[key] = entry.get(key, {}) | value if isinstance(value, dict) else value
        return validate(type(self), data, self.name)


def check_name(result_id: str) -> str:
    """The rubric check behind a result: `must` for `must:2`."""
    return result_id.partition(":")[0]


def load_rubric(name: str | Path | None = None) -> Rubric:
    """Read a name in rubrics/, or a rubric file."""
    path = locate("rubrics", "rubric", name or DEFAULT_RUBRIC)
    rubric = validate(Rubric, read_yaml(path), str(path))
    return rubric.model_copy(update={"name": rubric.name or path.stem})


def _verify(where: str, name: str, check: Check) -> None:
    if ":" in name:
        raise ValueError(f"{where}: a check's name cannot hold a colon")
    rules = GOLD_RULES | {n: tuple(f.name for f in fields(rule)) for n, rule in RULES.items()}
    if check.source == "rule":
        if name not in rules:
            raise ValueError(f"{where}: {unknown('rule', name, rules)}")
        settings = rules[name]
    elif name in rules:
        raise ValueError(f"{where}: this check is a rule; set `source: rule`")
    else:
        settings = () if name in QUESTIONS else _OWN_SETTINGS
        placeholders = QUESTIONS.get(name, ("question",))
        for wording in (check.wording, *check.alternatives):
            if not wording.strip():
                raise ValueError(f"{where}: a judge check needs a `wording`")
            used = set(_PLACEHOLDER.findall(wording))
            for stray in sorted(used - set(placeholders)):
                raise ValueError(f"{where}: {unknown('placeholder', stray, placeholders)}")
            for lacking in set(placeholders) - used - {"question"}:
                raise ValueError(f"{where}: the wording must hold {{{lacking}}}")
    for stray in sorted(set(check.settings) - set(settings)):
        raise ValueError(f"{where}: {unknown('setting', stray, settings)}")
    missing = sorted(set(settings) - set(check.settings))
    if missing and name in rules:
        raise ValueError(f"{where}: settings lacks {', '.join(missing)}")
    if not all(value >= 0 for value in check.settings.values()):
        raise ValueError(f"{where}: a setting cannot be negative")
    if not all(0 <= value <= 1 for value in check.thresholds.values()):
        raise ValueError(f"{where}: a threshold must be between 0 and 1")
