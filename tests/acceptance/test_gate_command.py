import json
from pathlib import Path

import pytest

from tests.made_packs import LABELS, case, cli, graded, write_pack


def balanced(size=30):
    return [case(n, LABELS[n % 3]) for n in range(size)] + [case(900, split="dev")]


def gate(*words):
    result = cli("gate", "--judge", "none", "--json", *words)
    return result.exit_code, json.loads(result.stdout)


def test_a_templated_pack_fails_and_its_cases_are_named():
    things = ["invoice", "recipe", "lecture", "lullaby", "podcast", "voicemail"]
    template = "please {} the {} recording that I made earlier today"
    memos = [(label, template.format(label, thing)) for label in LABELS for thing in things]
    write_pack([case(n, label, memo=memo) for n, (label, memo) in enumerate(memos)])
    code, found = gate("--pack", "made")
    assert (code, found["cards"][0]["too_easy"], len(found["cards"][0]["tighten"])) == (1, True, 18)
    assert len(found["flaws"]["near_duplicates"]) == 17
    printed = cli("gate", "--pack", "made", "--judge", "none").stdout
    assert "sort is too easy" in printed
    assert "c17" in printed
    assert "FAIL: baseline:rules passes 18 of 18" in printed


def test_a_sound_pack_passes_and_leaves_no_run_on_the_leaderboard():
    write_pack(balanced())
    code, found = gate("--pack", "made")
    assert (code, found["references"]["passed"], any(found["flaws"].values())) == (0, 30, False)
    assert [row["model"][9:] for row in found["baselines"]] == ["rules", "echo", "constant"]
    assert "No runs" in cli("report").stderr


@pytest.mark.parametrize(("keeps", "code"), [(5, 0), (6, 1)])
def test_a_baseline_may_pass_half_and_no_more(keeps, code):
    write_pack([case(n, "keep" if n < keeps else "ask") for n in range(10)] + balanced(0))
    assert gate("--pack", "made")[0] == code


def test_failing_and_missing_references_are_named():
    cases = balanced()
    cases[0]["reference"] = "erase"
    del cases[1]["reference"]
    write_pack(cases)
    code, found = gate("--pack", "made")
    references = found["references"]
    assert (code, references["passed"], references["graded"]) == (1, 28, 29)
    assert ([row["case"] for row in references["failing"]], references["missing"]) == (
        ["c0"],
        ["c1"],
    )
    assert "The reference of c0 fails" in cli("gate", "--pack", "made", "--judge", "none").stdout


def test_a_users_own_cases_need_no_references():
    write_pack(balanced())
    Path("own.csv").write_text("id,card,memo,choice\nc0,sort,hello there,ask\nc1,sort,bye,erase\n")
    code, found = gate("--pack", "made", "--cases", "own.csv")
    assert (code, found["references"]["pass_rate"]) == (0, None)
    graded("mine", ["ask", "erase"], cases="own.csv")
    assert gate("--run", "mine")[1]["contribution"]["difference"] == 1


def test_a_run_gives_its_contribution_and_the_cases_that_tell_no_runs_apart():
    write_pack(balanced())
    graded("good", ["ask", *(LABELS * 10)[1:]])
    graded("poor", ["erase", "erase", *["I wonder"] * 28])
    code, found = gate("--run", "good")
    added = found["contribution"]
    assert (code, added["reaches_bar"], added["difference"]) == (0, True, pytest.approx(19 / 30))
    assert 0 < added["interval"][0] < added["difference"] < added["interval"][1]
    assert (found["unanimous"]["always_failed"], found["unanimous"]["always_passed"]) == (
        ["c0"],
        ["c1"],
    )
    assert "does not reach 85%" in cli("gate", "--run", "poor", "--judge", "none").stdout


def test_a_baselines_own_run_contributes_nothing():
    write_pack(balanced())
    cli("run", "--model", "baseline:rules", "--pack", "made", "--judge", "none")
    code, found = gate("--run", "baseline:rules")
    assert (code, found["contribution"]["difference"]) == (0, 0)


def test_anything_ungraded_exits_3():
    write_pack(balanced())
    graded("partial", LABELS * 9)
    code, found = gate("--run", "partial")
    assert (code, found["passed"], found["errors"]) == (3, False, {"not answered": 3})


def test_a_run_of_cases_that_have_since_changed_is_refused():
    write_pack(balanced())
    graded("stale", LABELS * 10)
    write_pack([case(0, "ask"), *balanced()[1:]])
    result = cli("gate", "--run", "stale", "--judge", "none")
    assert (result.exit_code, "'c0'" in result.stderr) == (2, True)
    assert "none of these" in cli("gate", "--run", "stale", "--pack", "core").stderr


def test_duplicates_leaks_and_lopsided_choices_are_flagged():
    milk, vet = "buy oat milk on the way home", "ring the vet about her paw"
    write_pack(
        [
            case(0, memo=milk),
            case(1, memo=f"Um, {milk}!"),
            case(2, memo=vet, group="vet"),
            case(3, memo=vet, group="vet"),
            case(4, memo=vet, group="vet", split="dev"),
            *(case(n) for n in range(5, 12)),
        ]
    )
    flaws = gate("--pack", "made")[1]["flaws"]
    assert [(pair["first"], pair["second"]) for pair in flaws["near_duplicates"]] == [("c0", "c1")]
    assert ([pair["second"] for pair in flaws["leaks"]], flaws["leaking_groups"]) == (
        ["c4"],
        ["vet"],
    )
    assert flaws["lopsided"] == [{"card": "sort", "choice": "keep", "right": 11, "cases": 11}]
