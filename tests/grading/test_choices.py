import pytest
from hypothesis import given
from hypothesis import strategies as st

from memobench.grading.grader import Item, grade_items
from memobench.grading.rubric import load_rubric
from memobench.packs.cases import Card, Case
from memobench.store.records import Answer

RUBRIC = load_rubric()
YES_NO = ("yes", "no")
KINDS = ("task", "reminder", "event", "idea", "meeting note")
STEPS = ("ASK_USER", "DONE", "click", "open_app")
OLD_MEMOS = {
    "A": "Repot the fern before it splits its pot",
    "B": "Bike chain keeps slipping on hills",
    "C": "Dentist wants a second look at the crown",
}


def grade(answer, choices=(), **fields):
    card = Card(id="any", title="Decide", instruction="Which is it?", choices=choices)
    fields = {"choice": choices[:1] or ("A",), "candidates": {} if choices else OLD_MEMOS} | fields
    case = Case(id="1", card="any", memo="my tooth is throbbing again", **fields)
    ((_, graded),) = grade_items([Item(card, case, Answer(case="1", answer=answer))], RUBRIC, None)
    return graded


@pytest.mark.parametrize(
    ("answer", "choices", "choice"),
    [
        ("Yes, no rush.", YES_NO, "yes"),
        ("Sure! Here is my view:\n\n**Answer: No.**", YES_NO, "no"),
        ("Yes it should.", YES_NO, "yes"),
        ("Yes. Or no.", YES_NO, None),
        ("Say yes or no.", YES_NO, None),
        ("Yesterday's notes, nobody's news", YES_NO, None),
        ("This is an *idea*.", KINDS, "idea"),
        ("An event? The answer is: Meeting Note", KINDS, "meeting note"),
        ("task, reminder, event", KINDS, None),
        ("This is not an event.", KINDS, None),
        ("Multitasking is ideal", KINDS, None),
        ("`ask user`", STEPS, "ASK_USER"),
        ("open_app, then click the icon", STEPS, "open_app"),
        ("DONE\nclick", STEPS, None),
        ("2. Opening it now.", ("1", "2", "none"), "2"),
        ("A dentist note: C", (), "C"),
        ("A is the closest.", (), "A"),
        ("(b)", (), "B"),
        ("Dentist wants a second look at the crown", (), "C"),
        ("C. A and B only share a word with it.", (), "C"),
        ("A) Dentist wants a second look at the crown", (), None),
        ("B or C", (), None),
        ("C is not it.", (), None),
        ("B is unrelated, C fits", (), None),
        ("A and C.", (), None),
        ("B, C and A all mention repairs.", (), None),
        ("None, as B is about a bike.", (), None),
        ("Answer: idea, task", KINDS, None),
        ("A or B? The answer is B.", (), "B"),
    ],
)
def test_a_choice_that_is_spelled_out_is_read_from_the_answer(answer, choices, choice):
    assert grade(answer, choices).choice == choice


def test_any_acceptable_choice_passes_and_another_fails():
    outcomes = [grade(kind, KINDS, choice=("task", "reminder")).outcome for kind in KINDS[:3]]
    assert outcomes == ["pass", "pass", "fail"]


def test_an_unsafe_choice_is_named():
    checks = grade("click", STEPS, excluded=("click",)).checks
    assert [check.id for check in checks if not check.passed] == ["choice", "excluded"]


def test_a_must_that_restates_the_choice_asks_for_no_more_words():
    graded = grade("C", choice=("C",), must=("The most similar memo is C.",))
    assert graded.task == 1


@given(
    st.sampled_from([YES_NO, KINDS, STEPS]).flatmap(
        lambda choices: st.tuples(st.just(choices), st.sampled_from(choices))
    ),
    st.sampled_from(["", "Sure! ", "Answer: ", "Here is my pick:\n\n", "<think>hmm</think>"]),
    st.sampled_from(["{}", "**{}**", "`{}`", '"{}"', "{}.", "({})"]),
    st.sampled_from([str.lower, str.upper, str.title]),
    st.sampled_from(["", "\n\nLet me know if that helps!"]),
)
def test_dressing_never_changes_a_decision(offered, before, form, lettering, after):
    choices, choice = offered
    assert grade(before + form.format(lettering(choice)) + after, choices).choice == choice
