from pathlib import Path

import pytest

from tests import made_packs as made
from tests.serving import HOSTILE, TERSE, Parsed, sized


@pytest.fixture(autouse=True)
def pack():
    made.write_pack([made.case(number) for number in range(40)])


def model(name, right, gigabytes=None, answered=40):
    run = made.graded(name, (["keep"] * right + ["erase"] * 40)[:answered])
    if gigabytes:
        sized(run, gigabytes)
    return run


def report(cli, *flags):
    cli("report", "--output", "out.html", *flags)
    return Parsed(Path("out.html").read_text(encoding="utf-8"))


def test_it_names_the_smallest_model_that_is_good_enough(cli):
    model("large", 40, 2), model("middling", 35, 0.7), model("tiny", 20, 0.2)
    model("unfinished", 40, 0.1, answered=39), model("of-unknown-size", 40)
    page = report(cli)
    assert "Ship middling, the smallest model that reaches 85%" in page.text
    assert "right on 35 of 40 cases (88%), and takes 0.70 GB. The true rate may be" in page.text
    assert "Never picked, having no weights here to measure: of-unknown-size." in page.text
    assert "of-unknown-size imported" in page.text
    assert "unfinished is incomplete: 39 of 40 graded" in page.text
    assert "rubric default, grading none-" in page.text
    assert {"Against memory", "Against speed"} <= set(page.values("aria-label"))
    assert "Lost: 20" in page.text


@pytest.mark.parametrize(
    ("models", "headline"),
    [
        ([("a", 20, 1)], "reaches 85% over all the cases The closest, a, is right on 20 of 40"),
        ([("a", 40)], "No model here is known to fit a device The best, a,"),
        ([("a", 40, 1, 39)], "No model has been graded on every case"),
    ],
)
def test_it_claims_no_more_than_is_known(cli, models, headline):
    for figures in models:
        model(*figures)
    assert headline in report(cli).text


def test_a_hosted_model_is_marked_and_never_picked(cli):
    sized(made.graded("litellm:openai/big", ["keep"] * 40), 1)
    assert "The closest, big (hosted), is right on 40 of 40" in report(cli).text


def test_the_target_is_kept_and_rounding_never_crosses_it(cli):
    model("a", 35, 1)
    assert "Ship a, the smallest model that reaches 87.5%" in report(cli, "--target", 87.5).text
    assert "The closest, a, is right on 35 of 40 cases (87.5%)" in report(cli, "--target", 88).text


def test_a_trial_grading_of_one_run_changes_no_ranking(cli):
    best = model("best", 40, 1)
    model("other", 36, 2)
    Path("trial.yaml").write_text(TERSE)
    cli("grade", best.id, "--judge", "none", "--rubric", "trial.yaml")
    text = report(cli).text
    assert ("Ship best" in text, "separate tables" in text) == (True, False)


def test_it_is_one_file_whose_links_all_lead_within(cli):
    model("a", 30), model("b", 10)
    cli("run", "--model", "baseline:echo", "--quick", "--judge", "none")
    page = report(cli)
    assert "ranked in 2 separate tables" in page.text
    assert not page.values("src")
    assert "://" not in Path("out.html").read_text(encoding="utf-8")
    targets = {link.partition("?")[0] for link in page.values("href")} - {"data:,"}
    assert len(targets) == 9
    assert targets <= {f"#{name}" for name in page.values("id")}


def test_a_users_text_stays_text(cli):
    answers = [HOSTILE, "{{ 7*7 }} {# $5", "\x1b[31m \u202e keep"]
    made.graded(r"<b>$\frac$ 模型 & co", answers, answered_only=True)
    page = Parsed(cli("report", "--format", "html").stdout)
    assert (page.tags.count("script"), page.tags.count("img")) == (1, 0)
    for text in (*answers[:2], r"\x1b[31m \u202e keep", r"1. <b>$\frac$ 模型 & co"):
        assert text in page.text


def test_two_gradings_of_a_run_give_a_page_of_their_disagreements(cli):
    run = made.graded("wordy", ["keep"] * 30 + ["keep, as it may well be needed again"] * 10)
    Path("terse.yaml").write_text(TERSE)
    cli("grade", run.id, "--judge", "none", "--rubric", "terse.yaml")
    text = report(cli).text
    assert "The judges agree on 75% of answers" in text
    assert "Disagreements: 10" in text
