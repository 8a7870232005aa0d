import json
import random
from pathlib import Path

import numpy as np
import pytest

from memobench.stats.thresholds import cross_validated
from tests import planted_labels as planted
from tests.planted_labels import JUDGE, RUBRIC, judge  # noqa: F401


@pytest.fixture
def compare(cli, jsonl, request):
    """Two judges that give the same probabilities, of which one has a threshold to suit them."""
    request.getfixturevalue("judge")
    fitted = f"    thresholds: {{{JUDGE}: 0.1}}\n    alternatives:"
    Path("ours.yaml").write_text(RUBRIC.replace("    alternatives:", fitted))

    def call(*flags, answers=60):
        files = ["--labels", jsonl("a.jsonl", planted.answers()[:answers]), "--rubric", "ours.yaml"]
        files += ["--cases", jsonl("cases.jsonl", planted.cases())]
        return cli("judges", "compare", JUDGE, "flan-t5-base", *files, *flags).stdout

    return call


def test_a_judge_with_no_threshold_in_the_rubric_is_not_held_to_be_worse(compare):
    rows = json.loads(compare("--json"))["judges"]
    assert [row["against_labels"]["kappa"] for row in rows] == [1, 0]
    assert [row["refitted"]["kappa"] for row in rows] == [1, 1]
    shown = compare()
    assert "On an equal footing" in shown
    assert f"thresholds for {JUDGE}, none for flan-t5-base" in shown


def test_with_few_labels_nothing_is_fitted_and_the_table_says_so(compare):
    shown = compare(answers=18)
    assert "On an equal footing" not in shown and "10 cases or more" in shown


def test_no_answer_has_a_say_in_its_own_thresholds():
    # Only the first case's answers are right, and they would pass at thresholds fitted on them.
    chances = np.array([[0.3]] * 4 + [[0.02]] * 16)
    labels = [True] * 4 + [False] * 16
    assert not any(cross_validated(chances, labels, [str(n // 4) for n in range(20)]))
    assert cross_validated(chances, labels, [str(n % 5) for n in range(20)]) == labels


def test_two_strict_checks_are_loosened_together():
    draw = random.Random(0)
    rows = [[draw.choice([0.2, 0.2, 0.01]) for _ in range(2)] for _ in range(60)]
    labels = [min(row) == 0.2 for row in rows]
    assert cross_validated(np.array(rows), labels, list(map(str, range(60)))) == labels
