"""What rules can tell from the plain sentences of a case."""

import re
from dataclasses import dataclass
from functools import cached_property

from memobench.grading.decision import read_decision
from memobench.grading.yes_no import is_yes_no
from memobench.packs.cases import Card, Case
from memobench.text.details import Detail, details, digits
from memobench.text.names import may_be_name, names
from memobench.text.negation import has_denial
from memobench.text.words import WORD, content_stems, stem, tidy, words

# An author's way of pointing at the answer. A right answer need not hold these words.
FRAME = content_stems(
    """speaker user memo note answer title question reminder event step next need needed concern
    mention say state matter thing point main important deadline due happen done get go take place
    time day date o'clock"""
)
_DECISION = content_stems(
    "become similar closest match option letter entry type kind category choice right correct set"
)
# Talk about the memo, the answer or the app, which states no fact.
TALK = _DECISION | content_stems(
    """add alert alarm calendar diary schedule set create remind nudge entry item detail key top
    priority urgent critical crucial essential focus summary update version rewritten clear clean
    sure make remember forget ensure help minor rest else everything less first last list
    action belong worth definitely yes sound seem look like mean think good great best right
    information provide base follow suggest issue problem main asap soon possible immediately away
    already cover hope assume background app voice notification section command"""
)
_CALLED_FOR = content_stems("require warrant necessary appropriate make create add put belong")
_ASKS = re.compile(
    r"(?:(?:it|(?:the )?[\w -]{1,30}?) (?:(?:should|must|needs to) ask|asks|is asking|[ei]nquires|"
    r"(?:wants|tries|seeks) to (?:know|learn|find out)|requests|seeks|is a question)|"
    r"the (?:[\w-]+ )?question (?:is|concerns|targets)|the missing \w+ is) (?P<asked>.+?)\.?$",
    re.IGNORECASE,
)
_ACTION = re.compile(
    r"(?:the (?:speaker|user) (?:should|must|needs to|has to)|the (?:\w+ )?(?:step|action) is to) "
    r"(?!not\b|be\b)(?P<action>.+)",
    re.IGNORECASE,
)
_RANKS = re.compile(r"\b(?:matters? most|most (?:important|urgent)|priority)\b", re.IGNORECASE)
_FILLS_SLOT = re.compile(r"the (?P<slot>\w+) is (?P<value>(?:the |an? )?\w+(?: \w+)?)\.?$", re.I)
_TOPIC = re.compile(
    r"(?:it|the (?:memo|title|answer|note|summary)) (?:is about|concerns|mentions|names)\b|"
    r"the event is\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Claim:
    """A `must`, a `must_not` or an anchor."""

    text: str
    # Its words of substance, other than its details.
    stems: frozenset[str]
    details: tuple[Detail, ...]
    names: tuple[str, ...]
    negative: bool
    # It only names a subject: "It is about a boat."
    topic: bool
    # "where the gig is" in "It asks where the gig is."
    asked: str | None
    # "shut the gate." in "The speaker should shut the gate."
    action: str | None
    # It puts one thing above the rest: "The gate matters most."
    ranks: bool


def without_details(text: str) -> str:
    written = digits(text)
    for detail in reversed(details(text)):
        written = written[: detail.start] + " " * len(detail.text) + written[detail.end :]
    return written


class ParsedCase:
    """A case, read once for all of its answers."""

    def __init__(self, card: Card, case: Case) -> None:
        self.card, self.case = card, case
        self.instruction = case.question or card.instruction
        self.choices = card.choices_for(case) or (*case.choice, *case.excluded)
        self.reference = case.reference or ""
        self.shown = "\n".join(
            (*case.history, case.memo, *case.state.values(), *case.candidates.values())
        )
        right = (self.instruction, self.reference, *case.must, *case.anchors.values())
        self.known = "\n".join((self.shown, card.background or "", *right))
        self.musts = self._claims(case.must)
        self.must_nots = self._claims(case.must_not)
        self.anchors = {n: self.claim(case.anchors[n]) for n in sorted(case.anchors) if n > 1}

    @cached_property
    def memo_words(self) -> list[str]:
        return words(digits(self.case.memo))

    @cached_property
    def right_length(self) -> int:
        """The words that a right answer takes."""
        return len(words(self.reference or " ".join(self.case.must)))

    @cached_property
    def memo_stems(self) -> frozenset[str]:
        return content_stems(self.case.memo)

    @cached_property
    def asked_stems(self) -> frozenset[str]:
        return content_stems(" ".join((self.instruction, self.card.title, *self.choices)))

    @cached_property
    def known_stems(self) -> frozenset[str]:
        return content_stems(self.known) | FRAME

    @cached_property
    def wording(self) -> str:
        """The words of the case with a space on both sides of each, to look a phrase up in."""
        return f" {' '.join(words(self.known))} "

    @cached_property
    def known_values(self) -> frozenset[str]:
        """Every detail of the case, and every number in one: "five to one" may be no time."""
        values = {detail.value for detail in details(self.known)}
        numbers = re.findall(r"\d+", " ".join((digits(self.known), *values)))
        return frozenset(values).union(numbers)

    @cached_property
    def right_stems(self) -> frozenset[str]:
        return frozenset().union(*(claim.stems for claim in self.musts.values()))

    @cached_property
    def right_details(self) -> tuple[Detail, ...]:
        return tuple(detail for claim in self.musts.values() for detail in claim.details)

    @cached_property
    def wrong_details(self) -> tuple[Detail, ...]:
        barred = (detail for claim in self.must_nots.values() for detail in claim.details)
        return tuple(d for d in barred if not any(map(d.matches, self.right_details)))

    def claim(self, text: str) -> Claim:
        asks = (
            _ASKS.match(text) if "?" in self.reference or "question" in self.instruction else None
        )
        substance = asks["asked"] if asks else text
        # Asked "Which tent?", an answer gives "The tent is the Marlin." by naming the Marlin.
        fills = _FILLS_SLOT.match(text)
        if fills and stem(fills["slot"].lower()) in content_stems(self.case.question or ""):
            substance = fills["value"]
        acts = _ACTION.match(text)
        return Claim(
            text=text,
            stems=content_stems(without_details(substance)) - FRAME,
            details=tuple(detail for detail in details(text) if not detail.doubtful),
            names=self._names(tidy(text)),
            negative=has_denial(text),
            topic=_TOPIC.match(text) is not None or (not asks and substance != text),
            asked=asks["asked"] if asks else None,
            action=acts["action"] if acts else None,
            ranks=_RANKS.search(text) is not None,
        )

    def _claims(self, texts: tuple[str, ...]) -> dict[int, Claim]:
        """By their number in the case. The `choice` check settles those that only restate it."""
        claims = {number: self.claim(text) for number, text in enumerate(texts, 1)}
        return {n: claim for n, claim in claims.items() if not self._restates_choice(claim)}

    def _restates_choice(self, claim: Claim) -> bool:
        if not self.case.choice:
            return False
        if claim.text.rstrip(". ").rpartition(" ")[2] in self.case.candidates:
            return True
        if claim.details:
            return False
        own = claim.stems - self.asked_stems - _DECISION - _CALLED_FOR
        if not own:
            return True
        # Authors word this in many ways. What they share is that they say nothing of the memo.
        if len(own) > 2 or (own - TALK) & content_stems(self.case.memo):
            return False
        if is_yes_no(self.choices):
            return claim.negative and self.case.choice[0].lower() == "no"
        return read_decision(claim.text, self.choices, {}).choice is not None

    def _names(self, text: str) -> tuple[str, ...]:
        """A first word is a name if the case capitalises it elsewhere, too."""
        found = names(f"said {text[:1].lower()}{text[1:]}")
        first = WORD.search(text)
        opening = first[0].removesuffix("'s") if first else ""
        if may_be_name(opening) and opening in names(f"{self.shown}\n{self.reference}"):
            found.insert(0, opening)
        return tuple(name for name in found if stem(name.lower()) in content_stems(self.shown))
