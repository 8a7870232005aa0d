"""docs/cases.md describes the product as it is."""

import re
from pathlib import Path

import pytest

from memobench.packs.cases import Card, Case, Pack
from memobench.packs.loading import load_cases, load_pack

PAGE = (Path(__file__).parents[2] / "docs" / "cases.md").read_text(encoding="utf-8")


def test_the_examples_load():
    for name, text in re.findall(r"```yaml\n# (\S+)\n(.*?)```", PAGE, re.DOTALL):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)
    Path("mine.csv").write_text(re.search(r"```csv\n(.*?)```", PAGE, re.DOTALL)[1])
    core = load_pack("core")
    assert list(load_pack("mine").by_id) == ["urgent-01", "urgent-02"]
    assert len(load_cases("mine.csv", core).by_id["007"][1].must) == 3


@pytest.mark.parametrize("model", [Case, Card, Pack])
def test_every_field_that_users_write_is_described(model):
    fields = {field.alias or name for name, field in model.model_fields.items()} - {"status"}
    assert fields <= set(re.findall(r"`(\w+)`", PAGE))


def test_the_sizes_are_those_of_the_shipped_packs():
    rows = re.findall(r"^\| `(\w+)`.*\| (\d+) \| (\d+) \| (\d+) \|$", PAGE, re.MULTILINE)
    assert len(rows) == 6
    for name, *sizes in rows:
        pack = load_pack(name)
        splits = [case.split for _, case in pack.items()]
        assert list(map(int, sizes)) == [len(pack.cards), splits.count("dev"), splits.count("test")]
