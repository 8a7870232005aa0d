import pytest
from hypothesis import given
from hypothesis import strategies as st

from memobench.models.baselines.negation import ruled_out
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
