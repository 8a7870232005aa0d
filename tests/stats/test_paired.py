from itertools import product
from math import sqrt

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest

from memobench.stats.paired import paired


def singles(gained, lost, same):
    gains = [1] * gained + [-1] * lost + [0] * same
    return paired(gains, [1] * len(gains))


@pytest.mark.parametrize(("gained", "lost"), [(6, 0), (0, 5), (1, 7), (9, 9), (24_700, 25_300)])
def test_single_cases_give_mcnemars_exact_test(gained, lost):
    expected = binomtest(gained, gained + lost).pvalue
    assert singles(gained, lost, 20).p_value == pytest.approx(expected)


def test_single_cases_give_the_interval_of_bonett_and_price():
    up, down, n = (12 + 1) / 102, (3 + 1) / 102, 102
    half = 1.959964 * sqrt((up + down - (up - down) ** 2) / n)
    assert singles(12, 3, 85).interval == pytest.approx((up - down - half, up - down + half))


@given(st.lists(st.integers(-9, 9), min_size=1, max_size=9), st.sampled_from([1, 3]))
def test_the_p_value_is_that_of_trying_every_sign(steps, grain):
    totals = [np.dot(signs, steps) for signs in product((1, -1), repeat=len(steps))]
    found = paired([step / grain for step in steps], [9] * len(steps), grain)
    assert found.p_value == pytest.approx(np.mean(np.abs(totals) >= abs(sum(steps))))
    assert -1 <= found.interval[0] <= found.difference + 1e-9
    assert found.difference - 1e-9 <= found.interval[1] <= 1


def test_identical_runs_still_have_an_interval_and_a_limit_of_detection():
    found = singles(0, 0, 100)
    assert found.interval[0] < -0.02 < 0.02 < found.interval[1]
    assert (found.p_value, found.detectable) == (1, pytest.approx(0.0785, abs=1e-3))


def test_five_clusters_can_show_nothing():
    found = paired([40] * 5, [40] * 5)
    assert (found.significant, found.detectable) == (False, None)


def simulate(sizes, repeats=1, lead=0.0, trials=1000):
    """Each model has its own skill at each cluster, so a cluster's cases move together."""
    random = np.random.default_rng(5)
    sizes = np.array(sizes)
    for _ in range(trials):
        skill = random.beta(0.5, 0.5, (2, len(sizes))) * (1 - lead) + [[0], [lead]]
        before, after = random.binomial(sizes * repeats, skill) / repeats
        yield paired(after - before, sizes, repeats)


@pytest.mark.parametrize(
    ("sizes", "repeats"),
    [([1] * 30, 1), ([1] * 400, 1), ([1] * 60, 5), ([8] * 25, 1), ([50] + [6] * 5 + [1] * 60, 1)],
)
def test_equal_models_are_called_different_at_most_six_times_in_a_hundred(sizes, repeats):
    trials = list(simulate(sizes, repeats, trials=2000))
    assert np.mean([trial.significant for trial in trials]) <= 0.06
    assert np.mean([trial.interval[0] <= 0 <= trial.interval[1] for trial in trials]) >= 0.9


def test_the_detectable_difference_is_found_about_four_times_in_five():
    lead = np.mean([trial.detectable for trial in simulate([1] * 200, trials=50)])
    found = np.mean([trial.significant for trial in simulate([1] * 200, lead=lead, trials=400)])
    assert 0.7 <= found <= 0.9
