from pathlib import Path

import pytest

from memobench.store.records import Usage
from tests import made_packs as made
from tests.serving import HOSTILE, Parsed


@pytest.fixture(autouse=True)
def pack():
    made.write_pack([made.case(number) for number in range(40)])


def model(name, right, gigabytes=None, answered=40):
    run = made.graded(name, (["keep"] * right + ["erase"] * 40)[:answered])
    if gigabytes:
        size = int(gigabytes * 1e9)
        usage = Usage(model_bytes=size, peak_memory=2 * size, tokens_per_second=50 / gigabytes)
        run.save_manifest(run.manifest.model_copy(update={"usage": usage}))
    return run


def report(cli):
    cli("report", "--output", "out.html")
    return Parsed(Path("out.html").read_text(encoding="utf-8"))


def test_it_names_the_smallest_model_that_is_good_enough(cli):
    model("large", 40, 2), model("middling", 35, 0.7), model("tiny", 20, 0.2)
    model("unfinished", 40, 0.1, answered=39)
    page = report(cli)
    assert "middling is the smallest model that reaches 85%" in page.text
    assert "Its weights take 0.70 GB. Its interval reaches below the target" in page.text
    assert "unfinished is incomplete: 39 of 40 graded" in page.text
    assert "Agreement with labels: kappa 0." in page.text
    assert {"Against memory", "Against speed"} <= set(page.values("aria-label"))
    assert "Lost: 20" in page.text


@pytest.mark.parametrize(
    ("models", "headline"),
    [
        ([("a", 20)], "No model reaches 85% The best, a, passes 50% (35-65%)."),
        ([("a", 40), ("b", 39, 1)], "2 models reach 85% Not all have a known size."),
        ([("a", 40, 1, 39)], "No model's run is complete"),
    ],
)
def test_it_claims_no_more_than_is_known(cli, models, headline):
    for figures in models:
        model(*figures)
    assert headline in report(cli).text


def test_it_is_one_file_whose_links_all_lead_within(cli):
    model("a", 30), model("b", 10)
    cli("run", "--model", "baseline:echo", "--quick", "--judge", "none")
    page = report(cli)
    assert "ranked in 2 separate tables" in page.text
    assert not page.values("src")
    assert "://" not in Path("out.html").read_text(encoding="utf-8")
    targets = {link.partition("?")[0] for link in page.values("href")} - {"data:,"}
    assert len(targets) == 7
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
    Path("terse.yaml").write_text(
        "{format: 1, weights: {task: 0.75, supporting: 0.25}, pass_rule: {task: 1, supporting: 1},"
        " checks: {choice: {dimension: task, source: rule},"
        " concise: {dimension: clarity, source: rule, settings: {max_words: 2}}}}"
    )
    cli("grade", run.id, "--judge", "none", "--rubric", "terse.yaml")
    text = report(cli).text
    assert "The judges agree on 75% of answers" in text
    assert "Disagreements: 10" in text
