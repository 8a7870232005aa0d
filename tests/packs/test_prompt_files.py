from pathlib import Path

import pytest

from memobench.errors import InputError
from memobench.packs.cases import Card, Case, Pack
from memobench.packs.loading import load_override
from memobench.packs.prompts import messages, prompt_format

CARD = Card(id="title", title="Title", instruction="Give a title.", choices=("x", "y"))
PACK = Pack(id="mine", cards=(CARD,))
CASE = Case(id="c1", card="title", memo=r"{# {{x}} {answer} {question} $5 \1")


def override(name, text):
    Path(name).write_text(text)
    return load_override(name)


def test_a_memo_full_of_template_marks_reaches_the_model_unchanged():
    terse = override("terse.yaml", "instructions: {title: '{question} No {fuss}.'}")
    prompt = messages(CARD, CASE, terse)[-1]["content"]
    assert CASE.memo in prompt
    assert prompt.endswith("Give a title. No {fuss}.")


def test_a_prompt_holds_the_context_and_nothing_of_the_right_outcome():
    hidden = ["id", "choice", "excluded", "must", "must_not", "reference", "rationale", "tags"]
    shown = {"memo": "seen", "question": "seen", "history": ["seen"], "candidates": {"A": "seen"}}
    text = str(messages(CARD, Case(card="title", **shown, **dict.fromkeys(hidden, "secret"))))
    assert (text.count("seen"), text.count("secret")) == (4, 0)


def test_a_text_file_is_the_system_prompt_and_gives_its_name():
    kind = override("kind.txt", "Be kind: always.\n")
    assert kind.name == "kind"
    assert messages(CARD, CASE, kind)[0] == {"role": "system", "content": "Be kind: always."}


def test_an_empty_system_prompt_is_left_out():
    assert [m["role"] for m in messages(CARD, CASE, override("a.yaml", 'system: ""'))] == ["user"]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.txt", "\n", "overrides nothing"),
        ("a.yaml", "sytem: Be kind.", "Did you mean 'system'"),
        ("a.yaml", "instructions: {titel: Name it.}", "Did you mean 'title'"),
        ("a.yaml", "template: {titel: '{memo}'}", "Did you mean 'title'"),
        ("a.yaml", "template: '{memo} {histroy}'", "Did you mean 'history'"),
        ("a.yaml", "template: '{instruction}'", "lacks {memo}"),
        ("a.yaml", "examples: [{memo: Oil}]", "answer"),
    ],
)
def test_a_prompt_file_that_would_do_nothing_is_refused(name, text, message):
    with pytest.raises(InputError, match=message):
        override(name, text).check(PACK)


def test_the_prompt_format_follows_wording_and_label_order_but_not_cases():
    def changed(**fields):
        return prompt_format(PACK.replace(cards=[CARD.model_copy(update=fields)]))

    assert changed(cases=(CASE,)) == prompt_format(PACK)
    assert len({prompt_format(PACK), changed(choices=("y", "x")), changed(instruction="Go.")}) == 3


def test_a_template_is_the_whole_message_and_the_memo_stays_text():
    app = override("app.yaml", """template: '{{memo}} {"as": {"x": 1}} <{memo}> {choices}'""")
    app.check(PACK)
    expected = '{memo} {"as": {"x": 1}} <' + CASE.memo + "> x, y"
    assert messages(CARD, CASE, app)[-1]["content"] == expected
    assert prompt_format(PACK, app) != prompt_format(PACK)


@pytest.mark.parametrize("examples", ["[ONE]", "{title: [ONE]}"])
def test_examples_are_turns_in_the_layout_of_the_case(examples):
    listed = examples.replace("ONE", "{memo: Buy oil, answer: no}")
    app = override("app.yaml", f"system: ''\ntemplate: 'M: {{memo}}'\nexamples: {listed}")
    assert [(m["role"], m["content"]) for m in messages(CARD, CASE, app)] == [
        *[("user", "M: Buy oil"), ("assistant", "no"), ("user", f"M: {CASE.memo}")]
    ]
    assert len(messages(CARD, CASE.model_copy(update={"memo": "buy  oil"}), app)) == 1
