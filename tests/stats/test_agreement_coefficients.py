import random
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memobench.stats.accuracy import accuracy
from memobench.stats.agreement import cohen_kappa, fleiss_kappa, krippendorff_alpha
from memobench.stats.bootstrap import kappa_interval
from memobench.stats.calibration import calibration_error, recentred

# Krippendorff (2011), "Computing Krippendorff's Alpha-Reliability": each unit's values.
UNITS = ["111", "2232", "3333", "3333", "2222", "1234", "4444", "1121", "2222", "555", "11", "3"]
ITEMS = st.lists(st.lists(st.integers(0, 4), max_size=4), max_size=12)


def two_raters(both, only_a, only_b, neither):
    cells = {(True, True): both, (True, False): only_a, (False, True): only_b}
    cells[False, False] = neither
    return list(zip(*(pair for pair, n in cells.items() for _ in range(n)), strict=True))


@pytest.mark.parametrize(
    ("level", "published"), [("nominal", 0.743), ("ordinal", 0.815), ("interval", 0.849)]
)
def test_alpha_matches_krippendorffs_example(level, published):
    items = [list(map(int, unit)) for unit in UNITS]
    assert krippendorff_alpha(items, level) == pytest.approx(published, abs=5e-4)


def test_cohens_kappa_by_hand():
    # They agree on 70% and would on 50% by chance.
    assert cohen_kappa(*two_raters(20, 5, 10, 15)) == pytest.approx(0.4)


def test_fleiss_kappa_of_two_raters_is_scotts_pi():
    items = list(zip(*two_raters(20, 5, 10, 15), strict=True))
    chance = 0.55**2 + 0.45**2
    assert fleiss_kappa(items) == pytest.approx((0.7 - chance) / (1 - chance))


def test_one_label_or_no_data_is_undefined():
    assert cohen_kappa("aaa", "aaa") is None
    assert cohen_kappa([], []) is None
    assert fleiss_kappa(["aa", "aa"]) is None
    assert fleiss_kappa(["ab", "aab"]) is None
    assert krippendorff_alpha([[0, 0], [3]], "interval") is None


@given(ITEMS)
def test_interval_alpha_equals_its_definition_over_pairs(items):
    paired = [item for item in items if len(item) > 1]
    values = [value for item in paired for value in item]

    def spread(numbers):
        return sum((a - b) ** 2 for a, b in permutations(numbers, 2)) / (len(numbers) - 1)

    expected = 1 - sum(map(spread, paired)) / spread(values) if len(set(values)) > 1 else None
    assert krippendorff_alpha(items, "interval") == pytest.approx(expected)


@given(ITEMS)
def test_alpha_ignores_what_its_level_should(items):
    stretched = [[value**3 for value in item] for item in items]
    huge = [[value * 1e300 for value in item] for item in items]
    for other, level in ((stretched, "ordinal"), (huge, "interval")):
        assert krippendorff_alpha(other, level) == pytest.approx(krippendorff_alpha(items, level))


def test_the_interval_matches_the_large_sample_formula():
    # With even margins, kappa = 2 x agreement - 1, so its error is twice that of a proportion.
    low, high = kappa_interval(*two_raters(400, 100, 100, 400), range(1000))
    half = 1.96 * 2 * (0.8 * 0.2 / 1000) ** 0.5
    assert (low, high) == pytest.approx((0.6 - half, 0.6 + half), abs=0.006)


def test_copies_within_a_case_do_not_narrow_the_interval():
    a, b = two_raters(20, 5, 10, 15)
    once = kappa_interval(a, b, range(50))
    assert kappa_interval(a * 8, b * 8, [*range(50)] * 8) == pytest.approx(once)


def test_the_interval_covers_the_truth_when_errors_come_by_case():
    draw, covered = random.Random(0), 0
    for _ in range(200):
        error_rates = [draw.choice((0.0, 0.3)) for _ in range(60)]
        rows = [(case, draw.random() < 0.5) for case in range(60) for _ in range(6)]
        said = [label != (draw.random() < error_rates[case]) for case, label in rows]
        low, high = kappa_interval(said, [label for _, label in rows], [case for case, _ in rows])
        covered += low <= 1 - 2 * 0.15 <= high
    assert 180 <= covered <= 198


def test_accuracy_leaves_ungraded_answers_out_and_counts_them():
    predicted, labels = two_raters(20, 5, 10, 15)
    found = accuracy([*predicted, None], [*labels, True], list(map(str, range(51))))
    assert (found.n, found.ungraded, found.accuracy) == (50, 1, 0.7)
    assert (found.false_pass_rate, found.false_fail_rate) == pytest.approx((5 / 20, 10 / 30))


def test_passing_all_five_is_full_agreement_with_no_kappa():
    found = accuracy([True] * 5, [True] * 5, "abcde")
    assert (found.accuracy, found.kappa, found.false_pass_rate) == (1, None, None)
    assert "no kappa" in found.reason


def test_calibration_error_by_hand():
    assert calibration_error([0.8] * 5, [True] * 4 + [False]) == pytest.approx(0)
    assert calibration_error([1.0, 1.0, 0.1, 0.1], [True, False, False, False]) == pytest.approx(
        0.3
    )
    assert calibration_error([], []) is None


@given(st.integers(0, 100), st.integers(0, 100))
def test_recentring_keeps_the_decision(probability, threshold):
    moved = recentred(probability / 100, threshold / 100)
    assert 0 <= moved <= 1
    assert (moved >= 0.5) == (probability >= threshold)
