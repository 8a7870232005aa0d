import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from memobench.errors import InputError
from memobench.files.yaml import dump_yaml, parse_yaml


def parse(text):
    return parse_yaml(text, "a.yaml").only("a.yaml")


def test_plain_values_that_pyyaml_would_change_stay_text():
    data = parse("expected: [no, 10:30, 010, Yes, 1.10, 2025-03-09, 1_000]")
    assert data == {"expected": ["no", "10:30", "010", "Yes", "1.10", "2025-03-09", "1_000"]}


def test_values_that_lose_nothing_keep_their_type_and_keys_are_text():
    assert parse("{1: 7, true: 0.5, c: false, d: , e: '7'}") == {
        "1": 7,
        "true": 0.5,
        "c": False,
        "d": None,
        "e": "7",
    }


def test_aliases_and_merges_follow_the_standard():
    text = "base: &b {split: dev, tags: [x]}\ncase: {split: test, <<: *b}\ncopy: *b"
    assert parse(text) == yaml.safe_load(text)


def test_an_alias_means_the_anchor_written_last_and_may_be_a_key():
    assert parse("a: &x [&x 7]\n*x : *x") == {"a": [7], "7": 7}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\nb: 2\na: 3", "a.yaml:3: the key 'a' appears twice"),
        ("a: 1\nb: !!python/name:len", "a.yaml:2: the tag .* is not supported"),
        ("a: &loop [*loop]", "a.yaml:1: .*no finished anchor"),
        ("a: 1\nb: *note", "a.yaml:2: .*no finished anchor.*quote it"),
        ("a:\n\t- b", "a.yaml:2: broken YAML.*Indent with spaces"),
        ("a: {{name}}", "a.yaml:1: a key must be text"),
        ("a: 1\nb: \x1b[31m", "a.yaml:2: holds the control character 0x1b"),
        ("a: 1\n---\nb: 2", "a.yaml:3: a second YAML document"),
    ],
)
def test_broken_yaml_is_refused_at_its_line(text, message):
    with pytest.raises(InputError, match=message):
        parse(text)


texts = st.text(max_size=12) | st.sampled_from(["no", "007", "1.10", "1e-07", "~", "true", " a "])
values = st.recursive(
    texts | st.booleans() | st.none() | st.integers(-(10**9), 10**9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=8,
)


@given(values)
def test_what_we_write_reads_back_the_same_here_and_in_pyyaml(value):
    text = dump_yaml({"value": value})
    assert parse(text) == yaml.safe_load(text) == {"value": value}
