"""Spoken commands about a screen: click, type, press, scroll, or only answer."""

import re
from dataclasses import replace
from difflib import get_close_matches
from itertools import takewhile

from memobench.models.baselines.comparing import asks_to_compare, compare_numbers
from memobench.models.baselines.finding import Finding, cues
from memobench.models.baselines.overlap import overlaps, terms
from memobench.models.baselines.speech import plain
from memobench.packs.prompts import View
from memobench.text.words import is_content, words

_NONE = "none"
_POSITION = re.compile(r" \(at ([^)]*)\)$")
_IDENTITY = cues("who are you, what are you, are you (?!able)\\w+, your name, who am i talking to")
_OVERVIEW = cues("describe, summari[sz]e, (?:this|my|the) (?:screen|page), looking at")
_QUESTION = re.compile(r"(?:what|who|why|how|when)(?:'s| \w+) (.+)|(?:explain|define) (.+)", re.I)
# Words of the command, and of an element's kind, which alone identify no element.
_GENERIC = cues("click, tap, press, hit, select, open, button, link, tab, menu, icon, field, thing")
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_STEP = re.compile(r",? (?:and then|and|then) (?=(?:click|tap|type|press|hit|scroll)\b)", re.I)
_KEYS = {"command": "cmd", "control": "ctrl", "option": "alt", "escape": "esc"} | {
    key: key for key in ("cmd", "ctrl", "alt", "shift", "enter", "return", "tab", "space")
}


def screen_commands(view: View) -> Finding:
    if "[CLICK" in view.instruction:
        tags = [_tag(step, view) for step in _STEP.split(view.memo)]
        if any(tags):
            return Finding(" ".join(["On it.", *filter(None, tags)]))
        return Finding(_spoken(view) or "I can't find that on this screen.")
    if (spoken := _spoken(view)) is None:
        bare = _unplaced(view)
        compared = compare_numbers(bare).choice if asks_to_compare(bare) else None
        if key := _element(view.memo, view, compared):
            return Finding(f"{key}, clicking it now.", key)
    return Finding(f"{_NONE}. {spoken or 'I see nothing like that on this screen.'}", _NONE)


def _unplaced(view: View) -> View:
    """Without positions, which would be read as amounts."""
    elements = {k: _POSITION.sub("", text) for k, text in view.candidates.items() if k != _NONE}
    return replace(view, candidates=elements, instruction="")


def _spoken(view: View) -> str | None:
    """The reply to a request that needs no element."""
    request = plain(view.memo).rstrip("?.")
    if _IDENTITY.search(request):
        name = re.search(r"You are ([A-Z]\w*)", view.background or "")
        return f"I'm {name[1] if name else 'your assistant'}."
    question = _QUESTION.match(request)
    if _OVERVIEW.search(request) and (question or not _GENERIC.search(request)):
        labels = [
            text.split(": ")[-1].split(", ")[-1] for text in _unplaced(view).candidates.values()
        ]
        return f"It shows {', '.join(labels[:3])}." if labels else "The screen is empty."
    return f"I can't explain {question[1] or question[2]}." if question else None


def _element(request: str, view: View, compared: str | None = None) -> str | None:
    """The element that is named, counted ("the second tab") or nearly spelled."""
    elements = _unplaced(view).candidates
    said = words(request)
    for place, ordinal in [*enumerate(_ORDINALS), (-1, "last")]:
        kind = terms(" ".join(said[said.index(ordinal) + 1 :][:1])) if ordinal in said else None
        alike = [
            key for key, text in elements.items() if kind and kind <= terms(text.split(":")[0])
        ]
        if len(alike) > max(place, 0):
            return alike[place]
    if compared:
        return compared
    telling = _GENERIC.sub(" ", plain(request))
    named = overlaps(telling, elements)
    if not any(named.values()):
        known = sorted({word for text in elements.values() for word in words(text)})
        near = (
            get_close_matches(word, known, 1, 0.75) for word in words(telling) if is_content(word)
        )
        named = overlaps(" ".join(word for match in near for word in match), elements)
    whole = overlaps(request, elements)
    return max(
        (key for key in named if named[key]), key=lambda k: named[k] + whole[k], default=None
    )


def _tag(step: str, view: View) -> str | None:
    said = words(step)
    typed = re.search(r"\b(?:type|write|enter) (?:in )?(.+)", step, re.IGNORECASE)
    if typed and not _GENERIC.search(step[: typed.start()]):
        return f"[TYPE:{typed[1].strip(' .')}]"
    if "scroll" in said:
        return f"[SCROLL:{'up' if {'up', 'top'} & set(said) else 'down'}]"
    if pressed := re.search(r"\b(?:press|hit) (.+)", " ".join(said)):
        keys = list(takewhile(lambda word: word in _KEYS or len(word) == 1, pressed[1].split()))
        if keys and keys[0] in _KEYS:
            return f"[KEY:{'+'.join(_KEYS.get(key, key) for key in keys)}]"
    key = _element(step, view)
    position = _POSITION.search(view.candidates[key]) if key else None
    return f"[CLICK:{position[1]}]" if position else None
