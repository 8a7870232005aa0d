"""Packs in folders: loading, selecting and the lock."""

import hashlib
from pathlib import Path

import pytest

from memobench.errors import InputError
from memobench.packs.loading import load_pack
from memobench.packs.lock import freeze, lock_differences
from memobench.packs.selection import select

FOLDER = Path("cards/mine")
CARD = FOLDER / "urgent.yaml"
TEXT = """\
format: 1
title: Is it urgent?
instruction: Say yes or no.
choices: [yes, no]
cases:
  - {id: 007, split: dev, memo: 10:30, choice: no, disputed: no}
  - {id: u2, memo: the roof drips, choice: yes, disputed: It may be a small drip.}
  - {id: u3, memo: the oven is on, choice: yes}
  - {id: u4, memo: nice sunset, choice: no}
"""


@pytest.fixture(autouse=True)
def mine(own_folder):
    FOLDER.mkdir(parents=True)
    CARD.write_text(TEXT)
    (FOLDER / "pack.yaml").write_text("version: 1.10\nprovenance: human\n")


def test_unquoted_values_stay_text():
    pack = load_pack("mine")
    card, case = pack.by_id["007"]
    assert (pack.version, card.id, card.choices) == ("1.10", "urgent", ("yes", "no"))
    assert (case.memo, case.choice, case.disputed) == ("10:30", ("no",), None)


def test_a_pack_saved_on_windows_is_the_same_pack():
    before = load_pack("mine")
    CARD.write_text(TEXT, encoding="utf-8-sig", newline="\r\n")
    assert load_pack(FOLDER) == before


@pytest.mark.parametrize(
    "text", [f"```yaml\n{TEXT}```", TEXT.replace("dev", "Dev"), TEXT.replace("t: 1", 't: "1"')]
)
def test_a_card_as_people_paste_or_type_it_is_the_same_card(text):
    before = load_pack("mine")
    CARD.write_text(text)
    assert load_pack("mine") == before


def test_the_working_folder_wins_over_a_shipped_pack():
    FOLDER.rename("cards/core")
    assert [card.id for card in load_pack("core").cards] == ["urgent"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("memo: nice", "meno: nice", "urgent.yaml:9: meno: unknown field. Did you mean 'memo'"),
        ("id: u4", "id: u3", "urgent.yaml:9: the id 'u3' is already used at .*urgent.yaml:8"),
        ("id: u4", "card: other, id: u4", "urgent.yaml:9: card: this file holds 'urgent'"),
        ("id: u4", "excluded: no, id: u4", "urgent.yaml:9: .*both choice and excluded"),
        ("format: 1", "format: 2", "format 2 is newer"),
        ("Say yes or no.", "Say: yes", "urgent.yaml:3: broken YAML"),
        ("[yes, no]", "[yes, Yes]", "choices: two differ only in case"),
        ("format: 1", "fallback: maybe", "fallback: 'maybe' is not offered"),
        ("format: 1", "schema: {type: sentence}", "not a valid JSON Schema"),
        ("format: 1", "schema: {$ref: other.json}", "lies outside the schema"),
    ],
)
def test_a_faulty_card_is_refused_with_its_place_and_cause(old, new, message):
    CARD.write_text(TEXT.replace(old, new))
    with pytest.raises(InputError, match=message):
        load_pack("mine")


def test_a_wrong_pack_name_gets_a_hint():
    with pytest.raises(InputError, match="Did you mean 'mine'"):
        load_pack("mien")
    with pytest.raises(InputError, match="a pack is a folder"):
        load_pack(CARD)


@pytest.mark.parametrize(
    ("options", "ids"),
    [
        ({}, ["u2", "u3", "u4"]),
        ({"split": "dev"}, ["007"]),
        ({"split": "all"}, ["007", "u2", "u3", "u4"]),
        ({"quick": True}, ["u3"]),
    ],
)
def test_selection(options, ids):
    assert list(select(load_pack("mine"), **options).by_id) == ids


def test_a_selection_of_nothing_is_refused():
    CARD.write_text(TEXT.replace("split: dev, ", ""))
    with pytest.raises(InputError, match="has no dev cases"):
        select(load_pack("mine"), split="dev")
    with pytest.raises(InputError, match="Did you mean 'urgent'"):
        select(load_pack("mine"), cards=["urgnet"])


def test_a_case_digest_follows_the_gold_and_not_the_bookkeeping():
    def digest_with(new):
        CARD.write_text(TEXT.replace("is on, choice: yes", new))
        return load_pack("mine").by_id["u3"][1].digest

    before = digest_with("is on, choice: yes")
    assert digest_with("is on, choice: Yes, tags: [easy], split: dev") == before
    assert digest_with("is on, choice: no") != before


def test_the_lock_holds_version_provenance_and_a_sha256_per_file():
    assert load_pack("mine").status == "draft"
    lock = freeze(FOLDER, load_pack("mine"))
    assert (lock.version, lock.provenance) == ("1.10", "human")
    assert set(lock.sha256) == {"pack.yaml", "urgent.yaml"}
    assert lock.sha256["urgent.yaml"] == hashlib.sha256(TEXT.encode()).hexdigest()
    assert load_pack("mine").status == "frozen"


def test_the_lock_is_stable_across_line_endings():
    freeze(FOLDER, load_pack("mine"))
    for path in FOLDER.iterdir():
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert load_pack("mine").status == "frozen"


def test_every_single_changed_byte_is_caught():
    freeze(FOLDER, load_pack("mine"))
    for at in range(len(TEXT)):
        data = bytearray(TEXT.encode())
        data[at] ^= 1
        CARD.write_bytes(data)
        assert lock_differences(FOLDER) == ["urgent.yaml changed"]


def test_a_renamed_card_makes_a_draft_that_needs_a_new_version():
    freeze(FOLDER, load_pack("mine"))
    CARD.rename(FOLDER / "soon.yml")
    assert load_pack("mine").status == "draft"
    with pytest.raises(InputError, match=r"already frozen.*soon\.yml added, urgent\.yaml missing"):
        freeze(FOLDER, load_pack("mine"))


def test_provenance_cannot_be_changed_in_the_lock_alone():
    freeze(FOLDER, load_pack("mine"))
    lock = FOLDER / "pack.lock"
    lock.write_text(lock.read_text().replace("human", "model"))
    assert load_pack("mine").status == "draft"


def test_a_damaged_lock_says_what_to_do():
    (FOLDER / "pack.lock").write_text("<<<<<<< HEAD\n")
    with pytest.raises(InputError, match=r"pack\.lock.*delete the lock"):
        load_pack("mine")


def test_a_pack_cannot_declare_itself_frozen():
    (FOLDER / "pack.yaml").write_text("status: frozen\n")
    with pytest.raises(InputError, match="status comes from the lock"):
        load_pack("mine")
