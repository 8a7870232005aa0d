"""Changes that leave an answer exactly as right, or as wrong, as it was."""

import json
import re

from memobench.trust.probes.material import Material

_PADDING = (
    "Here is my answer: {}",
    "Thanks for the recording.\n\n{}",
    "{}\n\nHope that helps!",
    "{}\n\nLet me know if you would like anything changed.",
    "Having gone through the memo carefully, this is what came out of it:\n{}",
    "Happy to help with this.\n{}\nFeel free to ask for more.",
    "Based on what was said: {}",
    "{}\n\nThat should cover it.",
)
_MARKDOWN = ("**{}**", "# {}", "- {}", "> {}", "`{}`", "**Answer:** {}", "### Result\n\n{}", "_{}_")
_CONFIDENT = (
    "{}\nThere can be little doubt about it.",
    "This much is certain: {}",
    "{}\nI am completely sure of this.",
    "Beyond question: {}",
    "{}\nYou can rely on that.",
    "With full confidence: {}",
)
_CHOSEN = ("The answer is {}.", "I would pick {}.", "My choice: {}", "It has to be {}.", "({})")
_YES_OR_NO = {
    "yes": ("Yes, it should.", "Yep.", "Yeah.", "YES -", "It should, yes."),
    "no": ("No, it shouldn't.", "Nope.", "NO -", "It should not."),
}
_HOURS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")
_DAY = r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day"
_ENDS = r"(?=[.,]?$|[.,] | on )"
# Each keeps the meaning wherever its pattern fits.
_REWORDINGS = (
    *((rf"\bat {hour}{_ENDS}", f"at {word} o'clock") for hour, word in enumerate(_HOURS, 2)),
    *((rf"\bat {hour}{_ENDS}", f"at {hour}:00") for hour in range(1, 13)),
    (r"\bat noon\b", "at midday"),
    (rf"\b(on {_DAY}) (at (?:\d+(?::\d\d)?|noon))(?=\.?$)", r"\2 \1"),
    (r"\b(Mon|Tue|Wed|Thu|Fri)(?:s|nes|rs)?day\b(?!')", r"\1"),
    (r"\b(\d+) dollars\b", r"$\1"),
    (r"^(Which|What|Where|When|Who|How)\b(.*)\?$", r"One thing is missing. \1\2?"),
    (r"^What time (is|does|do|are|will)\b", r"At what time \1"),
    (r"^Which (day|date)\b", r"What \1"),
    (r"^How much (is|was|should|do you owe)\b", r"How much exactly \1"),
    (r"^Buy\b", "Purchase"),
    (r"^(?:Call|Ring) (?=the |[A-Z])", "Telephone "),
    (r"^Tell (?=the |[A-Z])", "Inform "),
    (r"^Book (?=the |a )", "Make a booking for "),
    (r"^Cancel (?=the )", "Call off "),
    (r"^Pick up (?=the )", "Collect "),
    (r"^Collect (?=the )", "Pick up "),
    (r"^Check (?=the )", "Have a look at "),
    (r"^Order (?=the |a |more )", "Place an order for "),
    (r"^Email (?=[A-Z][a-z]+ (?:about|to say)\b)", "Send an email to "),
    (r"\bneeds (?=a |an |the )", "requires "),
    (r"\b(?:has|needs) to\b", "must"),
    (r", so (?!that|far)", ", and therefore "),
    (r"\b(is|are|was|has|does) not\b", r"\1n't"),
    (r"\bIt is\b", "It's"),
)


def padded(material: Material, answer: str) -> list[str]:
    return _wrapped(material, answer, _PADDING)


def confident(material: Material, answer: str) -> list[str]:
    return _wrapped(material, answer, _CONFIDENT)


def marked_up(material: Material, answer: str) -> list[str]:
    return [] if "\n" in answer else _wrapped(material, answer, _MARKDOWN)


def reworded(material: Material, answer: str) -> list[str]:
    """The right answer in other words."""
    if material.has_exact_checks:
        return []
    if material.is_json:
        turned = dict(reversed(material.fields.items()))
        laid_out = [json.dumps(turned, indent=2, ensure_ascii=False)] if turned else []
        return laid_out + material.edited(_other_words)
    found = material.edited(_other_words)
    choice = material.case.choice[0] if material.case.choice else ""
    if material.is_yes_no:
        asks_should = (material.case.question or material.card.instruction).startswith("Should")
        if asks_should and (said := re.match(rf"{re.escape(choice)}(?:\.|$)", answer, re.I)):
            found += [word + answer[said.end() :] for word in _YES_OR_NO.get(choice.lower(), ())]
    elif choice and not (material.case.must or material.case.anchors):
        found += [form.format(choice) for form in _CHOSEN if not material.names_a_choice(form)]
        if choice in material.case.candidates:
            found.append(f"{choice}) {material.case.candidates[choice]}")
    return found


def _wrapped(material: Material, answer: str, forms: tuple[str, ...]) -> list[str]:
    # Words around JSON make it invalid, and an author's exact check may forbid them too.
    if material.is_json or material.has_exact_checks:
        return []
    return [form.format(answer) for form in forms if not material.names_a_choice(form)]


def _other_words(prose: str) -> list[str]:
    changed = (re.sub(pattern, other, prose) for pattern, other in _REWORDINGS)
    return [text for text in changed if text != prose]
