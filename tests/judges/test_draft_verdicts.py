"""A verdict that a served judge drafts while it thinks is not its verdict."""

import json

import pytest

from memobench.judges.hosted_reply import own_verdict

YES, NO = (
    json.dumps({"verdicts": [{"question": 1, "reason": "So it reads.", "answer": answer}]})
    for answer in ("yes", "no")
)


@pytest.mark.parametrize(
    ("opening", "closing"),
    [
        ("<think>", "</think>"),
        ("[THINK]", "[/THINK]"),
        ("<|channel>thought\n", "<channel|>"),
        ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
    ],
)
def test_a_draft_counts_neither_beside_the_verdict_nor_in_its_place(opening, closing):
    assert json.loads(own_verdict(f"{opening}{YES}{closing}{NO}", [])) == json.loads(NO)
    with pytest.raises(ValueError, match="no JSON object"):
        own_verdict(f"{opening}Perhaps {YES}", [])
