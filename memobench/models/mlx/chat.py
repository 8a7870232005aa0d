"""Between chat messages and a model's tokens."""

import re
from datetime import datetime
from functools import cached_property, partial
from typing import Any
from uuid import uuid4

from jinja2 import TemplateError
from mlx_lm.utils import load_config, load_tokenizer

from memobench.errors import InputError
from memobench.models.mlx.checkpoint import Checkpoint, first_line
from memobench.packs.prompts import Message

# Some templates state today's date, which would change answers overnight. This is the date that
# Llama 3's template falls back on.
_TODAY = datetime(2024, 7, 26)
_TAG = re.compile(r"<.+>|\[.+\]")


class Chat:
    def __init__(self, checkpoint: Checkpoint, thinking: bool = False) -> None:
        self._name = checkpoint.name
        self._tokenizer = tokenizer = _load(checkpoint)
        added = tokenizer.added_tokens_decoder
        controls = {
            token: entry.content
            for token, entry in added.items()
            if len(entry.content) > 1 and (entry.special or _TAG.fullmatch(entry.content))
        }
        anywhere = "|".join(map(re.escape, controls.values())) or "(?!)"
        self._control_start = re.compile(f"(?={anywhere}).", re.DOTALL)
        self._seam = uuid4().hex
        # Granite's template reads `thinking`, and only if it is given no system message.
        self._switches = {"enable_thinking": thinking} | ({"thinking": True} if thinking else {})
        question = [{"role": "user", "content": "?"}]
        self.can_think = thinking and self._heeds_switch(question)
        self._system_stops_thinking = self.can_think and not self._heeds_switch(
            [{"role": "system", "content": "?"}, *question]
        )
        # Converted models often omit the end of a turn from their stop tokens, so it is read from
        # what the template puts after a reply.
        turn = [{"role": "user", "content": "?"}, {"role": "assistant", "content": self._seam}]
        after = self.tokens(self._render(turn, reply=False).rpartition(self._seam)[2].strip())
        closing = [token for token in after[:1] if token in controls]
        ends = [*closing, tokenizer.eos_token_id, *sorted(tokenizer.eos_token_ids - {None})]
        self.stops = frozenset(token for token in ends if token is not None)
        self.end_of_turn = [token for token in ends if token is not None][:1]

    @property
    def hf_tokenizer(self) -> Any:
        """The transformers tokenizer inside mlx-lm's wrapper."""
        return self._tokenizer._tokenizer

    def tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False, verbose=False))

    def plain_tokens(self, text: str) -> list[int]:
        """The tokens of a text in which `<|im_end|>` and its like are only text."""
        return self._join(self._split_controls(text))

    def prompt(self, messages: list[Message]) -> list[int]:
        """The template alone adds special tokens, so there is never a second BOS."""
        safe = [{**each, "content": self._split_controls(each["content"])} for each in messages]
        return self._join(self._render(safe))

    @cached_property
    def opening(self) -> str:
        """The think tag, if the template opens it: the reply then starts inside the block."""
        tag = self._tokenizer.think_start or "<think>"
        rendered = self._render([{"role": "user", "content": "?"}])
        return tag if rendered.rstrip().endswith(tag.strip()) else ""

    def text(self, tokens: list[int]) -> str:
        return str(self._tokenizer.decode(tokens, clean_up_tokenization_spaces=False))

    def reply(self, tokens: list[int]) -> str:
        """A reply's text, with the model's own marks for thinking written as think tags."""
        text, tokenizer = self.opening + self.text(tokens), self._tokenizer
        if not tokenizer.has_thinking:
            return text
        return text.replace(tokenizer.think_start, "<think>").replace(
            tokenizer.think_end, "</think>"
        )

    def _split_controls(self, text: str) -> str:
        """Put a seam inside each control token. The two sides are then tokenized apart."""
        # Tokenizers refuse half a surrogate pair, which JSON can hold.
        whole = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return self._control_start.sub(lambda start: start[0] + self._seam, whole)

    def _join(self, text: str) -> list[int]:
        return [token for side in text.split(self._seam) for token in self.tokens(side)]

    def _render(self, messages: list[Message], reply: bool = True) -> str:
        has_system = messages[0]["role"] == "system" and len(messages) > 1
        try:
            rendered: str = self._tokenizer.apply_chat_template(
                messages, tokenize=False, add_generation_prompt=reply, **self._switches
            )
            if not has_system or (self._keeps_system() and not self._system_stops_thinking):
                return rendered
        except (TemplateError, TypeError, ValueError) as error:
            if not has_system:
                raise InputError(
                    f"The chat template of {self._name} fails: {first_line(error)}. "
                    "Mend it, or choose another model."
                ) from None
        system, first, *rest = messages
        merged = {**first, "content": f"{system['content']}\n\n{first['content']}"}
        return self._render([merged, *rest], reply)

    def _heeds_switch(self, messages: list[Message]) -> bool:
        render = partial(
            self._tokenizer.apply_chat_template,
            messages,
            tokenize=False,
            add_generation_prompt=True,
        )
        try:
            return bool(render(**self._switches) != render(enable_thinking=False))
        except (TemplateError, TypeError, ValueError):
            # `_render` mends or reports this.
            return False

    def _keeps_system(self) -> bool:
        """Some templates refuse a system message, and some drop it without a word."""
        probe = [{"role": "system", "content": self._seam}, {"role": "user", "content": "?"}]
        return self._seam in self._tokenizer.apply_chat_template(probe, tokenize=False)


def _load(checkpoint: Checkpoint) -> Any:
    try:
        tokenizer = load_tokenizer(
            checkpoint.folder,
            {"trust_remote_code": False},
            eos_token_ids=load_config(checkpoint.folder).get("eos_token_id"),
        )
    except Exception as error:
        # The tokenizers library raises plain Exception for a damaged file.
        raise InputError(
            f"The tokenizer of {checkpoint.name} cannot be loaded: {first_line(error)}. "
            "Check its files; a model's own code is never run."
        ) from None
    if not tokenizer.has_chat_template:
        raise InputError(
            f"{checkpoint.name} has no chat template, so it is not a chat model. "
            "Choose its Instruct version, or if this is one, restore its chat_template.jinja."
        )
    template = tokenizer.chat_template
    if isinstance(template, str) and "strftime_now" in template:
        tokenizer.chat_template = _stopped_clock() + template
    return tokenizer


def _stopped_clock() -> str:
    """A Jinja macro in place of transformers' clock, as no function can be passed to a template."""
    codes = ["%-d", "%-m", *(f"%{letter}" for letter in "aAbBdeFHIjmMpSTyY")]
    filters = "".join(f"|replace({code!r}, {_TODAY.strftime(code)!r})" for code in codes)
    return "{% macro strftime_now(format) %}{{ format" + filters + " }}{% endmacro +%}"
