from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memobench.errors import InputError
from memobench.packs.cases import Card, Case, Pack
from memobench.packs.loading import load_pack
from memobench.packs.selection import select
from memobench.packs.shots import conversations
from memobench.progress import SILENT
from tests.scripted_fixtures import Warnings


def shown(pack, shots, progress=SILENT):
    """For each case, the answers of its examples."""
    return {
        case.id: [m["content"] for m in chat if m["role"] == "assistant"]
        for _, case, chat in conversations(pack, pack, None, shots, progress)
    }


ROWS = st.tuples(st.sampled_from(["dev", "test"]), st.sampled_from("abc"), st.sampled_from("gh--"))


@given(st.lists(ROWS, max_size=14), st.integers(1, 8))
def test_examples_are_balanced_dev_cases_from_other_groups(rows, shots):
    cases = [
        Case(
            **{"id": str(n), "card": "c", "memo": f"memo {n}", "reference": str(n)},
            **{"split": split, "choice": choice, "group": None if group == "-" else group},
        )
        for n, (split, choice, group) in enumerate([("dev", "a", "-"), *rows])
    ]
    pack = Pack(id="p", cards=[Card(id="c", title="C", instruction="Pick.", cases=cases)])
    for case, answers in zip(cases, shown(pack, shots).values(), strict=True):
        allowed = [c for c in cases if c.split == "dev" and c is not case]
        allowed = [c for c in allowed if not c.group or c.group != case.group]
        examples = [cases[int(answer)] for answer in answers]
        assert all(example in allowed for example in examples)
        assert len(set(answers)) == len(answers) == min(shots, len(allowed))
        used, offered = (Counter(c.choice for c in some) for some in (examples, allowed))
        most = max(used.values(), default=0)
        assert all(used[choice] >= min(count, most - 1) for choice, count in offered.items())


def test_the_test_cases_of_a_card_share_their_opening():
    core = load_pack("core")
    openings = {}
    for card, case, chat in conversations(select(core), core, None, 4, SILENT):
        assert [m["role"] for m in chat] == ["system", *["user", "assistant"] * 4, "user"]
        assert case.memo in chat[-1]["content"]
        assert openings.setdefault(card.id, chat[:-1]) == chat[:-1]


def test_a_cards_background_is_given_once():
    router = load_pack("router")
    [(card, _, chat)] = conversations(select(router, quick=True), router, None, 3, SILENT)
    assert [card.background.strip() in m["content"] for m in chat].count(True) == 1


def test_too_few_examples_are_reported():
    progress, titles = Warnings(), select(load_pack("core"), ["title"], "all")
    assert max(map(len, shown(titles, 50, progress).values())) == 10
    assert progress.given == ["Too few dev cases with a reference for --shots 50: title has 10."]
    with pytest.raises(InputError, match="needs dev cases"):
        shown(select(titles), 1)
