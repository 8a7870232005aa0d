import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from memobench.cli.app import app
from memobench.packs.loading import load_pack

SHIPPED = {"core", "hard", "structured", "screen", "router", "lists"}
CARD = Path("cards/mine/urgent.yaml")
SETTINGS = Path("cards/mine/pack.yaml")
FIXTURE = """\
USER: put the kettle on
ELEMENT: [0] switch|10,20|lamp|Off
ELEMENT: [1] switch|10,60|kettle|
EXPECT_CLICK_ID_ONE_OF: -1,1
SPOKEN_MAX_WORDS: 6
"""


def memobench(*words, code=0):
    result = CliRunner().invoke(app, [str(word) for word in words])
    assert result.exit_code == code, result.output
    return json.loads(result.stdout) if "--json" in words else " ".join(result.output.split())


@pytest.fixture
def mine():
    CARD.parent.mkdir(parents=True)
    SETTINGS.write_text("# Ours.\nversion: 1\n")
    CARD.write_text(
        "title: Urgent [/INST]\ninstruction: Yes or no?\nchoices: [yes, no]\ncases:\n"
        "- {id: u1, memo: the oven is on, choice: yes}\n"
        "- {id: u2, memo: nice sunset, choice: no, split: dev, disputed: Too plain.}\n"
    )


def test_every_shipped_pack_passes_the_check():
    packs = memobench("cards", "check", "--json")["packs"]
    assert {pack["name"]: pack["errors"] for pack in packs} == {name: [] for name in SHIPPED}


def test_list_counts_the_cases_and_prints_titles_literally(mine):
    assert "urgent Urgent [/INST] 1 1 1" in memobench("cards", "list", "mine")


def test_check_reports_every_problem_at_once(mine):
    CARD.write_text(CARD.read_text().replace("choice: ", "choice: x"))
    (pack,) = memobench("cards", "check", "mine", "--json", code=2)["packs"]
    assert [Path(error.split(": ")[0]).name for error in pack["errors"]] == [
        "urgent.yaml:5",
        "urgent.yaml:6",
    ]


def test_check_finds_a_misspelt_baseline_before_a_run_does(mine):
    CARD.write_text("baseline: cue_word\n" + CARD.read_text())
    assert "Did you mean 'cue_words'" in memobench("cards", "check", "mine", code=2)


def test_check_names_the_columns_that_it_ignores():
    Path("a.csv").write_text("id,card,memo,must,Notes\n1,title,a memo,It is a memo.,x\n")
    output = memobench("cards", "check", "--cases", "a.csv")
    assert "are ignored: notes." in output
    assert "1 case on 1 card, no errors" in output


def test_an_edit_to_a_frozen_pack_shows_until_a_new_version_is_frozen(mine):
    memobench("cards", "check", "mine", "--frozen", code=1)
    memobench("cards", "freeze", "mine", "--provenance", "human")
    memobench("cards", "check", "mine", "--frozen")
    CARD.write_text(CARD.read_text().replace("oven", "open"))
    assert "runs as a draft: urgent.yaml changed" in memobench("cards", "check", "mine")
    memobench("cards", "check", "mine", "--frozen", code=1)

    before = SETTINGS.read_text()
    assert "already frozen" in memobench("cards", "freeze", "mine", "--provenance", "mixed", code=2)
    assert SETTINGS.read_text() == before

    memobench("cards", "freeze", "mine", "--version", "1.10")
    pack = load_pack("mine")
    assert (pack.status, pack.version, pack.provenance) == ("frozen", "1.10", "human")
    assert SETTINGS.read_text().startswith("# Ours.")


def test_a_broken_pack_is_not_frozen(mine):
    CARD.write_text("title: [")
    assert "broken YAML" in memobench("cards", "freeze", "mine", code=2)
    assert not Path("cards/mine/pack.lock").exists()


def test_init_copies_exactly_and_overwrites_nothing():
    shipped = load_pack("core")
    copied = memobench("init", "--json")["copied"]
    assert {"rubrics/default.yaml", *(f"cards/{name}" for name in SHIPPED)} <= set(copied)
    assert load_pack(Path("cards/core").resolve()) == shipped
    Path("cards/core/title.yaml").unlink()
    assert memobench("init", "--json") == {"copied": [], "kept": copied}
    assert "no file holds 'title'" in memobench("cards", "check", "core", code=2)


def imported(**fixtures):
    Path("source").mkdir(exist_ok=True)
    for name, text in fixtures.items():
        Path("source", f"{name}.txt").write_text(text, encoding="utf-8-sig", newline="\r\n")
    return memobench("cards", "import", "source", "--name", "new", "--json")


def test_a_fixture_becomes_a_case():
    assert imported(kettle=FIXTURE)["unhonoured"] == []
    _, case = load_pack("new").by_id["kettle"]
    assert (case.memo, case.choice) == ("put the kettle on", ("none", "1"))
    assert case.candidates["0"] == "switch: lamp, Off (at 10,20)"
    # Six spoken words, after the one that names the element.
    assert [(check.type, check.value) for check in case.checks] == [("max_words", "7")]


@pytest.mark.parametrize(
    "line",
    [
        "EXPECT_COLOUR: red",
        "EXPECT_POINT_ID: 0",
        "SPOKEN_MUST_MATCH_REGEX: (open",
        "SPOKEN_MAX_WORDS: few",
        "ELEMENT: [1] switch|0,0|again|",
        "USER: a second request",
    ],
)
def test_a_directive_that_cannot_be_honoured_is_reported_and_kept_with_the_case(line):
    (note,) = imported(kettle=FIXTURE + line)["unhonoured"]
    place = f"kettle.txt:6: {line.split(':')[0]}"
    assert place in note
    assert place in load_pack("new").by_id["kettle"][1].rationale


def test_a_fixture_that_cannot_be_graded_is_reported():
    outcome = imported(kettle=FIXTURE, stray=FIXTURE.replace("-1,1", "9"))
    (note,) = outcome["unhonoured"]
    assert outcome["cases"] == 1
    assert "stray.txt" in note
    assert "not imported" in note


@pytest.mark.parametrize(("name", "message"), [("mine", "already exists"), ("a/b", "only letters")])
def test_import_writes_only_a_new_folder_in_cards(mine, name, message):
    assert message in memobench("cards", "import", ".", "--name", name, code=2)


@pytest.mark.parametrize(("name", "size"), [("fm-fixtures", 19), ("fm-fixtures-v2", 15)])
def test_the_published_fixtures_import_whole(shared_data, name, size):
    source = shared_data / "screen" / name
    outcome = memobench(
        "cards", "import", source, "--format", "fm-fixtures", "--name", name, "--json"
    )
    assert (outcome["cases"], outcome["unhonoured"]) == (size, [])
    assert set(load_pack(name).by_id) == {path.stem for path in source.iterdir()}


def test_an_import_cannot_hide_a_shipped_pack():
    assert "would hide the shipped" in memobench("cards", "import", ".", "--name", "core", code=2)
