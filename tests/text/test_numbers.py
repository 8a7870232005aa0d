from memobench.text.numbers import in_digits


def test_a_long_text_loses_nothing_and_has_no_number_cut_in_two():
    assert in_digits("Buy twenty five eggs.\n " * 500, 0) == "Buy 25 eggs.\n " * 500
    assert in_digits("x" * 5000 + " two", 0) == "x" * 5000 + " 2"
