"""Holding a reply to a constraint, token by token, with llguidance."""

from typing import Any

import numpy as np
from llguidance import LLMatcher
from llguidance.hf import from_tokenizer

from memobench.errors import InputError
from memobench.models.constraints import Constraint
from memobench.models.mlx.checkpoint import first_line
from memobench.models.mlx.engine import Floats
from memobench.progress import Progress

# One layout, as a tiny model that may write any whitespace can write it until it is cut off.
_JSON: Any = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}


class Guide:
    """One reply's place in its grammar."""

    def __init__(self, matcher: LLMatcher) -> None:
        self._matcher = matcher

    def copy(self) -> "Guide":
        return Guide(self._matcher.deep_copy())

    def mask(self, logits: Floats) -> Floats:
        """The logits, with minus infinity for each token that may not come next."""
        # A network's vocabulary is often padded beyond its tokenizer's.
        allowed = np.flatnonzero(np.frombuffer(self._matcher.compute_logit_bias(), np.uint8))
        allowed = allowed[allowed < len(logits)]
        masked = np.full_like(logits, -np.inf)
        masked[allowed] = logits[allowed]
        return masked

    def take(self, token: int) -> bool:
        """Move past a token, and say whether nothing can follow it."""
        self._matcher.consume_token(token)
        return self._matcher.is_stopped()


class Grammars:
    def __init__(self, name: str, tokenizer: Any, stops: frozenset[int], progress: Progress):
        self._progress = progress
        self._guides: dict[Constraint, Guide] = {}
        try:
            self._tokenizer = from_tokenizer(tokenizer, eos_token=sorted(stops))
        except ValueError as error:
            raise InputError(
                f"--constrain cannot use the tokenizer of {name}: {first_line(error)}."
            ) from None

    def guide(self, constraint: Constraint, where: str) -> Guide:
        """A guide at the start of a reply. Copy it for each."""
        if constraint not in self._guides:
            if constraint.schema:
                options = {**_JSON, "lenient": True, "coerce_one_of": True}
                grammar = LLMatcher.grammar_from_json_schema(constraint.schema, options)  # type: ignore[arg-type]
            else:
                grammar = LLMatcher.grammar_from_regex(constraint.pattern())
            matcher = LLMatcher(self._tokenizer, grammar, log_level=0)
            if matcher.is_error():
                cause = matcher.get_error().partition("\n")[0]
                raise InputError(f"{where}: --constrain cannot use its card's schema: {cause}.")
            for warning in matcher.get_grammar_warnings():
                self._progress.warn(f"{where}: --constrain ignores part of the schema: {warning}")
            self._guides[constraint] = Guide(matcher)
        return self._guides[constraint]
