"""Choosing by the words that two texts share."""

import re
from collections import Counter
from collections.abc import Mapping

from memobench.models.baselines.finding import Finding, chosen, cues
from memobench.models.baselines.speech import affirmed, plain, sentence
from memobench.packs.prompts import View
from memobench.text.words import WORD, is_content, stem, words

_EARLIEST = cues("first, original\\w*, earliest, (?:start|begin)\\w* with")
_ONE_BACK = cues("before (?:that|last|this|it), previous, (?:go|switch|change|put \\w+) back, undo")
_LATEST = cues("last, latest, again, same, just, ended up, most recent")
_UNTRIED = cues("other one, haven't, not yet, remaining, left, didn't")
_ANSWER_KINDS = (
    (cues("how (?:many|much|long), what (?:time|number|size|temperature)"), re.compile(r"\d")),
    (cues("who, where"), re.compile(r"\w [A-Z][a-z]")),
)


def terms(text: str) -> frozenset[str]:
    """The stems of a text's content words, and its numbers."""
    return frozenset(stem(word) for word in words(text) if is_content(word) or word[0].isdigit())


def overlaps(query: str, texts: Mapping[str, str]) -> dict[str, float]:
    """How much each text shares with the query. A word counts less the more texts have it."""
    wanted = {term for found in affirmed(WORD, query) for term in terms(found[0])}
    held = {key: terms(text) for key, text in texts.items()}
    spread = Counter(term for found in held.values() for term in found)
    return {
        key: sum(1 / spread[term] for term in sorted(found & wanted)) / (len(found) + 8) ** 0.5
        for key, found in held.items()
    }


def closest(query: str, texts: Mapping[str, str]) -> str | None:
    scores = overlaps(query, texts)
    return max(scores, key=scores.__getitem__) if any(scores.values()) else None


def word_overlap(view: View) -> Finding:
    """The candidate that shares most with the memo, or failing that with the whole prompt."""
    options = {key: plain(text) for key, text in view.candidates.items()}
    options = options or {choice: choice for choice in view.choices}
    wider = " ".join([*view.history, *view.state.values(), view.instruction])
    return chosen(closest(plain(view.memo), options) or closest(wider, options))


def _earlier_turn(query: str, history: tuple[str, ...]) -> str:
    """Of the turns that bear on the query and could answer it, the one its wording points to."""
    scores = overlaps(query, {turn: turn for turn in history})
    related = [turn for turn in history if scores[turn]] or list(history)
    for asks, holds in _ANSWER_KINDS:
        if asks.search(query):
            related = [turn for turn in related if holds.search(plain(turn))] or related
    if affirmed(_EARLIEST, query):
        return related[0]
    if affirmed(_ONE_BACK, query):
        return related[-2:][0]
    return max(reversed(related), key=scores.__getitem__)


def history_overlap(view: View) -> Finding:
    """The earlier turn that the memo points to, or the candidate that this turn names."""
    if not view.history:
        return word_overlap(view)
    memo = plain(view.memo)
    if not view.candidates:
        turn = _earlier_turn(f"{memo}. {view.instruction}", view.history)
        return Finding(sentence(plain(turn), 30))
    names = {
        key: re.split(r", ", text.split(": ", 1)[-1])[0] for key, text in view.candidates.items()
    }
    named = {turn: key for turn in view.history if (key := closest(turn, names))}
    if not named:
        return word_overlap(view)
    order = list(named.values())
    untried = [key for key in view.candidates if key not in order]
    if len(untried) == 1 and _UNTRIED.search(memo):
        return chosen(untried[0])
    for cue, index in ((_ONE_BACK, max(-2, -len(order))), (_EARLIEST, 0)):
        if affirmed(cue, memo):
            return chosen(order[index])
    if about := closest(memo, {turn: turn for turn in reversed(named)}):
        return chosen(named[about])
    return chosen(order[-1] if _LATEST.search(memo) else closest(memo, names) or order[-1])
