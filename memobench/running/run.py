"""The main job: answer, grade, and return the results beside the baseline."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from memobench.errors import InputError
from memobench.files.validation import validate
from memobench.packs.cases import Pack
from memobench.packs.prompts import prompt_format
from memobench.packs.shots import conversations
from memobench.progress import SILENT, Progress
from memobench.results.results import Results
from memobench.results.saved_runs import results_of
from memobench.results.summaries import RULE_BASELINE
from memobench.running.answering import Answering
from memobench.running.options import CaseOptions, RunOptions
from memobench.running.run_grader import Grader
from memobench.running.side_runs import answer_for_fitting
from memobench.running.variants import checked_override, variants
from memobench.store.run import Run


def run(model: str | Sequence[str], *, progress: Progress = SILENT, **options: Any) -> Results:
    """Put a pack's cases to one model or several, and grade the answers.

    `options` are the flags of `memobench run`, such as `pack="hard"`, `quick=True` or
    `judge="none"`. Calling it again resumes an unfinished run.
    """
    chosen = validate(RunOptions, options, "run")
    with Grader(chosen, progress) as grader:
        return run_with(grader, [model] if isinstance(model, str) else model, chosen)


def run_with(grader: Grader, models: Sequence[str], options: RunOptions) -> Results:
    """Every model answers and is freed before the judge loads, once, to grade them all."""
    if not models:
        raise InputError("Name at least one model with --model.")
    progress, base = grader.progress, options.base_pack()
    pack = options.chosen(options.all_cases(base), progress=progress)
    if options.repeats > 1 and options.temperature == 0:
        progress.warn("Without --temperature, repeats of a local model give the same answer.")
    answering = Answering(pack, base, options, grader.budget, progress, grader.cluster)
    wanted = variants(models, options, base)
    runs, failures = [], {}
    for variant in wanted:
        try:
            runs.append(answering.run(variant))
            answer_for_fitting(answering, variant, runs[-1])
        except InputError as error:
            if len(wanted) == 1:
                raise
            failures[variant.label] = str(error)
            progress.warn(f"Going on without {variant.label}: {error}")
    if not runs:
        raise InputError(f"No model could run. {next(iter(failures.values()))}")
    if added := options.baseline and RULE_BASELINE not in models:
        runs.append(rule_baseline(grader, pack, base, options))
    results = results_of(grader.grade_runs(runs), grader.folder)
    results.failures, results.added = failures, runs[-1].id if added else None
    return results


def rule_baseline(grader: Grader, pack: Pack, base: Pack, options: RunOptions) -> Run:
    answering = Answering(pack, base, options, grader.budget, grader.progress)
    return answering.run(*variants([RULE_BASELINE], RunOptions(), base))


def prompts(
    prompt: Path | None = None, *, shots: int = 0, progress: Progress = SILENT, **options: Any
) -> Iterator[dict[str, Any]]:
    """What a model would see of each case, for answering elsewhere."""
    chosen = validate(CaseOptions, options, "prompts")
    base = chosen.base_pack()
    override = checked_override(prompt, base)
    pack = chosen.chosen(chosen.all_cases(base), progress=progress)
    layout = prompt_format(base, override)
    chats = list(conversations(pack, base, override, shots, progress))
    return (
        {
            "case": case.id,
            "card": card.id,
            "messages": chat,
            "max_tokens": card.max_tokens,
            "prompt_format": layout,
        }
        for card, case, chat in chats
    )
