from memobench.labelling.label_sets import load_labelled
from memobench.running.options import CaseOptions
from memobench.store.folder import RunsFolder


def test_the_shipped_labels_are_current_and_mostly_of_real_answers():
    labelled = load_labelled(["shipped"], CaseOptions(), RunsFolder())
    real = [one for one in labelled.answers if one.kind == "real"]
    assert labelled.stale == 0
    assert labelled.disputed > 0
    assert labelled.rater_types == ("model",)
    assert 900 <= len(labelled.answers) <= 2 * len(real)
    assert all("SmolLM2" in one.model for one in real)
