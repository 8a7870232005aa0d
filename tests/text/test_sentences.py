import pytest
from hypothesis import given
from hypothesis import strategies as st

from memobench.text.names import names
from memobench.text.negation import ruled_out
from memobench.text.questions import is_open, kind_asked, questions
from memobench.text.words import content_stems, sentences, words


@pytest.mark.parametrize(
    ("text", "denied"),
    [
        ("Tuesday, not Monday", True),
        ("Tuesday instead of Monday", True),
        ("Monday won't do", True),
        ("Monday, not Tuesday", False),
        ("Don't forget Monday", False),
        ("No rush, but Monday is best", False),
        ("No later than Monday", False),
    ],
)
def test_a_denial_reaches_only_its_own_clause(text, denied):
    start = text.index("Monday")
    assert ruled_out(text, start, start + len("Monday")) is denied


@pytest.mark.parametrize(
    ("question", "kind"),
    [
        ("Where is the recital?", "place"),
        ("Which venue did they book?", "place"),
        ("What time does the ferry leave?", "time"),
        ("What is the exact date?", "day"),
        ("Could you tell me how many are coming?", "amount"),
        ("Pickup address?", "place"),
        ("Who is driving on the day?", "person"),
        ("Which kettle is broken?", None),
    ],
)
def test_the_kind_of_thing_asked_for(question, kind):
    assert kind_asked(question) == kind


def test_requests_are_questions_and_statements_are_not():
    text = "The hall is booked. Tell me which day. Is it heated?"
    assert questions(text) == ["Tell me which day.", "Is it heated?"]
    assert [is_open(question) for question in questions(text)] == [True, False]


def test_names_are_told_by_capitals_inside_a_sentence():
    assert names("Ring Mrs Okafor in Derby on Friday. Then rest.") == ["Okafor", "Derby"]
    assert names("Garden Shed Repair Plan") == []


def test_forms_of_a_word_share_a_stem():
    assert content_stems("Dad bought scarves") == content_stems("my father buys a scarf")


def test_abbreviations_end_no_sentence():
    assert sentences("See Dr. Amin at 9 a.m. today. Bring ID.") == [
        "See Dr. Amin at 9 a.m. today.",
        "Bring ID.",
    ]


@given(st.text(st.characters(codec="ascii")))
def test_splitting_into_sentences_loses_no_word(text):
    assert [word for sentence in sentences(text) for word in words(sentence)] == words(text)
