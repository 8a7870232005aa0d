import pytest
from hypothesis import given
from hypothesis import strategies as st

from memobench.models.baselines.details import details, digits


def gives(text, wanted):
    (detail,) = details(wanted)
    return any(detail.matches(found) for found in details(text))


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("at half past eight", "8:30"),
        ("eight thirty", "8:30"),
        ("quarter to nine", "8:45"),
        ("at 15:00", "3 p.m."),
        ("10am", "ten o'clock"),
        ("midday", "12:00"),
        ("by 12 tonight", "midnight"),
        ("Thurs", "Thursday"),
        ("on the twenty-first", "the 21st"),
        ("2031-06-09", "the ninth"),
        ("four one nine two", "4192"),
        ("30k", "thirty thousand"),
        ("$1,200", "twelve hundred"),
        ("half a dozen", "6"),
        ("roses x50", "fifty"),
        ("(5).", "5"),
        ("42!", "42"),
        ("this evening", "tonight"),
    ],
)
def test_spoken_and_written_forms_are_the_same_detail(text, wanted):
    assert gives(text, wanted)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("25", "5"),
        ("5.5", "5"),
        ("5:30", "5:00"),
        ("10 p.m.", "10 a.m."),
        ("midday", "midnight"),
        ("the thirteenth", "the thirtieth"),
        ("on the 3rd", "3 o'clock"),
        ("she sat in the sun", "Saturday"),
        ("it may rain", "in May"),
        ("the monitor", "Monday"),
    ],
)
def test_look_alikes_are_different_details(text, wanted):
    assert not gives(text, wanted)


@given(st.integers(0, 23), st.integers(0, 59))
def test_both_clocks_give_the_same_time(hour, minute):
    twelve = f"{hour % 12 or 12}:{minute:02} {'pm' if hour > 11 else 'am'}"
    assert gives(f"Be there at {hour:02}:{minute:02}.", twelve)


PIECES = "half past quarter to one oh twenty five 12 07 : . , - pm am th may the dozen k ٣ İ ſ"


@given(st.text() | st.lists(st.sampled_from([*PIECES.split(), " ", " ", " "])).map("".join))
def test_any_text_is_read_and_each_detail_points_at_its_words(text):
    for detail in details(text):
        assert digits(text)[detail.start : detail.end] == detail.text
