"""A table quotes a figure only where it was measured."""

import json
import shutil
from pathlib import Path

import pytest

import memobench
from memobench.files.shipped import SHIPPED
from memobench.grading.grader import RULES_VERSION
from memobench.results.saved_runs import report

ON_CORE, ON_UNSEEN = 0.71, 0.65
OWN = {"id": "c1", "card": "next_step", "memo": "uh the gate is broken", "must": ["Mend the gate."]}
FORMAT_1 = Path(__file__).parents[1] / "store" / "format-1"


@pytest.fixture(autouse=True)
def stated(own_folder):
    def write(rules=f", rules: {RULES_VERSION}"):
        Path("judges/stated.yaml").write_text(
            "type: none\n"
            f"measured: {{kappa: {ON_CORE}, n: 800, labels: made up{rules}}}\n"
            f"unseen_writers: {{kappa: {ON_UNSEEN}, n: 500, labels: made up{rules}}}\n"
        )

    Path("judges").mkdir()
    write()
    return write


def quoted(**options):
    results = memobench.run("baseline:echo", judge="stated", baseline=False, **options)
    again = report([results.summary[0].run]).summary[0].judge_agreement
    assert again == results.summary[0].judge_agreement
    return again and again.kappa


def test_a_pack_s_figure_is_for_that_pack_alone():
    assert quoted(quick=True) == quoted(card="title", split="dev") == ON_CORE
    # `structured` has the ids and the memos of core's cards.
    assert [quoted(pack=pack, quick=True) for pack in ("hard", "structured")] == [None, None]


def test_own_cases_for_known_cards_get_the_unseen_writers_figure_as_such(cli, jsonl):
    assert quoted(cases=jsonl("own.jsonl", [OWN])) == ON_UNSEEN
    table = " ".join(cli("report", "latest").stdout.split())
    assert "kappa 0.65 on 500 answers to cases by unseen writers" in table
    assert "These cases were not measured" in table


@pytest.mark.parametrize(
    "cases",
    [
        [OWN, OWN | {"id": "c2", "question": "Write a limerick about it."}],
        [OWN | {"must": []}],
    ],
    ids=["another instruction", "no gold"],
)
def test_other_own_cases_are_unmeasured(jsonl, cases):
    assert quoted(cases=jsonl("own.jsonl", cases)) is None


def test_a_copy_of_the_pack_keeps_its_figure_until_it_is_edited():
    shutil.copytree(SHIPPED / "cards" / "core", "cards/core")
    assert quoted(card="title") == ON_CORE
    card = Path("cards/core/title.yaml")
    card.write_text(card.read_text() + "\n")
    assert quoted(card="title") == ON_CORE
    card.write_text(card.read_text().replace(" the ", " that "))
    assert quoted(card="title") != ON_CORE


def test_another_rubric_or_other_rules_are_unmeasured(stated):
    default = (SHIPPED / "rubrics" / "default.yaml").read_text()
    Path("same.yaml").write_text(default)
    Path("other.yaml").write_text(default.replace("max_words: 60", "max_words: 50"))
    assert [quoted(quick=True, rubric=r) for r in ("same.yaml", "other.yaml")] == [ON_CORE, None]
    for rules in ("", f", rules: {RULES_VERSION + 1}"):
        stated(rules)
        assert quoted(quick=True) is None


def test_the_list_says_what_each_figure_is_of(cli):
    listed = {j["name"]: j for j in json.loads(cli("judges", "list", "--json").stdout)["judges"]}
    assert (listed["stated"]["agreement"]["pack"], listed["stated"]["unseen_writers"]["n"]) == (
        "core",
        500,
    )


def test_a_check_on_own_labels_is_quoted_for_those_cases_alone(cli, jsonl):
    def check(name, *labels):
        cases = jsonl(f"{name}.jsonl", [OWN | {"id": n, "memo": f"{name} {n}"} for n in "ab"])
        rows = [
            {"case": case, "answer": answer, "label": label}
            for case, label in zip("ab", labels, strict=True)
            for answer, label in (("Mend the gate.", label), ("", "fail"))
        ]
        cli("judges", "check", "stated", "--labels", jsonl("a.jsonl", rows), "--cases", cases)
        return cases

    first, second = check("first", "pass", "pass"), check("second", "pass", "fail")
    assert (quoted(cases=first), quoted(cases=second)) == (1, 0.5)
    assert quoted(cases=jsonl("own.jsonl", [OWN])) == ON_UNSEEN
    assert (quoted(quick=True), quoted(pack="hard", quick=True)) == (ON_CORE, None)


def test_a_grading_of_the_release_keeps_its_own_figure():
    shutil.copytree(FORMAT_1 / "saved", "runs")
    assert report().summary[0].judge_agreement.kappa == 0.5
    [stored] = Path("runs").glob("*/grades/*.json")
    Path("runs/.agreement-v1").mkdir()
    Path("runs/.agreement-v1", stored.name).write_text('{"kappa":0.25,"n":8,"labels":"mine"}')
    assert report().summary[0].judge_agreement.kappa == 0.25
