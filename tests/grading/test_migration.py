from pathlib import Path

from memobench.files.yaml import dump_yaml, read_yaml
from memobench.grading.rubric import QUESTIONS, load_rubric
from memobench.tuning.rubric_files import RubricFile

RELEASED = Path(__file__).parents[1] / "store" / "format-1" / "rubrics" / "shipped.yaml"


def edited(change):
    data = read_yaml(RELEASED)
    change(data)
    Path("mine.yaml").write_text(dump_yaml(data))
    return load_rubric("mine.yaml")


def test_the_released_rubric_asks_the_judge_every_question_of_today():
    rubric = load_rubric(RELEASED)
    assert rubric.judge_checks().keys() == QUESTIONS.keys()
    assert {"must_close", "keyword_soup"} < set(rubric.replaced)
    assert rubric.check("echo", "rewrite").settings == {"min_share": 1}


def test_what_a_user_changed_is_kept():
    def change(data):
        data["weights"] = {"task": 0.6, "supporting": 0.4}
        data["checks"]["must"]["thresholds"] = {"flan-t5-base": 0.11}
        data["checks"]["polite"] = {"dimension": "clarity", "source": "judge", "wording": "Kind?"}
        for name in ("invented_fact", "added_fact", "invented_detail"):
            data["checks"][name]["enabled"] = False
        data["cards"]["title"]["must_detail"] = {"enabled": False}

    rubric = edited(change)
    assert (rubric.weights.task, rubric.check("must").threshold("flan-t5-base")) == (0.6, 0.11)
    assert rubric.check("polite").wording == "Kind?"
    assert rubric.check("concise", "title").settings == {"max_words": 12}
    assert not rubric.check("invented").enabled
    assert [rubric.check("conflict", card).enabled for card in ("title", "rewrite")] == [
        False,
        True,
    ]


def test_it_grades_with_one_line_of_notice_and_the_file_stays_as_it_was(cli):
    before = RELEASED.read_bytes()
    flags = ("run", "--model", "baseline:rules", "--judge", "none", "--quick")
    assert cli(*flags, "--rubric", RELEASED).stderr.count("is of format 1") == 1
    assert "is of format 1" not in cli(*flags).stderr
    assert RELEASED.read_bytes() == before


def test_a_changed_copy_is_saved_in_format_2():
    changed = load_rubric(RELEASED).with_threshold("invented", "mine", 0.3)
    RubricFile(RELEASED).save(changed, Path("new.yaml"))
    assert load_rubric("new.yaml") == changed.model_copy(update={"name": "new"})
    assert load_rubric("new.yaml").replaced == ()
