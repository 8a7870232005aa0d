"""The records of a run."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from memobench.packs.cases import Dimension

Outcome = Literal["pass", "fail", "ungraded", "unchecked"]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Usage(Record):
    """What a model or a judge used. None means unknown."""

    seconds: float | None = None
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    tokens_per_second: float | None = None
    peak_memory: int | None = None
    model_bytes: int | None = None
    cost: float | None = None
    # What a server did to the requests, such as refusing the temperature.
    warnings: tuple[str, ...] = ()


class Reply(Record):
    """What a model said. With an `error` it said nothing, and the case is ungraded."""

    # As generated. Think text is removed when the answer is graded.
    answer: str = ""
    error: str | None = None
    truncated: bool = False
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    cost: float | None = None
    # Seconds for this request alone; set only when requests were sent one at a time.
    latency: float | None = None
    choice_logprobs: dict[str, float] | None = None


class Answer(Reply):
    case: str
    repeat: int = 0


class CheckResult(Record):
    id: str
    dimension: Dimension
    source: Literal["rule", "judge"]
    # None when the judge failed to reply.
    passed: bool | None
    # The judge's probability of yes, or the rule's measure.
    value: float | None = None
    evidence: str = ""
    # Failing this check sets task to 0, and passing it earns nothing.
    veto: bool = False


class Grade(Record):
    """The scores are None when the outcome is ungraded, and `error` then says why."""

    case: str
    repeat: int = 0
    outcome: Outcome
    task: float | None = None
    clarity: float | None = None
    discipline: float | None = None
    score: float | None = None
    checks: tuple[CheckResult, ...] = ()
    error: str | None = None
    # The decision read from the answer, on cases that have one.
    choice: str | None = None
    # 1 to 5, on cases with anchors.
    rating: int | None = None
    # On cards with a schema: whether the answer is valid, and whether it is right regardless.
    valid: bool | None = None
    meaning: bool | None = None
    # On cases with items. Precision is None if the answer lists nothing.
    precision: float | None = None
    recall: float | None = None
    # How likely the judge thinks it that the task is rightly passed or failed, from 0.5 to 1.
    confidence: float | None = None
    # Whether a cascade put the answer to its second judge.
    escalated: bool = False
    # False where the case has no gold. The answer can fail a check, but is in no pass rate.
    has_gold: bool = True

    def without_gold(self) -> "Grade":
        """This grade, for a case where nothing says what a right answer does."""
        failed = any(not c.passed for c in self.checks if c.veto or c.dimension == "task")
        changes = {"has_gold": False, "meaning": None, "confidence": None}
        unchecked = {"outcome": "unchecked", "task": None, "score": None}
        return self.model_copy(
            update=changes
            | ({"outcome": "fail", "task": 0.0, "score": None} if failed else unchecked)
        )
