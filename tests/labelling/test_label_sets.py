from pathlib import Path

import pytest

from memobench.errors import InputError
from memobench.labelling.label_sets import load_labelled
from memobench.packs.loading import load_pack
from memobench.results.saved_labels import corrected_rates
from memobench.running.options import CaseOptions
from memobench.store.folder import RunsFolder
from memobench.tuning.tune import tuning_labels
from tests import planted_labels as planted

ROW = {"case": "c1", "answer": "Mend it.", "label": "pass"}


@pytest.fixture
def load(jsonl):
    def call(rows, split=None):
        options = CaseOptions(cases=jsonl("cases.jsonl", planted.cases(planted.halves)))
        return load_labelled([jsonl("labels.jsonl", rows)], options, RunsFolder(), split)

    return call


def test_a_split_keeps_only_its_own_cases(load):
    rows = [ROW | {"type": "terse"}, ROW | {"case": "c2"}]
    assert [(x.item.case.id, x.kind) for x in load(rows, "dev").answers] == [("c1", "terse")]
    assert [x.item.case.id for x in load(rows, "test").answers] == ["c2"]


def test_every_row_that_is_left_out_is_counted(load):
    faults = [{"disputed": "unclear"}, {"label": ""}, {"case_hash": "0"}, {"answer_hash": "0"}]
    labelled = load([ROW, ROW | {"disputed": "no"}, *(ROW | fault for fault in faults)])
    assert (len(labelled.answers), labelled.disputed, labelled.blank, labelled.stale) == (
        2,
        1,
        1,
        2,
    )


@pytest.mark.parametrize(
    ("votes", "outcome"),
    [
        ([("pass", "human"), ("fail", "human"), ("fail", "human")], [False]),
        ([("fail", "model"), ("fail", "model"), ("pass", "human")], [True]),
        ([("pass", "human"), ("fail", "human")], []),
    ],
)
def test_raters_of_one_answer_come_to_one_label_or_a_dispute(load, votes, outcome):
    labelled = load(
        [ROW | {"label": v, "rater": f"r{n}", "rater_type": t} for n, (v, t) in enumerate(votes)]
    )
    assert [one.passed for one in labelled.answers] == outcome
    assert labelled.disputed == 1 - len(outcome)


def test_an_unknown_case_or_source_says_what_to_give(load):
    with pytest.raises(InputError, match=r"labels\.jsonl:1: .*--cases"):
        load([ROW | {"case": "nowhere"}])
    with pytest.raises(InputError, match="not a file, a run"):
        load_labelled(["lables.csv"], CaseOptions(), RunsFolder())


def test_tuning_takes_the_shipped_labels_until_the_user_has_dev_labels(cli, jsonl):
    Path("labels").mkdir()
    by_split = {case.split: case.id for _, case in load_pack().items() if not case.disputed}
    jsonl("labels/core.jsonl", [ROW | {"case": by_split["dev"]}])
    for split, name in (("test", "shipped"), ("dev", "mine")):
        own = jsonl(f"{split}.jsonl", [ROW | {"case": by_split[split], "model": f"on-{split}"}])
        cli("grade", own, "--judge", "none", "--answered-only")
        cli("label", f"on-{split}", "--import", own)
        assert tuning_labels([], CaseOptions(), RunsFolder()).name == name


def test_the_correction_leaves_the_supporting_rule_in_force(cli, jsonl):
    from memobench.results.saved_runs import load_graded

    strict = planted.RUBRIC.replace("supporting: 0.5}", "supporting: 1.0}")
    Path("strict.yaml").write_text(strict)
    rows = [row for row in planted.answers() if row["model"] == "mender"]
    rows[:6] = [row | {"answer": row["answer"] + " Do it very soon."} for row in rows[:6]]
    files = [jsonl("a.jsonl", rows), "--cases", jsonl("c.jsonl", planted.cases())]
    cli("grade", *files, "--judge", "none", "--rubric", "strict.yaml")
    run = load_graded("mender")
    assert corrected_rates([run], RunsFolder()) == {}
    cli("label", "mender", "--import", files[0], "--random")
    assert corrected_rates([run], RunsFolder())[run.run.id].rate == pytest.approx(24 / 30)
