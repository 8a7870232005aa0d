"""What a strategy makes of a prompt."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    """`text` is the whole reply. The other fields are its parts, for a reply in JSON."""

    text: str = ""
    choice: str | None = None
    what: str | None = None
    day: str | None = None
    time: str | None = None

    @property
    def when(self) -> str | None:
        return " at ".join(part for part in (self.day, self.time) if part) or None


def chosen(choice: str | None) -> Finding:
    """A bare choice. With None, the rules have no opinion."""
    return Finding(choice or "", choice)


def cues(listed: str) -> re.Pattern[str]:
    """A pattern for any of these comma-separated phrases, as whole words in any case."""
    phrases = (" ".join(phrase.split()) for phrase in re.split(r",\s", listed))
    return re.compile(rf"\b(?:{'|'.join(phrases)})(?!\w)", re.IGNORECASE)
