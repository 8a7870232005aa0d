"""The rule baseline: which strategy answers a card, and what stands in when it has no opinion."""

from collections.abc import Callable
from dataclasses import replace

from memobench.errors import unknown
from memobench.models.baselines import lists, notes, schedule
from memobench.models.baselines.comparing import asks_to_compare, compare_numbers
from memobench.models.baselines.finding import Finding, chosen, cues
from memobench.models.baselines.labels import cue_words
from memobench.models.baselines.negation import has_denial
from memobench.models.baselines.objects import as_json
from memobench.models.baselines.overlap import history_overlap, word_overlap
from memobench.models.baselines.routing import routing_rules
from memobench.models.baselines.screen import screen_commands
from memobench.packs.prompts import View
from memobench.text.words import clauses, content_stems

Strategy = Callable[[View], Finding]

STRATEGIES: dict[str, Strategy] = {
    strategy.__name__: strategy
    for strategy in (
        lists.promised_actions,
        lists.shopping_items,
        lists.topic_tags,
        notes.first_sentence,
        notes.key_sentences,
        notes.keywords,
        notes.missing_slot,
        notes.strip_filler,
        notes.urgent_clause,
        schedule.action_clause,
        schedule.date_spotting,
        schedule.reminder_cues,
        compare_numbers,
        cue_words,
        history_overlap,
        routing_rules,
        screen_commands,
        word_overlap,
    )
}
_OPEN = (
    (cues("title, headline, subject line"), notes.keywords),
    (cues("rewrite, clean up, tidy"), notes.strip_filler),
    (cues("summar\\w+"), notes.key_sentences),
    (cues("follow-up, clarifying"), notes.missing_slot),
    (cues("matters most, most important, urgent"), notes.urgent_clause),
    (cues("next, action, task, to-?do"), schedule.action_clause),
)
_YES_NO = (
    (cues("remind\\w*, task, to-?do"), schedule.reminder_cues),
    (cues("calendar, event, appointment"), schedule.date_spotting),
)


def rule_answer(view: View, name: str | None, constant: str) -> str:
    """The reply of the named strategy, or of the one that suits the prompt."""
    if name is not None and name not in STRATEGIES:
        raise unknown("baseline strategy", name, STRATEGIES)
    finding = (STRATEGIES[name] if name else _suited(view))(view)
    offered = {choice.lower(): choice for choice in view.choices}
    if finding.choice and finding.choice.lower() in offered:
        finding = replace(finding, choice=offered[finding.choice.lower()])
    elif not finding.text or (finding.choice and offered):
        if not offered:
            finding = notes.first_sentence(view)
        elif constant.lower() in offered or (constant and view.json_schema is not None):
            return constant
        else:
            finding = chosen(view.choices[0])
    return finding.text if view.json_schema is None else as_json(finding, view)


def _suited(view: View) -> Strategy:
    """A strategy for a card that names none, from the shape of its prompt."""
    if view.candidates:
        if asks_to_compare(view):
            return compare_numbers
        return history_overlap if view.history else word_overlap
    if {choice.lower() for choice in view.choices} == {"yes", "no"}:
        return next((rule for cue, rule in _YES_NO if cue.search(view.instruction)), _mentions)
    if view.choices:
        return routing_rules if view.state else cue_words
    otherwise = history_overlap if view.history else notes.first_sentence
    return next((rule for cue, rule in _OPEN if cue.search(view.instruction)), otherwise)


def _mentions(view: View) -> Finding:
    """Yes if the memo affirms a word of the question."""
    asked = content_stems(view.instruction) - content_stems("memo voice speaker say answer reply")
    affirmed = (part for part in clauses(view.memo) if not has_denial(part))
    return chosen("yes" if any(asked & content_stems(part) for part in affirmed) else "no")
