from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from memobench.stats.confidence import fit_temperature, fit_threshold
from memobench.stats.overlap import similar_sets


def test_a_model_that_claims_81_to_1_and_is_right_3_to_1_has_a_temperature_of_four():
    logprobs = np.log([[81, 1]] * 4)
    acceptable = np.array([[True, False]] * 3 + [[False, True]])
    assert fit_temperature(logprobs, acceptable) == pytest.approx(4, rel=1e-3)


@pytest.mark.parametrize(
    ("gains", "threshold"),
    [([1, 1, 0, -1], 0.5), ([-1, 1, 0, 0], 0), ([1, 1, 1, 1], 0.9)],
)
def test_the_threshold_is_the_lowest_that_gains_most(gains, threshold):
    confidence = np.array([0.2, 0.4, 0.6, 0.8])
    assert fit_threshold(confidence, np.array(gains)) == pytest.approx(threshold)


@given(st.lists(st.frozensets(st.sampled_from("abcdefghij"), min_size=1), max_size=25))
def test_similar_sets_are_those_found_by_trying_every_pair(sets):
    pairs = combinations(enumerate(sets), 2)
    expected = {(i, j) for (i, a), (j, b) in pairs if len(a & b) / len(a | b) >= 0.7}
    assert {(i, j) for i, j, _ in similar_sets(sets, 0.7)} == expected
