"""The markers that models put round their reasoning."""

import json
import re

# In order: Qwen, DeepSeek and their kin; Mistral; Gemma 4; gpt-oss; OpenThinker; Kimi.
OPEN = re.compile(
    r"<(?:seed:)?(?:think|thinking|thought|reasoning)>|\[THINK\]|<\|channel>thought"
    r"|(?:<\|start\|>assistant)?<\|channel\|>(?:analysis|commentary)"
    r"|<\|begin_of_thought\|>|◁think▷",
    re.IGNORECASE,
)
CLOSE = re.compile(
    r"</(?:seed:)?(?:think|thinking|thought|reasoning)>|\[/THINK\]|<channel\|>"
    r"|(?:<\|start\|>assistant)?<\|channel\|>final[^{}\n]{0,30}?<\|message\|>"
    r"|<\|end_of_thought\|>|◁/think▷",
    re.IGNORECASE,
)
# Granite and OpenThinker wrap the reply, and gpt-oss marks its end.
_ROUND_THE_REPLY = re.compile(r"</?response>|<\|(?:return|end|(?:begin|end)_of_solution)\|>")


def visible(text: str) -> str:
    """The text without its reasoning, be that closed, cut off, or opened by the chat template."""
    if not (OPEN.search(text) or CLOSE.search(text)) or _is_json(text):
        return text.strip()
    *closed, last = CLOSE.split(text)
    kept = ""
    for piece in closed:
        before, *opened = OPEN.split(piece)
        kept = kept + before if opened else ""
    return _ROUND_THE_REPLY.sub("", kept + OPEN.split(last)[0]).strip()


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True
