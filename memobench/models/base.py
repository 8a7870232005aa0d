"""What every answering model offers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from pydantic import Field

from memobench.files.validation import Frozen
from memobench.models.constraints import Constraint
from memobench.packs.prompts import Message, View
from memobench.store.records import Reply
from memobench.store.records import Usage as Usage


class ModelSpec(Frozen):
    """A `--model` with its options."""

    name: str
    revision: str | None = None
    adapter: str | None = None
    api_base: str | None = None
    temperature: float = Field(default=0.0, ge=0)
    thinking: bool = False
    # Send requests one at a time, and time each.
    latency: bool = False
    batch_size: int | None = Field(default=None, ge=1)
    concurrency: int = Field(default=8, ge=1)
    timeout: float = Field(default=60.0, gt=0)


@dataclass(frozen=True)
class Request:
    messages: list[Message]
    max_tokens: int
    seed: int
    # Names the case in error messages. No answer may depend on it.
    where: str
    # Labels whose log-probabilities as a reply are wanted, where the model can give them.
    score_choices: tuple[str, ...] = ()
    # For the baselines: the prompt's parts, the card's strategy and its commonest dev reply.
    view: View | None = None
    strategy: str | None = None
    constant: str = ""
    constraint: Constraint | None = None


class Model(Protocol):
    def fingerprint(self) -> dict[str, Any]:
        """All that changes this model's replies, as JSON. Loads no weights and holds no key."""

    def answer(self, requests: Sequence[Request]) -> Iterator[tuple[int, Reply]]:
        """Yield (index, reply) once for each request, as it finishes. Loads on first use."""

    def usage(self) -> Usage: ...

    def close(self) -> None:
        """Free the weights."""
