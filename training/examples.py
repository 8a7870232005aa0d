"""From labelled answers to the text pairs that the judge is trained on."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from memobench.grading.checks.choice import read_choice
from memobench.grading.grader import Item, Pipeline
from memobench.grading.parsed import ParsedAnswer, ParsedCase
from memobench.grading.pending import choice_claim, judge_request
from memobench.grading.rubric import load_rubric
from memobench.judges.base import JudgeRequest, Question
from memobench.judges.kinds import open_judge
from memobench.judges.settings import JudgeSettings
from memobench.judges.trained_input import text_pair
from memobench.store.records import Answer
from memobench.text.normalize import normalize
from memobench.text.thinking import visible
from memobench.text.words import WEEKDAYS
from training.corpus import Claims, Row

# A text pair, and the right verdict on each check that it is asked for.
Example = tuple[tuple[str, str], dict[str, bool]]

_VALUE = re.compile(rf"\b(?:\d+|{'|'.join(WEEKDAYS)})\b", re.IGNORECASE)
_NOTE = re.compile(r"(?:asks|mentions|says|names|states|gives|keeps|includes|notes)\b", re.I)
_SUBJECTS = ("It", "It", "The answer", "The reply")
# Authors often repeat the choice as a `must`, which the corpus's writers were told is needless.
_RESTATED = {
    "yes": (
        "It should become a {card}.",
        "Says yes",
        "A {card} entry is needed.",
        "The answer is yes.",
    ),
    "no": (
        "No {card} entry is needed.",
        "Says no",
        "This should not become a {card}.",
        "Nothing needs to be set.",
    ),
    "letter": (
        "The closest memo is {choice}.",
        "Picks {choice}",
        "Option {choice} is about the same matter.",
    ),
    "kind": ("The memo is a {choice}.", "Classifies it as {choice}", "The kind is {choice}."),
}


def examples(row: Row) -> Iterator[Example]:
    """The pairs of one answer, just as the grader would make them."""
    item, gold = row.item, row.item.case
    case = ParsedCase(item.card, gold)
    answer = ParsedAnswer(visible(item.answer.answer), case)
    request = judge_request(answer, case, case.reference)
    verdicts = {
        "job": row.passes["task"],
        "invented": "invented" in row.faults,
        "readable": row.passes["clarity"],
        "disciplined": row.passes["discipline"],
    }
    if gold.choice:
        verdicts["choice_meant"] = "choice" not in row.faults
    if item.answer.truncated:
        # The rule `finished` sees the token limit, which the text may not show.
        del verdicts["readable"]
    yield text_pair(request, Question("job", "", "")), verdicts
    for check, claims in (("must", gold.must), ("must_not", gold.must_not)):
        for number, claim in enumerate(claims, 1):
            question = Question(check, answer.normal, "", claim=answer.normalize(claim))
            failed = f"{check}:{number}" in row.faults
            yield text_pair(request, question), {check: failed == (check == "must_not")}
    if gold.choice and read_choice(answer.plain, case.choices, gold.candidates) is None:
        question = Question("must", answer.normal, "", claim=choice_claim(answer, case))
        yield text_pair(request, question), {"must": "choice" not in row.faults}


def epoch(rows: Sequence[Row], draw: random.Random) -> list[Example]:
    """Every answer once, with parts of its gold hidden at random, and some answers made by rule."""
    made = [example for row in rows for example in examples(_with_less_gold(row, draw))]
    by_case = list({row.item.case.id: row for row in rows if row.item.case.reference}.values())
    for row in by_case:
        made += examples(_with_less_gold(_reference(row), draw))
        other = draw.choice([r for r in by_case if r.item.card is row.item.card])
        if other is not row and not row.item.case.choice and draw.random() < 0.5:
            pair, _ = next(examples(_answering(row, other.item.case.reference or "")))
            made.append((pair, {"job": False}))
    for row in rows:
        if row.passes["task"] and draw.random() < 0.25:
            made += _with_wrong_value(row, draw)
        if row.item.card.choices_for(row.item.case) and draw.random() < 0.25:
            made += _with_choice_restated(row, draw)
        if any(map(_NOTE.match, row.item.case.must)) and draw.random() < 0.3:
            made += _with_notes_as_sentences(row, draw)
    return made


def short_epoch(rows: Sequence[Row], judge: JudgeSettings, draw: random.Random) -> list[Example]:
    """A sample that a CPU can train on. It favours what rules leave to a judge."""
    pipeline = Pipeline(load_rubric("default"), open_judge(judge))

    def chance(row: Row) -> float:
        asked = {pending.question.check for pending in pipeline.apply_rules(row.item).asked()}
        return 1 if asked & {"job", "invented", "choice_meant"} else 0.35 if asked else 0.03

    def is_easy(example: Example) -> bool:
        """The reference itself, or the answer to another case."""
        (context, answer), verdicts = example
        return (len(verdicts) > 1 and f"Expected: {answer}" in context) or list(verdicts) == ["job"]

    made = epoch([row for row in rows if draw.random() < chance(row)], draw)
    made = [example for example in made if not is_easy(example) or draw.random() < 0.3]
    return [example for example in made if "job" in example[1] or draw.random() < 0.55]


def claims(rows: Sequence[Claims], draw: random.Random) -> Iterator[Example]:
    """Each claim as a `must`, or now and then as a `must_not`."""
    for row in rows:
        for claim in (*row.stated, *row.unstated):
            check = "must" if draw.random() < 0.85 else "must_not"
            passage = normalize(row.text, claim)
            question = Question(check, passage, "", claim=normalize(claim, row.text))
            yield text_pair(JudgeRequest(()), question), {check: claim in row.stated}


def _with_notes_as_sentences(row: Row, draw: random.Random) -> list[Example]:
    """A must such as "Asks where" may as well be "It asks where"."""
    must = tuple(
        f"{draw.choice(_SUBJECTS)} {note[0].lower()}{note[1:]}" if _NOTE.match(note) else note
        for note in row.item.case.must
    )
    return list(examples(_with_case(row, must=must, must_not=())))[1:]


def _with_less_gold(row: Row, draw: random.Random) -> Row:
    """Users give a reference alone, or musts alone, more often than the corpus does."""
    case, chance = row.item.case, draw.random()
    if chance < 0.15 and (case.must or case.choice):
        return _with_case(row, reference=None)
    # Without its must_not, an answer that only fails that has no fault to be seen.
    failed = {fault.partition(":")[0] for fault in row.faults}
    if chance > 0.8 and case.reference and failed != {"must_not"}:
        return _with_case(row, must=(), must_not=())
    return row


def _reference(row: Row) -> Row:
    right = replace(row, passes=dict.fromkeys(row.passes, True), faults=frozenset())
    return _answering(right, row.item.case.reference or "")


def _with_wrong_value(row: Row, draw: random.Random) -> Iterator[Example]:
    """A right answer in which a number or a day that a must names is changed."""
    case, text = row.item.case, normalize(row.item.answer.answer)
    named = [(n, v) for n, must in enumerate(case.must, 1) for v in _VALUE.findall(normalize(must))]
    given = [(n, v) for n, v in named if _VALUE.findall(text).count(v) == 1]
    if given:
        value = draw.choice(given)[1]
        numbers = (
            (max(0, int(value) + draw.choice((-2, -1, 1, 2, 10))), int(value) * 10)
            if value.isdigit()
            else ()
        )
        wrong = str(draw.choice(numbers or WEEKDAYS)).title()
        if wrong.lower() not in {other.lower() for _, other in named}:
            faults = {"invented", *(f"must:{n}" for n, other in named if other == value)}
            changed = replace(row, passes=row.passes | {"task": False}, faults=frozenset(faults))
            yield from examples(_answering(changed, re.sub(rf"\b{value}\b", wrong, text)))


def _with_choice_restated(row: Row, draw: random.Random) -> list[Example]:
    case, card = row.item.case, row.item.card
    (right,), choices = case.choice, card.choices_for(case)
    wrong = draw.choice([choice for choice in choices if choice != right])

    def restated(choice: str) -> str:
        forms = _RESTATED.get(choice) or _RESTATED["letter" if case.candidates else "kind"]
        return draw.choice(forms).format(card=card.id, choice=choice)

    if "choice" in row.faults:
        changed = _with_case(
            replace(row, faults=frozenset({"choice", "must:1"})),
            must=(restated(right),),
            must_not=(),
        )
    else:
        changed = _with_case(
            replace(row, faults=frozenset()), must=(restated(right),), must_not=(restated(wrong),)
        )
    return list(examples(changed))[1:]


def _with_case(row: Row, **changes: object) -> Row:
    return replace(row, item=replace(row.item, case=row.item.case.model_copy(update=changes)))


def _answering(row: Row, text: str) -> Row:
    case = row.item.case
    return replace(row, item=Item(row.item.card, case, Answer(case=case.id, answer=text)))
