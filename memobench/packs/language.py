"""Which cases are not English. The rules and the judges were measured on English alone."""

import re
from functools import cache, lru_cache
from typing import Any

from memobench.files.shipped import SHIPPED
from memobench.packs.cases import Pack
from memobench.render.phrases import cases_named

# A memo of a few words is hard to place, so English must be all but ruled out.
_LEAST_CHANCE = 0.005
# The model takes some casual English for Nigerian Pidgin.
_ENGLISH = ("en", "pcm")
_SAMPLE = 1000


def not_english(pack: Pack) -> list[str]:
    """The ids of the cases whose memo is in another language."""
    # A test checks the shipped packs, which spares most commands the loading of the model.
    if pack.status == "frozen" and (SHIPPED / "cards" / pack.id).is_dir():
        return []
    return [case.id for _, case in pack.items() if not _may_be_english(case.memo[:_SAMPLE])]


def language_warnings(pack: Pack) -> list[str]:
    if not (ids := not_english(pack)):
        return []
    return [
        f"Not English: {cases_named(ids)}. The grader is made for English, so it may pass "
        "wrong answers to these and fail right ones."
    ]


@lru_cache(maxsize=2**16)
def _may_be_english(memo: str) -> bool:
    from regex import findall

    words = " ".join(findall(r"[\p{L}\p{M}'’]+", memo.lower()))
    # One word in Latin letters, such as a name, is of no language.
    if re.fullmatch("[\0-\u024f’]*", words) and " " not in words:
        return True
    chances: dict[str, float] = dict(_identifier().rank(words))
    return sum(chances[language] for language in _ENGLISH) >= _LEAST_CHANCE


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
