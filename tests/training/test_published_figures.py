"""The published agreement figures follow from the corpus, the saved verdicts and today's rules."""

from pathlib import Path

import pytest

from memobench.grading.grader import RULES_VERSION
from memobench.judges.settings import load_judge
from memobench.packs.loading import load_pack
from training.corpus import read_core, read_split
from training.evaluate import SavedVerdicts, figures, graded, kappa, table

JUDGES = ("memo-base", "careful", "none")
RESULTS = Path(__file__).parents[2] / "docs" / "results.md"


class OnlySaved(SavedVerdicts):
    def get(self, keys):
        found = super().get(keys := list(keys))
        assert len(found) == len(set(keys)), "The judge reads something new: run training.evaluate"
        return found


def test_the_table_in_the_docs_is_what_the_saved_verdicts_give():
    verdicts = OnlySaved()
    published = table({judge: figures(judge, "test", verdicts) for judge in JUDGES})
    assert published in RESULTS.read_text(encoding="utf-8")


@pytest.mark.parametrize("judge", JUDGES)
def test_a_judge_file_quotes_what_the_saved_verdicts_give(judge):
    settings, verdicts = load_judge(judge), OnlySaved()
    on_cards = [row for row in read_split("test") if row.item.card.id != "other"]
    for quoted, rows in (
        (settings.measured, read_core("test")),
        (settings.unseen_writers, on_cards),
    ):
        assert (quoted.n, quoted.rules) == (len(rows), RULES_VERSION)
        assert quoted.kappa == round(kappa(graded(rows, judge, verdicts)), 3)


def test_no_writer_is_in_two_splits_and_no_memo_of_core_is_trained_on():
    cases = [
        {row.item.case.id: row.item.case for row in read_split(s)} for s in ("train", "dev", "test")
    ]
    writers = [{name.partition("-")[0] for name in split} for split in cases]
    assert len(set.union(*writers)) == sum(map(len, writers))
    core = {case.memo for card in load_pack("core").cards for case in card.cases}
    assert not core & {case.memo for case in cases[0].values()}
