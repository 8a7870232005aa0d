"""An answer without its markdown."""

import re

from memobench.text.words import tidy

_MARKDOWN = [
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in (
        (r"[^\S\n]+", " "),
        (r"^ ?(?:```\w*|[-=*_|: ]{3,})$", ""),
        (r"^ ?(?:(?:#{1,6}|[-*+•]) (?=\S)|> ?)+", ""),
        (r"</?[a-zA-Z]{1,20} ?/?>|<\|\w{1,30}\|>", " "),
        (r"[*`]+|~~|(?<!\w)_+|(?<!_)_+(?!\w)", ""),
    )
]


def plain(text: str) -> str:
    """The text without markdown, tags and blank lines."""
    text = tidy(text)
    for pattern, replacement in _MARKDOWN:
        text = pattern.sub(replacement, text)
    return "\n".join(line.strip() for line in text.splitlines() if line.strip())
