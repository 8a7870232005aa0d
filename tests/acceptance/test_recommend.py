import json

import pytest

from memobench.files.shipped import SHIPPED
from memobench.store.records import Usage
from tests.made_packs import case, cli, graded, write_pack

RULES = "baseline:rules"


@pytest.fixture(autouse=True)
def pack():
    write_pack([case(n, split="test" if n < 40 else "dev") for n in range(60)])


def ran(model, right, megabytes=None, split="test"):
    """A run with so many right answers. With a size, it is a local model's."""
    skipped, cases = (40, 20) if split == "dev" else (0, 40)
    run = graded(
        model, [None] * skipped + ["keep"] * right + ["ask"] * (cases - right), split=split
    )
    if megabytes or model == RULES:
        usage = Usage(model_bytes=megabytes and megabytes * 10**6)
        fields = {"source": "model", "usage": usage, "fingerprint": {}}
        run.save_manifest(run.manifest.model_copy(update=fields))
    return run


def advice(*words):
    result = cli("recommend", *words, "--json")
    assert result.exit_code == 0, result.output
    found = json.loads(result.stdout)
    [card], [pack] = found["cards"], found["packs"]
    return card, " ".join(pack["notes"])


def test_the_smallest_that_reaches_the_target_is_picked_not_the_best():
    ran("tiny", 33, 100), ran("small", 34, 300), ran("big", 40, 900), ran(RULES, 10)
    card, notes = advice()
    assert (card["card"], card["pick"], card["passed"], card["graded"]) == ("sort", "small", 34, 40)
    # scipy: binomtest(34, 40).proportion_ci(method="wilson")
    assert card["interval"] == pytest.approx([0.7093, 0.9294], abs=1e-4)
    assert "0.30 GB" in card["reason"]
    assert "40 cases can't tell" in card["reason"]
    assert "best of 3 is flattered" in notes
    assert advice("--target", 82.5)[0]["pick"] == "tiny"
    assert advice("--target", 0.9)[0]["pick"] == "big"
    assert "can't tell" not in advice("--target", 50)[0]["reason"]


def test_variants_of_one_model_are_separate_and_the_better_wins():
    ran("m", 35, 100), ran("m + 4-shot", 38, 100)
    assert advice()[0]["pick"] == "m + 4-shot"


def test_the_baseline_is_picked_until_a_model_beats_it():
    ran(RULES, 20), ran("tied", 20, 100), ran("imported", 40)
    card, notes = advice()
    assert (card["pick"], card["passed"], card["closest"]) == (RULES, 20, "tied")
    assert "short of 85%" in card["reason"]
    assert "Never picked" in notes
    ran("better", 21, 900)
    card, _ = advice()
    assert (card["pick"], card["passed"], card["closest"]) == (None, 21, "better")
    assert "none yet; closest: better" in cli("recommend").stdout


def test_hosted_and_imported_models_are_never_the_smallest():
    ran("imported", 40), ran("litellm:openai/x", 40, 1)
    assert advice()[0]["pick"] is None
    ran("local", 36, 900)
    assert advice()[0]["pick"] == "local"


def test_the_choice_is_made_on_dev_and_reported_on_test():
    ran("lucky", 40, 100), ran("lucky", 10, 100, "dev")
    ran("sound", 30, 300), ran("sound", 19, 300, "dev")
    card, notes = advice()
    assert (card["pick"], card["passed"], card["graded"]) == ("sound", 30, 40)
    assert (card["chosen_on"], card["split"]) == ("dev", "test")
    assert "falls short" in card["reason"]
    assert "flattered" not in notes
    ran("untested", 20, 200, "dev")
    card, notes = advice()
    assert (card["pick"], card["split"]) == ("untested", "dev")
    assert "Run on dev only: untested" in notes


def test_a_run_with_ungraded_answers_is_not_picked():
    ran("whole", 36, 900)
    run = ran("broken", 40, 100)
    grades = run.grades_file(run.grading().id)
    grades.write_text("".join(grades.read_text().splitlines(keepends=True)[:30]))
    card, notes = advice()
    assert card["pick"] == "whole"
    assert "ungraded: broken" in notes


def test_the_leaderboard_leads_with_it_once_a_local_model_has_run():
    ran("imported", 36)
    assert "What to ship" not in cli("report").stdout
    ran("big", 40, 900)
    assert cli("report").stdout.startswith("What to ship")


@pytest.mark.parametrize(("route", "marked"), [("cpu-float32", True), ("metal", False)])
def test_memory_and_speed_of_a_linux_cpu_are_marked(route, marked):
    runs = ran("small", 36), ran("big", 40)
    usage = Usage(peak_memory=10**10, tokens_per_second=6)
    for run in runs:
        fields = {"usage": usage, "fingerprint": {"route": route}}
        run.save_manifest(run.manifest.model_copy(update=fields))
    for command in ["report"], ["compare", *(run.id for run in runs)]:
        shown = cli(*command).stdout
        assert "10.00 GB" in shown
        assert ("10.00 GB (Linux CPU)" in shown) == marked
    assert ("on a Linux CPU, not a phone" in cli("report", "--format", "html").stdout) == marked


def test_bad_input_is_named():
    assert "No runs" in cli("recommend").output
    ran("small", 36, 100)
    result = cli("recommend", "--target", 120)
    assert (result.exit_code, "--target" in result.output) == (2, True)


def test_the_reference_runs_give_a_row_for_each_card_of_core():
    found = json.loads(cli("recommend", SHIPPED / "runs/reference", "--json").stdout)
    core = [card for card in found["cards"] if card["pack"] == "core"]
    assert len({card["card"] for card in core}) == 9
    assert all(card["graded"] == 20 and card["pick"] != "strong-model" for card in core)


def test_an_adapter_that_is_chosen_on_dev_gets_a_caution():
    run = ran("tuned", 20, 100, "dev")
    assert "--hold-out-dev" not in advice()[1]
    run.save_manifest(run.manifest.model_copy(update={"fingerprint": {"adapter": "ab12"}}))
    assert "exported with --hold-out-dev: tuned" in advice()[1]


def test_a_rule_baseline_that_is_judged_on_dev_gets_a_caution():
    ran(RULES, 20)
    assert "scores too high" not in advice()[1]
    ran(RULES, 20, split="dev")
    assert "scores too high" in advice()[1]
