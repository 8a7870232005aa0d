"""What a run and each of its gradings record about themselves."""

from datetime import UTC, datetime
from typing import Any, Literal

from pydantic import Field

from memobench.store.records import Record, Usage

FORMAT = 1


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


class Manifest(Record):
    format: int = FORMAT
    id: str
    created: str = Field(default_factory=now)
    # The row's name in tables: the model, with its adapter or prompt file if it has one.
    model: str
    source: Literal["model", "imported"] = "model"
    fingerprint: dict[str, Any] = {}
    checkpoint: int | None = None
    pack: str
    pack_version: str
    pack_status: str
    splits: tuple[str, ...]
    cases_hash: str
    # Of the bytes of pack.json and cases.jsonl.
    cases_sha256: str | None = None
    prompts_hash: str | None = None
    prompt_format: str | None = None
    prompt: dict[str, Any] | None = None
    shots: int = 0
    constrain: bool = False
    max_tokens: int | None = None
    temperature: float | None = None
    seed: int | None = None
    repeats: int = 1
    environment: dict[str, Any] = {}
    usage: Usage = Usage()


class Agreement(Record):
    """How well a grading's judge and rubric, together, agreed with labels."""

    kappa: float
    n: int
    labels: str
    # On a figure from a judge's file. With `unseen_writers`, only the pack's cards were used.
    pack: str | None = None
    unseen_writers: bool = False


class SavedAgreement(Record):
    """What `judges check` found. One that 0.1.0 saved names no cases, and holds for any."""

    format: int = FORMAT
    kappa: float
    n: int
    labels: str
    saved: str = ""
    # The `case_keys` of the cards that were labelled.
    cases: tuple[str, ...] | None = None


class Grading(Record):
    """The id is a digest of the judge, the rubric and the rules: equal ids grade alike."""

    format: int = FORMAT
    id: str
    used: str = Field(default_factory=now)
    judge_name: str
    rubric_name: str
    judge: dict[str, Any]
    fingerprint: dict[str, Any]
    rubric: dict[str, Any]
    agreement: Agreement | None = None
    # The cases in another language, kept as they are slow to find. None if not looked for.
    not_english: tuple[str, ...] | None = None
    # This run's share of what the judge used.
    usage: Usage = Usage()
