"""An answer in each of the forms that checks read."""

from functools import cached_property

from memobench.grading.cleanup import parts, plain
from memobench.text.details import Detail, details, digits
from memobench.text.negation import ruled_out
from memobench.text.words import WORD, is_content, sentences, stem, words


class ParsedAnswer:
    def __init__(self, text: str, truncated: bool = False) -> None:
        """`text` holds no think text."""
        self.text = text
        self.truncated = truncated
        self.plain = plain(text)
        self.parts = parts(self.plain)
        self.body = self.parts.body
        # The body with its numbers in digits. The spans of the details are in this.
        self.written = digits(self.body)
        self.details = details(self.body)
        self.words = words(self.written)
        self.stems = frozenset(stem(word) for word in self.words if is_content(word))

    def asserts(self, wanted: Detail) -> bool:
        """Whether the detail is given, and not only to be denied."""
        return any(
            wanted.matches(detail) and not ruled_out(self.written, detail.start, detail.end, near=3)
            for detail in self.details
        )

    def stances(self, stems: frozenset[str]) -> tuple[set[str], set[str]]:
        """Which of these words come under a denial, and which without one."""
        denied: set[str] = set()
        affirmed: set[str] = set()
        for word in WORD.finditer(self.written):
            if (root := stem(word[0].lower())) in stems:
                (denied if ruled_out(self.written, *word.span()) else affirmed).add(root)
        return denied, affirmed

    @cached_property
    def sentences(self) -> list[str]:
        return sentences(self.body)

    @cached_property
    def passage(self) -> str:
        """What a judge reads. T5 has no token for a line break, so each line becomes a sentence."""
        lines = self.body.splitlines()
        return " ".join(f"{line}." if line[-1:].isalnum() else line for line in lines)
