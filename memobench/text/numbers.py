"""Number words as digits."""

import re

from text_to_num import alpha2digit

# text2num is quadratic in a run of number words, so it reads a long text in pieces. A piece ends
# with a sentence where it can, so as not to part "twenty" from "five".
_PIECE = re.compile(r".{1,2000}(?:[.!?\n]\s|\Z)|.{1,2000}\s|.{1,2000}", re.DOTALL)


def in_digits(text: str, threshold: float) -> str:
    """A number below the threshold that stands alone stays a word."""
    return "".join(alpha2digit(piece, "en", threshold=threshold) for piece in _PIECE.findall(text))
