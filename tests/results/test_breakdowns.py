import json
from math import log

import pytest

import memobench
from tests.made_packs import LABELS, amend_answers, case, cli, graded, write_pack

SMOLLM2 = "HuggingFaceTB/SmolLM2-135M-Instruct"


def report():
    return json.loads(cli("report", "--json").stdout)


def sure_of_keep(odds):
    return {"keep": log(odds) - 9, "erase": -9.0, "ask": -900.0}


def test_classes_confusions_and_excluded_choices():
    cases = [case(n, excluded=["erase"]) for n in range(4)] + [case(4, "erase")]
    write_pack([*cases, case(5, ["ask", "keep"], reference="ask")], classify=True)
    graded("m", ["keep", "keep", "erase", "", "erase", "keep"])
    [found] = report()["classification"]
    figures = {row["label"]: (row["recall"], row["precision"]) for row in found["classes"]}
    assert figures == {"keep": (0.5, 1), "erase": (1, 0.5), "ask": (1, None)}
    assert found["confusion"]["keep"] == {"keep": 2, "erase": 1, "(none)": 1}
    assert found["excluded_taken"] == [{"case": "c2", "repeat": 0, "choice": "erase"}]
    assert found["calibration"]["error_before"] is None
    printed = cli("report").stdout
    assert found["calibration"]["reason"] in printed
    assert "sort confusion: m" in printed


@pytest.mark.parametrize(("right", "before", "after"), [(3, 81 / 82 - 0.75, 0), (0, 81 / 82, 0.75)])
def test_the_temperature_is_fitted_on_dev_whatever_happens_on_test(right, before, after):
    dev = [case(n, "keep" if n < 3 else "erase", split="dev") for n in range(4)]
    test = [case(4 + n, "keep" if n < right else "erase") for n in range(4)]
    write_pack(dev + test, classify=True)
    amend_answers(graded("m", ["keep"] * 8), choice_logprobs=[sure_of_keep(81)] * 8)
    fit = report()["classification"][0]["calibration"]
    figures = (fit["temperature"], fit["error_before"], fit["error_after"])
    assert figures == pytest.approx((4, before, after), abs=1e-3)


def test_the_fallback_threshold_is_fitted_on_dev_and_applied_to_test():
    dev = [case(0, split="dev"), case(1, "ask", split="dev")]
    test = [case(2), case(3, "ask", excluded=["keep"]), case(4), case(5)]
    write_pack(dev + test, classify=True, fallback="ask")
    odds = [1000, 2, 1000, 2, 2, 1000]
    amend_answers(graded("m", ["keep"] * 6), choice_logprobs=[sure_of_keep(n) for n in odds])
    fit = report()["classification"][0]["calibration"]
    assert (fit["accuracy"], fit["excluded_taken"]) == (0.75, 1)
    assert [fit["fallback"][key] for key in ("rate", "accuracy", "excluded_taken")] == [
        0.5,
        0.75,
        0,
    ]
    assert "falling back to ask" in cli("report").stdout


def test_without_dev_cases_nothing_is_fitted():
    write_pack([case(0)], classify=True, fallback="ask")
    amend_answers(graded("m", ["keep"]), choice_logprobs=[sure_of_keep(3)])
    fit = report()["classification"][0]["calibration"]
    assert (fit["error_before"], fit["temperature"]) == (pytest.approx(0.25), None)
    assert "no dev case" in fit["reason"]


def test_paraphrases_have_consistency_and_variety_but_contrasting_pairs_do_not():
    contrast = [case(5, "keep", group="pair"), case(6, "erase", group="pair")]
    write_pack([*(case(n, group="same") for n in range(5)), *contrast])
    graded("m", ["Erase.", "erase", "Erase, it is gone.", "keep", "", "keep", "erase"])
    [group] = report()["paraphrases"]
    figures = [group[key] for key in ("group", "passed", "consistency", "wordings", "variety")]
    assert figures == ["same", 1, 0.6, 4, 0.75]
    assert "sort: same" in cli("report").stdout


def test_other_packs_get_neither():
    write_pack([case(0), case(1)])
    graded("m", ["keep", "keep"])
    assert (report()["classification"], report()["paraphrases"]) == ([], [])


@pytest.mark.model
def test_a_local_model_is_calibrated_on_dev_cases_that_get_no_row():
    cases = [case(n, LABELS[n % 3], split="dev" if n < 3 else "test") for n in range(5)]
    write_pack(cases, classify=True, fallback="ask", max_tokens=2)
    results = memobench.run(SMOLLM2, pack="made", judge="none", baseline=False).to_dict()
    fit = results["classification"][0]["calibration"]
    assert (fit["dev_cases"], fit["test_cases"], fit["reason"]) == (3, 2, None)
    assert [row["total"] for row in report()["summary"]] == [2]
    assert report()["classification"] == results["classification"]
