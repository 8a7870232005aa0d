"""Choosing among named labels by their cue words."""

import re

from memobench.models.baselines.finding import Finding, chosen, cues
from memobench.models.baselines.schedule import DUTY, EVENT, REMIND, day_and_time, is_action
from memobench.models.baselines.speech import affirmed, plain
from memobench.packs.prompts import View
from memobench.text.words import WORD, content_stems, stem, words

# Kinds of memo, and what an app can do with one. Any other label has its name and its definition.
_CUES = {
    "task": cues(f"{DUTY.pattern}, to-?do, job, needs, fix, buy, finish, sort out"),
    "reminder": cues(f"{REMIND.pattern}, alarm, alert, buzz, ping, nudge, notif\\w+, wake me"),
    "event": EVENT,
    "idea": cues(
        """what if, how about, imagine, wouldn't it be, (?:could|might) be, (?:we|i|you) could,
        maybe, concept, an app, business, product, wonder if,
        would be (?:cool|great|neat|fun)"""
    ),
    "meeting note": cues(
        """met with, (?:call|meeting|sat down|spoke|talked) with, agreed, decided, discussed,
        voted?, proposed, raised, action items?, minutes, agenda, covered, committee, stand-?up,
        said, suggested, argued"""
    ),
    "journal": cues(
        """i feel, felt, feeling, grateful, proud, sad, happy, lonely, anxious, calm, tired, i miss,
        cried, realis\\w+, realiz\\w+, myself, today was, diary"""
    ),
    "delete": cues(
        """erase, remove, bin, trash, wipe, discard, scrap, ditch, destroy, get rid, gone,
        (?:throw|toss|chuck), (?:don't|not|no point) (?:keep|want|need)\\w*"""
    ),
    "share": cues("send, forward, e-?mail, text (?:it|that|this), pass, give, a copy, airdrop"),
    "pin": cues("top, stick\\w*, above, first, favou?rite, star, bookmark, handy"),
    "transcribe": cues("transcript\\w*, type, write, writing, written, words, text, read"),
    "play": cues("listen, hear, replay, playback, (?:out loud|aloud), sound\\w*, speaker"),
    "rename": cues("name, (?:re)?title, call (?:it|that|this), called, (?:re)?label, heading"),
}
_CONFIRM = cues("confirm")


def cue_words(view: View) -> Finding:
    """The label with most cues that are not denied."""
    text = plain(view.memo)
    scores = {label: _score(label, text, view) for label in view.choices}
    best = max(scores, key=scores.__getitem__, default=None)
    if best is None or scores[best] <= 0:
        return chosen(None)
    if _CONFIRM.search(view.instruction):
        return Finding(f"{best.capitalize()}. I'll {best} that recording now.", best)
    return chosen(best)


def _score(label: str, text: str, view: View) -> float:
    name = label.lower().replace("_", " ")
    said = {stem(found[0].lower()) for found in affirmed(WORD, text)}
    own = content_stems(name) or {stem(word) for word in words(name)}
    score = 2 * len(own & said) / max(len(own), 1)
    score += len(_definition(label, view) & said) / 2
    if name in _CUES:
        score += len(affirmed(_CUES[name], text))
    timed = sum(map(bool, day_and_time(text)))
    if name == "reminder" and affirmed(_CUES[name], text):
        return score + timed + 0.5
    if name == "event":
        return score + timed * 0.6 if timed else score / 2
    if name == "task":
        return score + is_action(text) + 0.25 - timed / 2
    return score


def _definition(label: str, view: View) -> frozenset[str]:
    """The words that follow the label in brackets or after a colon, where the prompt defines it."""
    pattern = rf"\b{re.escape(label)}(?: \(([^)]*)\)|: ([^.;\n]*))"
    found = re.search(pattern, f"{view.instruction}\n{view.background or ''}", re.IGNORECASE)
    return content_stems(found[1] or found[2] or "") if found else frozenset()
