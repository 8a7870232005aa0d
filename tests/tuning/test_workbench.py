from pathlib import Path

import pytest

from memobench.errors import InputError
from memobench.files.digests import digest
from memobench.grading.grader import Item
from memobench.grading.rubric import load_rubric
from memobench.labelling.label_sets import load_labelled
from memobench.packs.loading import load_pack
from memobench.results.labelled import Labelled
from memobench.running.options import CaseOptions, GraderOptions
from memobench.running.run_grader import Grader
from memobench.store.records import Answer
from memobench.tuning.graded_labels import GradedLabels
from memobench.tuning.rubric_files import RubricFile
from memobench.tuning.workbench import Edit, Workbench
from tests import planted_labels as planted
from tests.planted_labels import JUDGE, judge  # noqa: F401

LOWERED = [Edit(check="must", threshold=0.1)]


@pytest.fixture
def model(request):
    return request.getfixturevalue("judge")


@pytest.fixture
def bench(model, jsonl):
    options = CaseOptions(cases=jsonl("cases.jsonl", planted.cases(planted.halves)))
    with Grader(GraderOptions(rubric="ours.yaml")) as grader:
        labelled = load_labelled([jsonl("a.jsonl", planted.answers())], options, grader.folder)
        made = Workbench(grader, labelled, "ours.yaml")
        model.asked.clear()
        yield made


def test_a_threshold_shows_its_flips_on_dev_labels_without_the_judge(bench, model):
    preview = bench.preview(LOWERED)
    assert {flip.case for flip in preview.flips} == {f"c{n}" for n in range(1, 30, 2)}
    assert {(flip.before, flip.after, flip.label) for flip in preview.flips} == {
        (False, True, True)
    }
    assert (preview.agreement.before.kappa, preview.agreement.after.kappa) == (0, 1)
    assert not model.asked
    assert bench.held_out(LOWERED).fixed == 15


def test_switching_a_check_off_lets_its_catches_through(bench, model):
    agreement = bench.preview([Edit(check="must", enabled=False)]).agreement
    assert (agreement.fixed, agreement.broke, model.asked) == (15, 15, [])


def test_a_new_wording_waits_for_leave_to_ask(bench, model):
    edits = [Edit(check="must", wording="Truly: {claim}", threshold=0.1)]
    assert (bench.preview(edits).unasked, model.asked) == (30, [])
    assert bench.preview(edits, ask=True).agreement.after.kappa == 1
    assert (bench.preview(edits).unasked, len(model.asked)) == (0, 30)


def test_a_saved_rubric_is_the_one_previewed(bench):
    edits = [*LOWERED, Edit(check="concise", card="title", enabled=False)]
    bench.save(edits, "gentle")
    assert load_rubric("gentle") == bench.edited(edits).model_copy(update={"name": "gentle"})
    assert "# by hand only" in Path("rubrics/gentle.yaml").read_text()


@pytest.mark.parametrize("name", ["../up", "/top", "default", "a b"])
def test_a_name_can_neither_leave_the_folder_nor_hide_a_rubric(bench, name):
    with pytest.raises(InputError):
        bench.save(LOWERED, name)
    assert not Path("rubrics").exists()


def test_the_shipped_rubric_keeps_every_line_but_those_changed():
    changed = load_rubric().with_threshold("must", "another-judge", 0.35)
    diff = RubricFile().save(changed, Path("new.yaml")).splitlines()[2:]
    assert sum(line.startswith("+") for line in diff) == 2
    assert sum(line.startswith("-") for line in diff) <= 2


def test_an_edit_does_not_leak_through_an_alias():
    shared = planted.RUBRIC.replace(
        "    alternatives:", "    thresholds: &t {j: 0.4}\n    alternatives:"
    )
    Path("ours.yaml").write_text(shared + "    thresholds: *t\n")
    changed = load_rubric("ours.yaml").with_threshold("must", "j", 0.2)
    RubricFile("ours.yaml").save(changed, Path("new.yaml"))
    checks = load_rubric("new.yaml").checks
    assert (checks["must"].threshold("j"), checks["readable"].threshold("j")) == (0.2, 0.4)


@pytest.mark.parametrize("pack", ["core", "hard"])
def test_replaying_a_threshold_gives_what_grading_again_does(model, pack):
    model.believes = lambda question: int(digest(question.text)[:2], 16) // 26 / 10
    answers = [
        Labelled(Item(card, case, Answer(case=case.id, answer=case.reference or "")), True)
        for card in load_pack(pack).cards
        for case in card.cases[:4]
    ]
    with Grader(GraderOptions()) as grader:
        trial = GradedLabels.of(answers, grader.rubric, JUDGE, grader.grade)
        moved = 0
        for name in list(trial.heard):
            for value in (0.1, 0.9):
                replayed = trial.at_threshold(name, value)
                graded = trial.under(replayed.rubric)
                assert [g.score for g in replayed.grades] == [g.score for g in graded.grades]
                moved += replayed.predicted != trial.predicted
    assert moved


@pytest.mark.model
def test_tuning_mends_a_threshold_that_fails_everything_on_the_real_judge(jsonl):
    from memobench.tuning.tune import TuneOptions, tune

    harsh = f"    wording: '{{claim}}'\n    thresholds: {{{JUDGE}: 1.0}}\n"
    Path("harsh.yaml").write_text(planted.RUBRIC.partition("    wording")[0] + harsh)
    labels = jsonl("a.jsonl", planted.answers()[:40])
    cases = jsonl("cases.jsonl", planted.cases(planted.halves))
    tuning = tune(TuneOptions(labels=[labels], cases=cases, rubric="harsh.yaml"))
    assert tuning.held_out.before.kappa == 0
    assert tuning.held_out.after.kappa >= 0.8
