"""`rubric tune`: fit a rubric to dev labels, and measure it on labels that it did not see."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from memobench.errors import InputError
from memobench.files.writing import refuse_existing
from memobench.judges.settings import Example, JudgeSettings, load_judge
from memobench.labelling.holdout import Division, divide, may_fit
from memobench.labelling.label_sets import MINE, SHIPPED_SET, load_labelled
from memobench.progress import SILENT, Progress
from memobench.render.phrases import count
from memobench.results.labelled import LabelledSet
from memobench.running.options import CaseOptions, GraderOptions
from memobench.running.run_grader import Grader
from memobench.store.folder import RunsFolder, slug
from memobench.tuning.disagreements import by_case, by_check, by_must
from memobench.tuning.examples import examples_from, reads_examples, save_judge, with_examples
from memobench.tuning.fitting import Search
from memobench.tuning.graded_labels import GradedLabels
from memobench.tuning.regrading import Regrader
from memobench.tuning.rubric_files import RubricFile, tuned_path
from memobench.tuning.tune_figures import Shift, Tuning, shift

# With fewer labels to fit on, only a gross fault in the rubric shows.
_FEW = 60


class TuneOptions(CaseOptions, GraderOptions):
    labels: tuple[str | Path, ...] = ()
    output: Path | None = None
    wordings: bool = True
    examples: bool = True
    examples_for: str | Path | None = None


def tune(options: TuneOptions, progress: Progress = SILENT) -> Tuning:
    if options.output:
        refuse_existing(options.output)
    source, learner = RubricFile(options.rubric), _learner(options)
    labelled = tuning_labels(options.labels, options, RunsFolder(options.runs_dir), progress)
    division = divide(labelled.answers, labelled.name)
    _warn_of(division, progress)
    with Grader(options, progress) as grader:
        regrader, judge = Regrader(grader), grader.settings.name
        everything = [*division.fit, *division.held_out]
        if questions := regrader.recall([one.item for one in everything], grader.rubric)[1]:
            progress.note(
                f"Grading {len(everything)} answers takes {questions} questions to {judge}."
            )
        graded = GradedLabels.of(everything, grader.rubric, judge, regrader.grade)
        before = graded.part(range(len(division.fit)))
        search = _search(before, regrader, options.wordings and grader.kind.reads_wording, progress)
        after = before.under(search.trial.rubric) if search.changes else before
        unseen = graded.part(range(len(division.fit), len(everything)))
        retried = unseen.under(after.rubric) if search.changes else unseen
        examples = examples_from(after, grader.judge) if options.examples else []
        judge_output = tried = None
        if learner and examples:
            judge_output = tuned_path("judges", slug(learner.name.rpartition("/")[2]))
            if learner.name == judge and retried.answers:
                tried = _tried(examples, judge_output.stem, retried, regrader)
            save_judge(with_examples(learner, examples), judge_output)
    output = options.output or (source.free_path() if search.changes else None)
    return Tuning(
        judge=judge,
        rubric=grader.rubric.name,
        labels=labelled.name,
        rater_types=labelled.rater_types,
        left_out={name: getattr(labelled, name) for name in ("disputed", "stale", "blank")},
        changes=search.changes,
        fitted=shift(before, after),
        held_out=shift(unseen, retried),
        held_out_by=division.how,
        checks=by_check(after),
        cases=by_case(after),
        questions=regrader.asked,
        output=str(output) if output else None,
        diff=source.save(after.rubric, output) if output else "",
        musts=by_must(after),
        examples=examples,
        judge_output=str(judge_output) if judge_output else None,
        with_examples=tried,
    )


def _learner(options: TuneOptions) -> JudgeSettings | None:
    """The judge whose copy gets the examples, as in its file: no flag's address is written down."""
    if options.examples_for and not options.examples:
        raise InputError("--examples-for does not go with --no-examples. Leave one of them out.")
    judge = load_judge(options.examples_for or options.judge)
    if options.examples_for and not reads_examples(judge):
        raise InputError(
            f"--examples-for: {judge.name} reads no examples. Name a chat or hosted judge, such "
            "as ollama or openai."
        )
    return judge if reads_examples(judge) else None


def _tried(examples: Sequence[Example], name: str, held: GradedLabels, regrader: Regrader) -> Shift:
    grader = regrader.grader
    grader.progress.note(
        f"Trying {count(len(examples), 'example')} takes the {len(held.answers)} held-out answers "
        f"to {held.judge} again. --no-examples skips this."
    )
    settings = with_examples(grader.settings, examples).model_copy(update={"name": name})
    with grader.with_judge(settings) as other:
        again = Regrader(other)
        graded = GradedLabels.of(held.answers, held.rubric, name, again.grade)
    regrader.asked += again.asked
    return shift(held, graded)


def tuning_labels(
    names: Sequence[str | Path],
    options: CaseOptions,
    folder: RunsFolder,
    progress: Progress = SILENT,
) -> LabelledSet:
    """With no names: the user's own labels if any can be fitted on, and else the shipped ones."""
    labelled = load_labelled(names or [MINE], options, folder)
    if not names and not any(map(may_fit, labelled.answers)):
        if options.cases:
            raise InputError(
                f"You have no dev labels for {options.cases}. Name a file of them with --labels, "
                "or label a run of these cases with `memobench label RUN`."
            )
        why = "yours are all on test cases" if labelled.answers else "you have none yet"
        progress.note(f"Using the shipped labels, as {why}.")
        labelled = load_labelled([SHIPPED_SET], options, folder)
    if not labelled.answers:
        raise InputError(
            f"{labelled.name} holds no usable label ({labelled.blank} blank, {labelled.disputed} "
            f"disputed, {labelled.stale} stale). Add some with `memobench label RUN`."
        )
    return labelled


def _warn_of(division: Division, progress: Progress) -> None:
    if len({one.passed for one in division.fit}) < 2:
        word = "pass" if division.fit[0].passed else "fail"
        progress.warn(f"Every label to fit on is a {word}. Tuning needs passes and fails.")
    elif len(division.fit) < _FEW:
        progress.warn(
            f"Only {len(division.fit)} labels can be fitted on, too few to show a small gain. "
            f"Label more, or join sets, as in `--labels {MINE} --labels {SHIPPED_SET}`."
        )


def _search(trial: GradedLabels, regrader: Regrader, wordings: bool, progress: Progress) -> Search:
    # An answer that the judge failed on would be put to it again at every step.
    graded = trial.part([n for n, said in enumerate(trial.predicted) if said is not None])
    search = Search(replace(graded, grade=partial(regrader.grade, quietly=True)), [], progress)
    search.fit_thresholds()
    if wordings:
        _try_wordings(search, regrader, progress)
    thresholds = len(search.changes)
    search.fit_settings()
    if len(search.changes) > thresholds:
        search.fit_thresholds()
    return search


def _try_wordings(search: Search, regrader: Regrader, progress: Progress) -> None:
    trial, wordings = search.trial, search.wordings()
    rubrics = [trial.rubric.with_wording(name, w) for name in wordings for w in wordings[name]]
    items = [one.item for one in trial.answers]
    if questions := sum(regrader.recall(items, rubric)[1] for rubric in rubrics):
        progress.note(
            f"Trying {len(rubrics)} other wording(s) takes up to {questions} questions to "
            f"{trial.judge}. --no-wordings skips this."
        )
    if rubrics:
        progress.start("Trying other wordings", len(rubrics))
        search.fit_wordings(wordings)
