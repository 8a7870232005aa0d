"""What the trained judge reads. Training shares it, so a change here needs new adapters."""

from dataclasses import replace

from memobench.judges.base import JudgeRequest, Question
from memobench.judges.excerpt import excerpt

# The checks that the judge was trained for, in the order of its outputs.
HEADS = ("must", "must_not", "choice_meant", "job", "invented", "readable", "disciplined")
_LONGEST_ANSWER = 200
# As long as the corpus's memos. Given more than it was trained on, the judge fails right answers.
_LONGEST_MEMO = 250


def readings(request: JudgeRequest, question: Question) -> list[tuple[tuple[str, str], int]]:
    """The pairs that must all get a yes, each with the output to read.

    The output for a choice was trained on four cards. On others it can take the memo's meaning for
    the answer's, so the answer alone has to state the choice too, as it would a `must`.
    """
    asked = [question]
    if question.check == "choice_meant":
        asked.append(replace(question, id="must"))
    return [(text_pair(request, one), HEADS.index(one.check)) for one in asked]


def text_pair(request: JudgeRequest, question: Question) -> tuple[str, str]:
    """A premise and a hypothesis, as the base model was trained to read them.

    A claim is read against the answer alone. All other questions share one pair, and so one pass.
    """
    if question.check in ("must", "must_not"):
        answer = excerpt(question.passage, question.claim, _LONGEST_ANSWER)
        return _lines(answer), ("Error: " if question.check == "must_not" else "") + question.claim
    answer = " ".join(request.answer.split(" ")[:_LONGEST_ANSWER])
    about = f"{answer} {request.reference} {request.criteria}"
    parts = {
        "Task": request.instruction,
        "Memo": excerpt(request.memo, about, _LONGEST_MEMO),
        "Expected": request.reference,
        "Needs": request.criteria,
    }
    return _lines("\n".join(f"{k}: {text}" for k, text in parts.items() if text)), _lines(answer)


def _lines(text: str) -> str:
    """The tokenizer has no token for a line break."""
    return " | ".join(line for line in text.splitlines() if line.strip())
