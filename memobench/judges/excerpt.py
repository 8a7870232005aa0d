"""The parts of a long text that bear on a question."""

from memobench.text.words import content_stems, runs

# About 400 tokens, or two minutes of speech.
_MOST_WORDS = 300
_PART = 30


def excerpt(text: str, about: str, most: int = _MOST_WORDS) -> str:
    """A short text whole. A longer one is read in parts, of which the most telling are kept.

    A part tells the more, the more words of `about` it has that the parts kept so far lack. So
    each fact of an answer finds its source, wherever that lies. A part that only repeats what is
    kept is left out, as transcribers can loop over silence.
    """
    said = text.split()
    if len(said) <= most:
        return text
    starts = range(0, len(said), _PART)
    parts = [" ".join(said[start : start + _PART]) for start in starts]
    wanted = content_stems(about)
    shared = {index: content_stems(part) & wanted for index, part in enumerate(parts)}
    # From the word before, so that a part of one word has a pair too.
    pairs = [set(runs(said[max(0, start - 1) : start + _PART], 2)) for start in starts]
    kept: list[int] = []
    heard: set[tuple[str, ...]] = set()
    while shared and len(kept) < most // _PART:
        # A correction follows what it corrects, so a tie goes to the part after one that is kept.
        best = max(shared, key=lambda i: (len(shared[i] & wanted), len(shared[i]), i - 1 in kept))
        wanted -= shared.pop(best)
        kept.append(best)
        heard |= pairs[best]
        shared = {index: stems for index, stems in shared.items() if not pairs[index] <= heard}
    return " ".join(("" if i - 1 in kept or not i else "... ") + parts[i] for i in sorted(kept))
