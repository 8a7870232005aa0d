import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest

from memobench.stats.proportions import pass_interval


@given(st.lists(st.integers(0, 1), min_size=1, max_size=200))
def test_independent_cases_give_wilsons_interval(passed):
    expected = binomtest(sum(passed), len(passed)).proportion_ci(method="wilson")
    assert pass_interval(passed, [1] * len(passed)) == pytest.approx(tuple(expected), abs=1e-9)


@given(st.lists(st.integers(0, 1), min_size=1, max_size=50), st.integers(2, 20))
def test_repeating_the_same_outcome_adds_no_confidence(passed, copies):
    once = pass_interval(passed, [1] * len(passed))
    assert pass_interval([k * copies for k in passed], [copies] * len(passed)) == pytest.approx(
        once
    )


def test_the_interval_covers_the_truth_when_groups_differ():
    draw, covered = random.Random(1), 0
    for _ in range(1000):
        rates = [draw.betavariate(1, 1) for _ in range(40)]
        passed = [sum(draw.random() < rate for _ in range(5)) for rate in rates]
        low, high = pass_interval(passed, [5] * 40)
        covered += low <= 0.5 <= high
    assert 925 <= covered <= 975


def test_nothing_graded_has_no_interval():
    assert pass_interval([], []) is None
