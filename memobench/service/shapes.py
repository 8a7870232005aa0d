"""The replies of the HTTP API, as OpenAPI describes them."""

from pydantic import BaseModel, ConfigDict

from memobench.results.summaries import Summary
from memobench.store.manifest import Manifest
from memobench.store.records import CheckResult, Outcome


class Offer(BaseModel):
    packs: list[str]
    models: list[str]
    judges: list[str]
    rubrics: list[str]
    prompts: list[str]


class Upload(BaseModel):
    id: str
    # For `--cases`, on the server's machine.
    path: str


class ListedPack(BaseModel):
    name: str
    title: str
    version: str
    status: str
    # By card, how many cases it has.
    cards: dict[str, int]


class Prompt(BaseModel):
    case: str
    card: str
    messages: list[dict[str, str]]
    max_tokens: int
    prompt_format: str


class ListedGrading(BaseModel):
    id: str
    judge: str
    rubric: str


class ListedRun(BaseModel):
    run: str
    manifest: Manifest
    gradings: list[ListedGrading]


class Result(BaseModel):
    model_config = ConfigDict(extra="allow")

    run: str
    grading: str
    model: str
    pack: str
    card: str
    case: str
    repeat: int
    answer: str | None
    outcome: Outcome
    task: float | None
    clarity: float | None
    discipline: float | None
    score: float | None
    checks: list[CheckResult]


class Grades(BaseModel):
    """As `memobench grade --json`."""

    model_config = ConfigDict(extra="allow")

    summary: list[Summary]
    results: list[Result]
