"""What a model proposes as a case's gold."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any

from pydantic import BaseModel, Field

from memobench.models.base import ModelSpec, Request
from memobench.models.budget import Budget
from memobench.models.hosted.address import MODEL_KEY, locate
from memobench.models.hosted.endpoint import Endpoint
from memobench.models.hosted.failures import CallFailed, Transient
from memobench.models.hosted.library import load_litellm
from memobench.models.opening import LITELLM, open_model
from memobench.packs.cases import Card, Case
from memobench.packs.choices import match_choice
from memobench.packs.prompts import Message, messages
from memobench.progress import Progress
from memobench.text.thinking import visible
from memobench.text.words import content_stems, sentences

_MOST_FACTS = 4
_SPLIT = "State each fact of this note as one short sentence on its own line."
# A small model follows examples better than it follows a description.
_SPLIT_EXAMPLES = {
    "Yes. Return the ladder on Saturday.": "The ladder is to be returned.\nIt is for Saturday.",
    "Leaking Dishwasher": "It is about a leaking dishwasher.",
    "Where are you meeting Rosa?": "It asks where the meeting with Rosa is.",
}


class Proposal(BaseModel):
    """A test case for the task in the user's message."""

    reference: str = Field(description="The ideal reply, in the form that the task asks for.")
    choice: str | None = Field(None, description="The option taken, if the task offers options.")
    must: list[str] = Field(
        [], description="Up to four short sentences, each one fact that any right reply conveys."
    )


Cases = Sequence[tuple[Card, Case]]
# By position, a proposal or why there is none.
Proposals = Iterator[tuple[int, Proposal | str]]


def propose(cases: Cases, spec: ModelSpec, progress: Progress, budget: Budget) -> Proposals:
    progress.start(f"Drafting with {spec.name}", len(cases))
    ask = _from_server if spec.name.startswith(LITELLM) else _in_two_steps
    return ask(cases, spec, progress, budget)


def _in_two_steps(cases: Cases, spec: ModelSpec, progress: Progress, budget: Budget) -> Proposals:
    """A small model cannot be relied on for JSON. It answers, and then splits its answer."""
    with closing(open_model(spec, progress, budget)) as model:
        asked = [
            Request(messages(card, case), 2 * card.max_tokens, 0, f"case {case.id}")
            for card, case in cases
        ]
        references = {}
        for n, reply in model.answer(asked):
            (card, case), text = cases[n], visible(reply.answer)
            if reply.error or reply.truncated or not text:
                yield n, reply.error or f"the answer is {'cut off' if text else 'blank'}"
            elif card.lists or match_choice(text, card.choices_for(case)):
                yield n, Proposal(reference=text, choice=None, must=[])
            else:
                references[n] = text
        order = list(references)
        asked = [Request(_split(references[n]), 96, 0, f"case {cases[n][1].id}") for n in order]
        for position, reply in model.answer(asked) if asked else ():
            text = references[order[position]]
            facts = sentences(visible(reply.answer))[: -1 if reply.truncated else None]
            own = [f for f in dict.fromkeys(facts) if content_stems(f) & content_stems(text)]
            yield order[position], Proposal(reference=text, choice=None, must=own[:_MOST_FACTS])


def _split(note: str) -> list[Message]:
    chat = []
    for example, facts in (*_SPLIT_EXAMPLES.items(), (note, "")):
        chat.append({"role": "user", "content": f"{_SPLIT}\n\nNote: {example}"})
        chat.append({"role": "assistant", "content": facts})
    return chat[:-1]


def _from_server(cases: Cases, spec: ModelSpec, progress: Progress, budget: Budget) -> Proposals:
    address = locate(spec.name.removeprefix(LITELLM), spec.api_base, MODEL_KEY)
    endpoint, litellm = Endpoint(address, progress, budget, spec.timeout), load_litellm()
    import instructor
    from instructor.core import InstructorRetryException

    def complete(**call: Any) -> Any:
        form = call.get("response_format")
        text = endpoint.complete(call["messages"], 1024, temperature=0, response_format=form).text
        return litellm.ModelResponse(choices=[{"message": {"content": visible(text)}}])

    client = instructor.from_litellm(complete, mode=instructor.Mode.JSON)

    def attempt(asked: tuple[Card, Case], _: Exception | None) -> Proposal | str:
        try:
            # The endpoint's retries are the only ones.
            found = client.create(
                response_model=Proposal, messages=messages(*asked)[-1:], max_retries=0
            )
        except InstructorRetryException as error:
            cause = error.__cause__ or error
            if isinstance(cause, ValueError):
                raise Transient("the reply is not the JSON that was asked for") from None
            raise cause from None
        return Proposal(**found.model_dump())

    def failed(_: object, failure: CallFailed) -> str:
        return str(failure)

    return endpoint.each(attempt, failed, cases, spec.concurrency)
