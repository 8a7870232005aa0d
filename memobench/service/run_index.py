"""Saved runs by their exact names, and the rankings that they fall into."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from memobench.files.shipped import SHIPPED
from memobench.progress import SILENT, Progress
from memobench.results.frames import GradedRun
from memobench.results.gradings import DEFAULT_GRADING, leading_gradings, ranked_gradings
from memobench.results.labelled import Labelled, consensus
from memobench.results.results import Results
from memobench.results.saved_labels import labelled_answers
from memobench.results.saved_runs import load_graded, results_of, saved_baselines
from memobench.service.refusals import missing
from memobench.store.folder import RunsFolder, runs_in
from memobench.store.journal import finished_bytes
from memobench.store.labels import LabelStore
from memobench.store.manifest import Grading
from memobench.store.names import PUBLISHED, REFERENCE
from memobench.store.run import MANIFEST, Run
from memobench.trust.judge_comparison_figures import JudgeComparison
from memobench.trust.saved_gradings import compare_gradings

_FOLDER_NAME = re.compile(r"\w[\w .-]{0,200}", re.ASCII)


@dataclass(frozen=True)
class Board:
    """Runs that can be ranked together: the same cases, judge and rubric."""

    id: str
    grading: Grading
    cases: int
    published: bool
    runs: list[Run] = field(default_factory=list)

    @property
    def cases_key(self) -> tuple[bool, str]:
        return self.published, self.runs[0].manifest.cases_hash


class RunIndex:
    def __init__(self, folder: RunsFolder, default: tuple[str, str] = DEFAULT_GRADING) -> None:
        self.folder, self._default = folder, default
        own = folder.path / REFERENCE
        self._published = own if own.is_dir() else SHIPPED / "runs" / REFERENCE

    def runs(self, progress: Progress = SILENT) -> list[Run]:
        """The user's own, newest first, then the published ones."""
        own = self.folder.runs(progress)[::-1]
        same = self._published.resolve() == self.folder.path.resolve()
        return own if same else own + runs_in(self._published, progress)

    def name(self, run: Run) -> str:
        return (PUBLISHED if run.folder.parent != self.folder.path else "") + run.folder.name

    def find(self, name: str) -> Run:
        """Unlike a command's RUN, a name here cannot be a path."""
        name = re.sub(f"^{REFERENCE}/", PUBLISHED, name)
        inside = self._published if name.startswith(PUBLISHED) else self.folder.path
        own = name.removeprefix(PUBLISHED)
        if _FOLDER_NAME.fullmatch(own) and (inside / own / MANIFEST).is_file():
            return Run(inside / own)
        raise missing("run", name, map(self.name, self.runs()))

    def working_copy(self, run: Run) -> Run:
        """The copy that holds a published run's later gradings, or else the run itself."""
        copy = self.folder.copy_place(run)
        return Run(copy) if self.folder.is_reference(run) and (copy / MANIFEST).is_file() else run

    def gradings(self, runs: Sequence[Run]) -> list[Grading]:
        return ranked_gradings(runs, self._default)

    def leading(self, runs: Sequence[Run]) -> dict[Run, Grading]:
        return leading_gradings(runs, self._default)

    def graded(self, run: Run, grading: str | None = None) -> GradedRun:
        return load_graded(run, grading, self.folder.path)

    def results(self, runs: Sequence[Run], grading: str | None = None) -> Results:
        graded = [self.graded(run, grading) for run in runs]
        return results_of(graded, self.folder, beside=saved_baselines(graded))

    def ranking(self, board: Board, boards: Sequence[Board]) -> tuple[Results, Results]:
        """A board's results, and those of its whole pack, which `recommend` chooses among."""
        pack, grading = board.runs[0].manifest.pack, board.grading.id
        alike = (b for b in boards if (b.published, b.grading.id) == (board.published, grading))
        pool = [run for other in alike for run in other.runs if run.manifest.pack == pack]
        results = self.results(board.runs, grading)
        if len(pool) == len(board.runs):
            return results, results
        pool.sort(key=lambda run: run.manifest.created)
        return results, Results([self.graded(run, grading) for run in pool])

    def boards(self, runs: Sequence[Run]) -> list[Board]:
        """The user's own first, then the cases with most answers, and their gradings in turn."""
        boards: dict[str, Board] = {}
        for run in runs:
            published = self.name(run).startswith(PUBLISHED)
            for grading in run.gradings():
                key = f"{PUBLISHED * published}{run.manifest.cases_hash[:8]}-{grading.id}"
                if key not in boards:
                    cases = finished_bytes(run.cases_file).count(b"\n")
                    boards[key] = Board(key, grading, cases, published)
                boards[key].runs.append(run)
        groups: dict[tuple[bool, str], list[Board]] = {}
        for board in sorted(boards.values(), key=lambda board: board.grading.used, reverse=True):
            groups.setdefault(board.cases_key, []).append(board)
        for group in groups.values():
            by_id = {board.grading.id: board for board in group}
            gradings = self.gradings(list({run for board in group for run in board.runs}))
            # A job may have added a grading since the boards were made.
            group[:] = [by_id[grading.id] for grading in gradings if grading.id in by_id]
        ordered = sorted(
            groups.values(), key=lambda g: (g[0].published, -max(b.cases * len(b.runs) for b in g))
        )
        return [board for group in ordered for board in group]

    def alike(self, run: Run) -> list[Run]:
        """The runs of the same cases, itself among them."""
        cases = run.manifest.cases_hash
        return [other for other in runs_in(run.folder.parent) if other.manifest.cases_hash == cases]

    def judged(self, runs: Sequence[Run], gradings: dict[str, Grading]) -> JudgeComparison | None:
        saved = [label for label in LabelStore(self.folder).current() if label.dimension == "task"]
        opinions: dict[tuple[str, str, int], list[Labelled]] = {}
        for run in runs:
            for label, one in labelled_answers(run, [x for x in saved if x.run == run.id]):
                if one:
                    opinions.setdefault((run.id, label.case, label.repeat), []).append(one)
        agreed = {key: one.passed for key, own in opinions.items() if (one := consensus(own))}
        return compare_gradings(runs, gradings, agreed)


def twice_graded_first(boards: Sequence[Board]) -> list[Board]:
    """Only cases that were graded in two ways can show judges side by side."""
    ways = Counter(board.cases_key for board in boards)
    return sorted(boards, key=lambda board: ways[board.cases_key] < 2)


def choose_board(boards: Sequence[Board], name: str | None) -> Board | None:
    found = next((board for board in boards if name in (None, board.id)), None)
    if name and not found:
        raise missing("ranking", name, (board.id for board in boards))
    return found
