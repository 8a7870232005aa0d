"""The labelled corpus, which is split by writer. See corpus/README.md."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from memobench.grading.grader import Item
from memobench.packs.cases import Card, Case
from memobench.packs.loading import load_pack
from memobench.store.records import Answer

CORPUS = Path(__file__).parents[1] / "corpus"
# The app moments that writers made up. Each of their cases has its own instruction.
OTHER = Card(id="other", title="Other app moments", instruction="")


@dataclass(frozen=True)
class Row:
    item: Item
    model: str
    # `real`, or what its writer meant it to be.
    kind: str
    # By dimension.
    passes: dict[str, bool]
    # The task checks that it fails: choice, invented, must:N and must_not:N.
    faults: frozenset[str]


def read_split(split: str) -> list[Row]:
    cards = {card.id: card for card in (*load_pack("core").cards, OTHER)}
    files = (CORPUS / split).glob("*cases.jsonl")
    cases = {row["id"]: Case(**row) for path in files for row in read_lines(path)}
    rows = []
    for row in read_lines(CORPUS / split / "answers.jsonl"):
        case = cases[row["case"]]
        answer = Answer(case=case.id, answer=row["answer"], truncated=row.get("truncated", False))
        labels = {"task": row["label"], "clarity": row["clarity"], "discipline": row["discipline"]}
        passes = {dimension: label == "pass" for dimension, label in labels.items()}
        item = Item(cards[case.card], case, answer)
        rows.append(Row(item, row["model"], row["kind"], passes, frozenset(row["faults"])))
    return rows


def read_core(split: str) -> list[Row]:
    """The undisputed labels of the `core` pack, which are on task alone."""
    cases = {case.id: (card, case) for card in load_pack("core").cards for case in card.cases}
    return [
        Row(
            Item(*cases[row["case"]], Answer(case=row["case"], answer=row["answer"])),
            row["model"],
            row["kind"],
            {"task": row["label"] == "pass"},
            frozenset(),
        )
        for row in read_lines(CORPUS.parent / "labels" / "core.jsonl")
        if row["label"] in ("pass", "fail") and cases[row["case"]][1].split == split
    ]


@dataclass(frozen=True)
class Claims:
    """A text, and claims that it does and does not state."""

    writer: str
    text: str
    stated: list[str]
    unstated: list[str]


def read_claims(split: str) -> list[Claims]:
    rows = read_lines(CORPUS / split / "claims.jsonl")
    return [Claims(row["writer"], row["text"], row["stated"], row["unstated"]) for row in rows]


def read_lines(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as lines:
        return list(map(json.loads, lines))
