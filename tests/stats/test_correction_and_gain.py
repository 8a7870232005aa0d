import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from memobench.stats.bootstrap import kappa_gain_interval
from memobench.stats.correction import Stratum, corrected_rate
from memobench.stats.gain import plateau_middle, sign_score

TRIALS = 2000


@pytest.mark.parametrize(
    ("answers", "labels", "right", "false_pass", "false_fail", "supported"),
    [
        (135, 20, 0.5, 0.1, 0.1, 1.0),
        (135, 20, 0.15, 0.15, 0.2, 0.9),
        (135, 50, 0.3, 0.05, 0.1, 0.9),
        (135, 30, 0.9, 0.1, 0.1, 1.0),
        (300, 100, 0.7, 0.3, 0.05, 0.7),
        (1000, 40, 0.5, 0.2, 0.2, 0.9),
        (135, 135, 0.5, 0.1, 0.1, 0.9),
    ],
)
def test_the_interval_covers_the_true_rate(
    answers, labels, right, false_pass, false_fail, supported
):
    random, covered, errors = np.random.default_rng(7), 0, []
    drawn = np.arange(answers) < labels
    for _ in range(TRIALS):
        truth, chance = random.random(answers) < right, random.random(answers)
        said = np.where(truth, chance > false_fail, chance < false_pass)
        tidy = random.random(answers) < supported
        groups = {word: tidy & (said == word) for word in (True, False)}
        strata = [
            Stratum(group.sum(), (group & drawn).sum(), (group & drawn & truth).sum(), word)
            for word, group in groups.items()
        ]
        rate, (low, high) = corrected_rate(strata, (~tidy).sum(), draws=800)
        covered += low <= right * supported <= high
        errors.append(rate - right * supported)
    assert 0.93 <= covered / TRIALS <= 0.97
    assert abs(np.mean(errors)) < 0.01


def test_the_rate_weighs_each_stratum_by_its_size():
    rate, _ = corrected_rate([Stratum(60, 10, 8, True), Stratum(30, 10, 1, False)], 10)
    assert rate == pytest.approx((60 * 0.8 + 30 * 0.1) / 100)


def test_fewer_labels_and_dependent_answers_each_widen_the_interval():
    def width(labels, worth=1.0):
        strata = [Stratum(100, labels, labels, True), Stratum(100, labels, 0, False)]
        low, high = corrected_rate(strata, worth=worth)[1]
        return high - low

    assert width(100) < width(5) < width(5, worth=0.5)


@given(st.lists(st.integers(0, 40), min_size=6, max_size=6), st.integers(1, 40))
def test_the_rate_lies_in_its_interval(counts, settled):
    parts = sorted(counts[:3], reverse=True), sorted(counts[3:], reverse=True)
    strata = [Stratum(*parts[0], True), Stratum(*parts[1], False)]
    rate, (low, high) = corrected_rate(strata, settled, draws=200)
    assert 0 <= low <= rate <= high <= 1


def test_gains_count_by_case():
    assert sign_score([1] * 9, range(9)) == 3
    assert sign_score([1] * 9, ["one"] * 9) == 1
    assert sign_score([1, -1, 0], "abc") == sign_score([], []) == 0


def test_the_gain_interval_is_paired():
    labels = [n % 2 == 0 for n in range(60)]
    noisy = [label != (n % 5 == 0) for n, label in enumerate(labels)]
    assert kappa_gain_interval(noisy, noisy, labels, range(60)) == (0, 0)
    low, high = kappa_gain_interval(noisy, labels, labels, range(60))
    assert 0.15 < low < 0.4 < high < 0.65
    assert kappa_gain_interval(noisy, labels, labels, ["one"] * 60) is None


def test_the_middle_of_the_widest_plateau_is_chosen():
    assert plateau_middle([9, 2, 9, 2, 2, 2, 9]) == 4
    assert plateau_middle([9, 2, 3, 3, 3, 3, 9]) == 1
    assert plateau_middle([9, 2, 3, 3, 3, 3, 9], slack=1) == 3
