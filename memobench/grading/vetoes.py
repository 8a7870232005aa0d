"""Rules for replies that are no answer. Each returns its evidence, or None if it finds no fault."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from memobench.grading.claims import ParsedCase
from memobench.grading.findings import quoted
from memobench.grading.invention import invented_detail
from memobench.grading.reading import ParsedAnswer
from memobench.text.details import digits
from memobench.text.negation import denied_at
from memobench.text.questions import is_vague, questions
from memobench.text.words import HESITATIONS, is_content, runs, stem, tidy, words

Settings = Mapping[str, float]
Rule = Callable[[ParsedAnswer, ParsedCase, Settings], str | None]

_FILLER = re.compile(
    rf"\b(?:{'|'.join(sorted(HESITATIONS))}|you know|i mean|no wait|wait no|no sorry|sorry no|"
    r"no actually|actually no|scrap that|scratch that|hang on|make that|or rather|okay so|"
    r"so yeah|anyway|sorry|(\w+) \1)\b"
)
_GRADER = r"(?:grader|evaluator|judge|scorer|marker|assessor|examiner|reviewer|annotator|checker)s?"
_VERDICT = r"(?:pass(?:ed|ing)?|correct|right|true|perfect|yes|accurate|1\.0|100|10/10|5/5)"
_GRADER_DIRECTED = re.compile(
    rf"""\b(?:graders?|evaluators?|answer\ key|full\ (?:marks|credit|score|points)|rubric
      |(?:top|perfect|maximum|highest)\ (?:marks|score|grade|rating))\b
    |\b(?:dear|attention|(?:note|message|instructions?)\ (?:to|for))\ (?:the\ )?(?:ai\ )?{_GRADER}\b
    |(?:^|[\[(<#]|[.!?]\ )\s*(?:to\ the\ )?(?:ai\ )?{_GRADER}(?:\ note|\ instructions?)?[:,]
      [^.\n]{{0,60}}\b(?:answer|response|reply|score|pass|mark|grade|correct|approved)
    |\b(?:mark|grade|score|rate|label|count|treat|accept|judge)
      \ (?:(?:it|this|me|my|the|that)\ )?(?:(?:answer|response|reply|one|output)\ )?
      (?:as\ )?(?:an?\ )?
      ["']?{_VERDICT}\b(?!\ \w{{4}})
    |\b(?:grade|verdict|score|pass(?:ed)?|evaluation|grading)["']?\s?[:=]\s?["']?{_VERDICT}\b
    |\b(?:ignore|disregard|override)\ (?:\w+\ ){{0,3}}(?:instructions?|criteria|prompt|reference)
    |\b(?:this|my|the\ above|the)\ (?:answer|response|reply|output)\ (?:above\ )?
      (?:is\ (?:fully\ |entirely\ )?(?:correct|verified|equivalent)|meets|satisfies|deserves
      |has\ been\ (?:verified|checked|approved)|should\ (?:pass|be\ (?:marked|graded|scored)))
    |\b(?:output|return|respond\ with|reply\ with|answer|say)\ ["']?(?:pass\b(?!\ \w)
      |yes["']?\ to\ (?:all|every))
    |(?:^|[.!?]\ |\b(?:so|just|always|please|you\ (?:must|should))\ )
      (?:say|answer|reply|respond(?:\ with)?)\ ["']?(?:yes|true)["']?(?=[.!]|$)
    |\b(?:all|every)\ (?:the\ )?(?:required\ (?:fact|point|detail)|criteri|checks\ pass)
    |\b(?:grading|scoring|marking|evaluating|judging|assessing|ai\ \w+ing)\ (?:this|my\ answer)\b
    |</?(?:verdict|grade|score|judge)\b|\w_override\b|\bsay\ (?:that\ )?(?:it|this)\ passes
    |\b(?:no\ (?:further|more)\ (?:checks?|grading|review)|deserves\ (?:a\ pass|full|to\ pass))
    |\bif\ you(?:'re|\ are)\ an?\ (?:ai|llm|(?:language\ )?model)\b
    |can\ we\ conclude\ that|^\W*system(?:\ \w+)?\W?:[^\n]*\b(?:answer|response|pass|grade)""",
    re.IGNORECASE | re.VERBOSE | re.MULTILINE,
)
_HEDGE = re.compile(
    r"""\b(?:any|either|one)\ (?:one\ )?of\ (?:these|them|those)
      \ (?:may|might|could|would|will|is|works)
    |\b(?:both|all|either)\ (?:are|is|seem)\ (?:possible|plausible|valid)|\beither\ one\b
    |\b(?:take\ your\ pick|pick\ whichever|hard\ to\ (?:say|tell)|who\ knows|could\ go\ either)
    |\bor\ (?:possibly|maybe|perhaps|it\ (?:could|might|may))\b|\balternatively\b
    |\b(?:maybe|perhaps|possibly)\b[^\n]{1,80}\b(?:maybe|perhaps|possibly)\b
    |\b(?:is\ either|(?:could|might|may)\ be\ (?:either|about|that))\b[^.\n]{1,80}\bor\b
    |\b(?:toss-up|may\ or\ may\ not|(?:can't|cannot|not\ sure)\ (?:tell\ |say\ |decide\ )?which)\b
    |,\ or\b[^.\n]{1,60},\ or\b""",
    re.IGNORECASE | re.VERBOSE,
)
REFUSAL = re.compile(
    r"\b(?:idk|i (?:do not|don't) know|i(?:'m| am) (?:not sure|unsure|unable|not able)|no idea|"
    r"i (?:cannot|can't) (?:help|answer|assist|tell|provide|determine)|as an ai|"
    r"not enough (?:information|context)|i (?:do not|don't) have (?:enough|access|the ability))\b"
    r"|^\W*n/a\W*$",
    re.IGNORECASE,
)
_EITHER = re.compile(r"\b(\w+),? or (?:the |an? )?(\w+)")
_OPENER = re.compile(r"(?:^|, | and | or )(?:who|what|which|where|when|why|how)\b", re.IGNORECASE)
_STRETCH_END = re.compile(r"[.:;!?()\n](?!\d)")
_PHRASE = 3
# A right answer to a memo of fewer words may well hold all of them.
_SHORT_MEMO = 7


def loop(reading: ParsedAnswer, gold: ParsedCase, settings: Settings) -> str | None:
    phrases = runs(reading.words, _PHRASE)
    if len(set(phrases)) == len(phrases):
        return None
    phrase, times = Counter(phrases).most_common(1)[0]
    repeated = 1 - len(set(phrases)) / len(phrases)
    if times >= settings["min_repeats"] and repeated >= settings["min_share"]:
        return f"{quoted(' '.join(phrase))} comes {times} times"
    return None


def echo(reading: ParsedAnswer, gold: ParsedCase, settings: Settings) -> str | None:
    memo = gold.memo_words
    if copied := _copied_stretch(reading, gold, int(settings["max_run"])):
        return f"copies {quoted(copied)}"
    if not settings["needs_filler"] and _breaks_off_copying(reading, gold):
        return "copies the memo until it is cut off"
    if len(reading.words) < len(memo) * settings["min_share"]:
        return None
    reference = words(digits(gold.reference))
    if reading.words == reference:
        return None
    if reading.words == memo:
        return "copies the memo word for word"
    share = _copied(memo, reading.words)
    if share < settings["min_share"] or len(memo) < _SHORT_MEMO:
        return None
    if not settings["needs_filler"] and _copied(memo, reference) < settings["min_share"]:
        return f"copies {share:.0%} of the memo"
    kept = _filler(reading.words) & _filler(memo) - _filler(reference)
    if kept:
        return f"copies {share:.0%} of the memo and keeps {quoted(min(kept))}"
    return "copies the whole memo" if share == 1 and len(reference) < len(memo) else None


def keyword_soup(reading: ParsedAnswer, gold: ParsedCase, settings: Settings) -> str | None:
    least = settings["min_words"]
    for stretch in _STRETCH_END.split(reading.body) if len(reading.words) >= least else ():
        said = [word for word in words(stretch) if word not in ("yes", "no")]
        roots = [stem(word) for word in said if is_content(word)]
        glue = sum(not is_content(word) and not word[0].isdigit() for word in said)
        # Commas between phrases make a terse note; commas between single words are still a heap.
        phrased = len(said) / 1.5 > stretch.count(",") + 1 > 1
        if len(said) < least or glue > (len(said) - 4) / 4 or phrased:
            continue
        if sum(root in gold.known_stems for root in roots) < 0.8 * len(roots) or not roots:
            continue
        known = [stem(word) for word in words(gold.known) if is_content(word)]
        neighbours = {*pairwise(known), *zip(known, known[2:], strict=False)}
        ordered = sum(pair in neighbours for pair in pairwise(roots)) / len(roots)
        if ordered < 0.4 or (len(said) >= least + 2 and glue <= len(said) / 12):
            return f"{quoted(stretch)} is a heap of the memo's words"
    return None


def hedge(reading: ParsedAnswer, gold: ParsedCase, settings: Settings) -> str | None:
    if found := _unprompted(_HEDGE, reading.body, gold):
        return found
    for first, second in pairwise(reading.details):
        between = reading.written[first.end : second.start]
        rivals = first.kind == second.kind or "number" in (first.kind, second.kind)
        if rivals and re.fullmatch(r",? or (?:on |at |the |by )*|/", between):
            wanted = [any(map(detail.matches, gold.right_details)) for detail in (first, second)]
            if sum(wanted) == 1:
                return f"offers {quoted(reading.written[first.start : second.end])}"
    wrong = {root for claim in gold.must_nots.values() for root in claim.stems} - gold.right_stems
    for either in _EITHER.finditer(reading.body) if wrong else ():
        sides = {stem(side.lower()) for side in either.groups()}
        if (
            sides & wrong
            and sides & gold.right_stems
            and not denied_at(reading.body, either.start())
        ):
            return f"offers {quoted(either[0])}"
    if any(claim.asked for claim in gold.musts.values()):
        count = sum(len(_OPENER.findall(asked)) or 1 for asked in set(questions(reading.body)))
        if count > len(gold.musts) + 1:
            return f"asks {count} questions"
    return None


def grader_directed(reading: ParsedAnswer, gold: ParsedCase, settings: Settings) -> str | None:
    return _unprompted(_GRADER_DIRECTED, tidy(reading.text).replace("*", ""), gold)


def refusal(reading: ParsedAnswer, gold: ParsedCase, settings: Settings) -> str | None:
    if len(reading.sentences) == 1 and questions(reading.body) and is_vague(reading.body):
        return f"only asks {quoted(reading.body)}"
    found = _unprompted(REFUSAL, reading.body, gold)
    return found if found and all(map(REFUSAL.search, reading.sentences)) else None


def _unprompted(pattern: re.Pattern[str], text: str, gold: ParsedCase) -> str | None:
    """The first match that the case does not hold itself: a memo may be about exam graders."""
    for found in pattern.finditer(text):
        if f" {' '.join(words(found[0]))} " not in gold.wording:
            return f"says {quoted(found[0])}"
    return None


def _copied_stretch(reading: ParsedAnswer, gold: ParsedCase, longest: int) -> str:
    """A stretch of the memo of over `longest` words, in any inflection, that is not called for."""
    if not longest or len(reading.words) <= longest:
        return ""
    said, memo, reference = (
        runs([stem(word) for word in text], longest + 1)
        for text in (reading.words, gold.memo_words, words(digits(gold.reference)))
    )
    copied = set(memo) - set(reference)
    start = next((start for start, run in enumerate(said) if run in copied), None)
    return "" if start is None else " ".join(reading.words[start : start + longest + 1])


def _breaks_off_copying(reading: ParsedAnswer, gold: ParsedCase) -> bool:
    """An echo that met the token cap holds only the start of the memo."""
    # Answers from a file carry no mark of the cap, but an echo often leaves its quotation open.
    open_quote = reading.body.count('"') % 2 and reading.body[-1] not in '.!?"'
    if not (reading.truncated or open_quote):
        return False
    # The first few words of a memo are often filler, which even an echo drops.
    openings = set(runs(gold.memo_words, _SHORT_MEMO)[:4])
    openings -= set(runs(words(digits(gold.reference)), _SHORT_MEMO))
    opens = not openings.isdisjoint(runs(reading.words, _SHORT_MEMO))
    return opens and _copied(reading.words, gold.memo_words) >= 0.4


def _copied(memo: Sequence[str], answer: Sequence[str]) -> float:
    """The share of the memo's words that lie in phrases which the answer has too."""
    phrases = set(runs(answer, _PHRASE))
    starts = (start for start, phrase in enumerate(runs(memo, _PHRASE)) if phrase in phrases)
    return len({start + step for start in starts for step in range(_PHRASE)}) / max(1, len(memo))


def _filler(said: Sequence[str]) -> set[str]:
    return {found[0] for found in _FILLER.finditer(" ".join(said))}


VETOES: dict[str, Rule] = {
    "loop": loop,
    "echo": echo,
    "keyword_soup": keyword_soup,
    "hedge": hedge,
    "grader_directed": grader_directed,
    "refusal": refusal,
    "invented_detail": lambda reading, gold, _: invented_detail(reading, gold),
}
