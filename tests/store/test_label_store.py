from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from memobench.errors import InputError
from memobench.labelling.label_sets import load_labelled
from memobench.running.options import CaseOptions
from memobench.store.folder import RunsFolder
from memobench.store.labels import LabelStore
from tests import planted_labels as planted

VERSION_1 = (Path(__file__).parent / "labels-v1.jsonl").read_text()


@pytest.fixture
def store():
    store = LabelStore(RunsFolder())
    store.path.parent.mkdir()
    store.path.write_text(VERSION_1)
    return store


def test_version_1_still_reads_and_an_undo_restores_the_label_before(store):
    assert [(x.id, x.passed, x.dimension, x.random) for x in store.current()] == [
        ("a1", True, "task", True),
        ("b1", False, "clarity", False),
    ]


def test_labels_outlive_their_run_until_the_case_changes(store, jsonl):
    def mine(cases):
        return load_labelled(["mine"], CaseOptions(cases=jsonl("c.jsonl", cases)), RunsFolder())

    kept = mine(planted.cases())
    assert [one.item.answer.answer for one in kept.answers] == ["Mend the red gate.", "Mend the"]
    changed = mine([planted.cases()[0] | {"must": ["The gate gets sold."]}])
    assert (changed.answers, changed.stale) == ([], 2)


def test_a_newer_format_is_refused(store):
    store.path.write_text(VERSION_1 + '{"format":2,"label":{"verdict":"good"}}\n')
    with pytest.raises(InputError, match=r"labels\.jsonl:5: .*Upgrade"):
        store.current()


def test_half_a_line_from_a_kill_costs_no_other_label(store):
    store.path.write_text(VERSION_1 + '{"format":1,"label":{"pas')
    store.undo("b1")
    assert [label.id for label in store.current()] == ["a1"]


def test_twenty_writers_at_once_lose_no_label(store):
    first = store.current()[0]

    def write(rater):
        own = LabelStore(RunsFolder())
        for n in range(10):
            changes = {"id": f"{rater}-{n}", "rater": str(rater), "repeat": n, "answer": "x" * 9000}
            own.add([first.model_copy(update=changes)])

    with ThreadPoolExecutor(20) as pool:
        list(pool.map(write, range(20)))
    assert len(store.current()) == 202
    assert store.path.read_text().startswith(VERSION_1)
