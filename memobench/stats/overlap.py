"""Sets that are nearly equal, found without trying every pair."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from math import ceil

import numpy as np

# Bounds the work on templated text, where every set is like every other.
_REMEMBERED = 64


def similar_sets(sets: Sequence[frozenset[str]], least: float) -> Iterator[tuple[int, int, float]]:
    """(earlier, later, Jaccard similarity) for the pairs that reach `least`.

    Two such sets must share one of their rarest members (prefix filtering), so only those are
    indexed. A pair is missed only if more than 64 sets between them have that same rare member.
    """
    counts = Counter(member for members in sets for member in members)
    holders: dict[str, deque[int]] = defaultdict(lambda: deque(maxlen=_REMEMBERED))
    for later, members in enumerate(sets):
        spare = len(members) - ceil(round(least * len(members), 9))
        rarest = sorted(members, key=lambda member: (counts[member], member))[: spare + 1]
        for earlier in sorted({index for member in rarest for index in holders[member]}):
            shared = len(members & sets[earlier])
            similarity = shared / (len(members) + len(sets[earlier]) - shared)
            if similarity >= least:
                yield earlier, later, similarity
        for member in rarest:
            holders[member].append(later)


def closest_sets(
    sets: Sequence[frozenset[str]], others: Sequence[frozenset[str]], least: float
) -> Iterator[tuple[int, int]]:
    """Each set's position with that of its closest in `others`, if it reaches `least`.

    Unlike `similar_sets`, this misses no pair. No set may be empty.
    """
    if not others:
        return
    positions = defaultdict(list)
    for index, members in enumerate(others):
        for member in members:
            positions[member].append(index)
    holders = {member: np.array(found) for member, found in positions.items()}
    sizes = np.array([len(members) for members in others])
    for index, members in enumerate(sets):
        shared = np.zeros(len(others))
        for member in members & holders.keys():
            shared[holders[member]] += 1
        similarity = shared / (len(members) + sizes - shared)
        if similarity.max() >= least:
            yield index, int(similarity.argmax())
