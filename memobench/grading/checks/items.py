"""Whether an answer lists a set of items, whatever their order, bullets, plurals or quantities."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from memobench.store.records import CheckResult
from memobench.text.words import content_stems, words

Stems = frozenset[str]

_LINE = re.compile(r"[\n;]|(?<=\w{3})[.!]\s|\s(?=\d\d?[.)] \w)")
# A comma before "by Friday" or "for the soup" goes on with the same entry.
_JOINT = re.compile(
    r"(?:[,#]|(?<=\w)\t|\b(?:and|plus|as well as|along with)\b|\s[&+|•]\s)"
    r"(?![^(]{0,80}\)|\s*(?:by|before|due|on|for|at|if)\b)"
)
_UNITS = "bag|bottle|box|bunch|can|carton|jar|loaf|loaves|pack|packet|pint|roll|tin|tub|kilo|litre"
_NUMBER = r"\d[\d.]{0,9}|two|three|four|five|six|seven|eight|nine|ten|twelve|dozen|half|couple|few"
_QUANTITY = re.compile(
    rf"\b(?:x ?)?(?:{_NUMBER}|an?|one)(?: ?(?:{_UNITS}|x|k?g|ml|l|lb)e?s?)?\b|\b(?:{_UNITS})e?s? of"
)
_DENIED = re.compile(r"\b(?:no|not|don't|skip|without|instead of|rather than)\b[^)]*", re.I)
_WITHDRAWN = re.compile(r"not needed|no longer|already (?:have|got|done)")
_FRAME = content_stems("sure okay shopping list action items tags buy get need final memo apply")


class _Entry(NamedTuple):
    text: str
    own: Stems
    inherited: Stems
    line: int


class ItemMatch(NamedTuple):
    matched: tuple[str, ...]
    missing: tuple[str, ...]
    extra: tuple[str, ...]
    precision: float | None  # None when the answer lists nothing.
    recall: float


def item_results(answer: str, items: Sequence[str], labels: Sequence[str]) -> list[CheckResult]:
    """These come from the case, as an author's own checks do, so no rubric need name them."""
    found = match_items(answer, items, labels)
    return [
        CheckResult(
            id=name,
            dimension="task",
            source="rule",
            passed=not wrong,
            value=share,
            evidence=f"{kind}: {'; '.join(wrong) or 'nothing'}",
            veto=name == "precision",
        )
        for name, share, kind, wrong in (
            ("recall", found.recall, "missing", found.missing),
            ("precision", found.precision, "not on the list", found.extra),
        )
    ]


def match_items(answer: str, items: Sequence[str], labels: Sequence[str] = ()) -> ItemMatch:
    """An item may have alternatives: "courgette / zucchini". `labels` are those on offer."""
    entries, used, found = list(_entries(answer)), set[int](), []
    spelled = {_spelling(part) for line in _LINE.split(answer) for part in _JOINT.split(line)}
    for item in sorted({*items, *labels}, key=lambda i: (-len(_stems(i.split(" / ")[0])), i)):
        # Neighbours are joined only where no single entry will do: "salt and vinegar crisps".
        spans = (range(n, n + size) for size in (1, 2, 3) for n in range(len(entries) - size + 1))
        # An entry stands for one item, though it may name several labels.
        free = (span for span in spans if labels or used.isdisjoint(span))
        if fits := [span for span in free if _names(item, entries[span.start : span.stop])]:
            used.update(min(fits, key=lambda span: (len(span), len(entries[span[0]].own))))
            found.append(item)
        elif _spelling(item) in spelled:
            # "C++" and "to do" have no content word, and "e-mail" has not that of "email".
            used.update(n for n, e in enumerate(entries) if _spelling(e.text) == _spelling(item))
            found.append(item)
    said = {entries[n].own for n in used}
    extra = [item for item in found if item not in items]
    extra += [e.text.strip(" -*•.") for e in entries if e.own not in said and e.own - _FRAME]
    matched = tuple(item for item in items if item in found)
    missing = tuple(item for item in items if item not in found)
    precision = len(matched) / (len(matched) + len(extra)) if matched or extra else None
    return ItemMatch(matched, missing, tuple(extra), precision, len(matched) / len(items))


def _names(item: str, joined: Sequence[_Entry]) -> bool:
    """All of a short item's words are needed. Of a long one's, the first and two in three."""
    own = frozenset().union(*(entry.own for entry in joined))
    said = own | joined[0].inherited
    for name in item.split(" / ") if joined[0].line == joined[-1].line else ():
        share = len((wanted := _stems(name)) & said) / max(len(wanted), 1)
        most = len(wanted) > 3 and share >= 2 / 3 and _stems(name.split()[0]) <= said
        if wanted & own and (share == 1 or most):
            return True
    return False


def _entries(answer: str) -> Iterator[_Entry]:
    heading: Stems = frozenset()
    for number, line in enumerate(_LINE.split(answer)):
        label, colon, rest = line.partition(":")
        if colon and not words(rest):
            heading = _stems(label)
            continue
        parts = _JOINT.split(line)
        # "Tom: room, pizza" and "Tom will book a room and order pizza" are both Tom's twice.
        clause = [word for word in words(parts[0]) if not word.isdigit()]
        subject = _stems(label if colon else clause[0] if len(clause) > 2 else "")
        for part in parts:
            if not _WITHDRAWN.search(part.lower()) and (own := _stems(_DENIED.sub("", part))):
                shares = ":" not in part and (colon or part.strip()[:1].islower())
                yield _Entry(part, own, heading | subject if shares else heading, number)


def _spelling(text: str) -> str:
    return re.sub(r"^\s*\d+[.)]|[^\w+]", "", text.casefold()) or text


def _stems(text: str) -> Stems:
    # A name such as "7up" has no content word.
    bare = _QUANTITY.sub(" ", text.lower())
    return content_stems(bare) or frozenset(re.findall(r"\b\d{1,9}[a-z]{2,}", bare))
