import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from memobench.cli.app import app


def invoke(path, *flags):
    return CliRunner().invoke(app, ["agreement", str(path), *flags])


def table(rows):
    Path("ratings.csv").write_text("item,rater,label\n" + rows.replace(" ", "\n"))
    return "ratings.csv"


def figures(path, *flags):
    result = invoke(path, "--json", *flags)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.mark.parametrize(
    ("name", "level", "figure", "published"),
    [
        ("krippendorff_2011", "nominal", "krippendorff_alpha", 0.743),
        ("krippendorff_2011", "ordinal", "krippendorff_alpha", 0.815),
        ("krippendorff_2011", "interval", "krippendorff_alpha", 0.849),
        ("fleiss_1971", "nominal", "fleiss_kappa", 0.4302),
        ("cohen_sas", "nominal", "cohen_kappa", 0.4842),
        ("recipes_overall", "ordinal", "krippendorff_alpha", 0.4351),
    ],
)
def test_published_values(shared_data, name, level, figure, published):
    found = figures(shared_data / "agreement" / f"{name}.csv", "--level", level)
    assert round(found[figure], len(str(published)) - 2) == published


def test_one_label_gives_nulls_with_reasons_and_full_agreement():
    path = table(" ".join(f"{item},{rater},pass" for item in range(5) for rater in "AB"))
    found = figures(path)
    for figure in ("cohen_kappa", "fleiss_kappa", "krippendorff_alpha"):
        assert found[figure] is None
        assert "one label" in found["reasons"][figure]
    assert (found["pairs"][0]["agreed"], found["pairs"][0]["n"]) == (5, 5)
    assert "undefined" in invoke(path).stdout


def test_missing_ratings_and_raters_who_never_met():
    found = figures(table("1,A,x 1,B,x 2,A,z 2,B,z 3,C,x 3,A, 4,A,x"))
    assert (found["n"], found["unpaired"], found["krippendorff_alpha"]) == (2, 2, 1)
    kappas = {tuple(pair["raters"]): pair["cohen_kappa"] for pair in found["pairs"]}
    assert kappas == {("A", "B"): 1, ("A", "C"): None, ("B", "C"): None}


@pytest.mark.parametrize("labels", ["Yes TRUE no FAIL", "2 2.0 3 3", "Cat cat dog DOG"])
def test_spellings_of_one_label_agree(labels):
    path = table("1,A,{} 1,B,{} 2,A,{} 2,B,{}".format(*labels.split()))
    assert figures(path)["cohen_kappa"] == 1
    assert "Read as one label" in invoke(path).stderr


def test_single_letters_stay_categories():
    assert figures(table("1,A,F 1,B,N 2,A,T 2,B,T"))["agreement"] == 0.5


@pytest.mark.parametrize(
    ("rows", "level", "message"),
    [
        ("1,A,1 1,B,2 1,A,1", "nominal", "ratings.csv:4: a duplicate rating of item '1' by 'A'"),
        ("1,A,1 1,B,good", "ordinal", "ratings.csv:3: the label 'good' is not a number"),
        ("1,A,1 1,B,inf", "interval", "'inf' is not a number"),
        ("1,A,1 1,,1", "nominal", "ratings.csv:3: rater is blank"),
    ],
)
def test_bad_tables_are_refused(rows, level, message):
    result = invoke(table(rows), "--level", level)
    assert result.exit_code == 2
    assert message in result.stderr
