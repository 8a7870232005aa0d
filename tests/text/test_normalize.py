import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memobench.text.normalize import normalize
from memobench.text.thinking import visible

ONES = re.findall(r"\w+", "zero one two three four five six seven eight nine ten eleven twelve")
TENS = {20: "twenty", 30: "thirty", 40: "forty", 50: "fifty"}


@pytest.mark.parametrize(
    "forms",
    [
        ("at 6:45", "at quarter to seven", "at six forty five", "at a quarter till 7"),
        ("at 4:10 pm", "at 16:10", "at ten past four p.m.", "at sixteen ten"),
        ("at 8", "at eight o'clock", "at eight o clock", "at 8:00"),
        ("at 7 am", "at 07:00", "at seven in the morning", "at 7AM", "at oh seven hundred"),
        ("$8.20", "eight dollars and twenty cents", "8 bucks 20 cents"),
        ("$0.05", "five cents"),
        ("4000", "4k", "four grand", "4,000", "four thousand"),
        ("3500", "three and a half thousand", "3.5k"),
        ("30 seconds", "thirty second", "30 second"),
        ("June 21 at 4:10 pm", "2031-06-21T16:10:00Z"),
        ("2.5 hours", "two and a half hours", "2.5 hrs"),
        ("15 minutes", "a quarter of an hour", "15 mins"),
        ("-7", "minus seven", "negative 7"),
        ("9%", "nine per cent", "9 %"),
        ("June 21", "the twenty first of June", "21 Jun", "Jun. 21st", "2031-06-21"),
        ("Tuesday", "Tues", "tue"),
    ],
)
def test_every_form_of_a_value_comes_to_the_first(forms):
    assert [normalize(form).rstrip(".") for form in forms] == [forms[0]] * len(forms)


@pytest.mark.parametrize(
    "text",
    [
        *("the red one", "Sun hats", "5 may be late", "5 may come late", "a 5/8 bolt", "24/7"),
        *("rent rose from 1400", "until 2031", "paid at 14.20 an hour", "around 1.25 kg"),
        *("June 11 10 am", "buy 4 12 inch tiles", "take 2 in the morning"),
    ],
)
def test_a_look_alike_is_left_alone(text):
    assert normalize(text, f"{text}. Maybe on May 20 at 9 am.") == text


def test_a_count_of_packs_and_a_mixed_fraction_keep_their_two_numbers():
    assert normalize("three twelve packs") == "3 12 packs"
    assert normalize("1½ cups").startswith("1 1")


def test_what_has_several_readings_takes_that_of_the_text_beside_it():
    assert [normalize("six forty", b) for b in ("", "gate 640", "£6.40")] == ["6:40", "640", "6.40"]
    assert normalize("5/8", "on the eighth of May") == "May 8"
    assert normalize("5/8", "on Aug 5") == "August 5"
    assert normalize("5/18", "in May") == "May 18"
    assert normalize("at 6.45", "quarter to seven") == "at 6:45"
    assert normalize("at 1610", "ten past four") == "at 4:10 pm"
    assert normalize("by 1600", "four pm") == "by 4 pm"


def test_an_iso_date_keeps_its_year_where_the_case_has_one():
    assert normalize("2031-06-21", "expires June 21, 2032") == "June 21, 2031"
    assert normalize("2031-06-21", "expires June 21, 2031") == normalize("June 21st, 2031")
    assert normalize("2031-06-21T16:10", "2032-06-21") == "June 21, 2031 at 4:10 pm"
    assert normalize("2031-06-21", "2031-06-21\nexpires June 21") == "June 21"


@given(st.integers(1, 12), st.sampled_from([0, *TENS]), st.integers(1, 9), st.booleans())
def test_a_spoken_time_is_the_time_on_either_clock(hour, tens, ones, evening):
    half = "pm" if evening else "am"
    spoken = f"at {ONES[hour]} {TENS.get(tens, 'oh')} {ONES[ones]} {half}"
    assert normalize(spoken) == f"at {hour}:{tens + ones:02} {half}"
    if hour < 10:
        assert normalize(f"at {hour + 12 * evening:02}:{tens + ones:02}") == normalize(spoken)


@given(st.text() | st.lists(st.sampled_from([*ONES, *"0123456789/:.", "at", "half"])).map(" ".join))
def test_any_text_is_read(text):
    assert isinstance(normalize(text, text), str)


@pytest.mark.parametrize(
    ("opening", "closing"),
    [
        ("<think>", "</think>"),
        ("[THINK]", "[/THINK]"),
        ("◁think▷", "◁/think▷"),
        ("<|begin_of_thought|>", "<|end_of_thought|><|begin_of_solution|>"),
        ("<|channel>thought\n", "<channel|>"),
        ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
    ],
)
def test_reasoning_is_removed_whether_closed_cut_off_or_opened_by_the_template(opening, closing):
    assert visible(f"{opening}Maybe A.{closing}D") == visible(f"Maybe A.{closing}D") == "D"
    assert visible(f"{opening}Maybe A.") == ""
