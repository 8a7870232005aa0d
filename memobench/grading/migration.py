"""Reading a rubric of format 1, whose checks were more and finer."""

from typing import Any

from memobench.files.shipped import SHIPPED
from memobench.files.yaml import read_yaml

# Each check of today, and the checks of format 1 whose work it does.
_SUCCESSORS = {
    "choice_meant": ("yes_or_no",),
    "conflict": ("must_detail",),
    "must": ("must_close", "must_reworded", "must_wordy", "must_ask", "must_ask_close", "claim"),
    "must_not": ("must_not_reworded", "must_not_words"),
    "invented": ("invented_fact", "added_fact", "invented_detail"),
    "job": ("must_question", "keyword_soup", "hedge", "refusal"),
    "disciplined": ("no_chat", "no_sign_off", "no_role_play", "no_evasion"),
}
_RETIRED = {old: new for new, olds in _SUCCESSORS.items() for old in olds}


def upgrade(data: Any) -> Any:
    """A rubric's data in format 2. What is not a rubric of format 1 is left for validation."""
    if not isinstance(data, dict) or str(data.get("format", 1)) != "1":
        return data
    try:
        return data | _upgraded(data["checks"], data.get("cards") or {})
    except (KeyError, TypeError, AttributeError):
        return data | {"format": 2}


def _upgraded(old: dict[str, Any], cards: dict[str, Any]) -> dict[str, Any]:
    checks = _kept(old)
    replaced = [name for name in old if name in _RETIRED]
    today = read_yaml(SHIPPED / "rubrics" / "default.yaml")["checks"] if replaced else {}
    for name in dict.fromkeys(_RETIRED[name] for name in replaced):
        checks.setdefault(name, today[name] | {"enabled": not _all_off(name, old, {})})
    overrides = {card: _kept(own) for card, own in cards.items()}
    for card, own in cards.items():
        for name in {_RETIRED[name] for name in own.keys() & replaced} - old.keys():
            if _all_off(name, old, own):
                overrides[card][name] = {"enabled": False}
    return {"format": 2, "checks": checks, "cards": overrides, "replaced": replaced}


def _kept(checks: dict[str, Any]) -> dict[str, Any]:
    kept = {name: check for name, check in checks.items() if name not in _RETIRED}
    if "readable" in kept:
        kept["readable"] = kept["readable"] | {"settings": {}}
    if settings := kept.get("echo", {}).get("settings"):
        # Which near copies keep the memo's filler is now the judge's to say.
        exact = {"min_share": 1.0} if _is(settings.get("needs_filler"), True) else {}
        share = {name: value for name, value in settings.items() if name == "min_share"}
        kept["echo"] = kept["echo"] | {"settings": share | exact}
    return kept


def _all_off(name: str, checks: dict[str, Any], overrides: dict[str, Any]) -> bool:
    merged = (checks[old] | overrides.get(old, {}) for old in _SUCCESSORS[name] if old in checks)
    return all(_is(check.get("enabled"), False) for check in merged)


def _is(value: Any, wanted: bool) -> bool:
    """YAML scalars arrive as text."""
    return str(value).lower() in (("true", "yes", "on") if wanted else ("false", "no", "off"))
