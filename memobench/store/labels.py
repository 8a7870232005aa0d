"""The user's labels: one append-only file in the runs folder, outside every run."""

import secrets
from collections.abc import Sequence
from typing import Any, Literal

from filelock import FileLock
from pydantic import model_validator

from memobench.errors import InputError
from memobench.files.digests import digest
from memobench.packs.cases import Case, Dimension
from memobench.store.folder import RunsFolder
from memobench.store.journal import appending, numbered_records
from memobench.store.manifest import now
from memobench.store.records import Answer, Record
from memobench.store.run import Run

FORMAT = 1

RaterType = Literal["human", "model"]


def case_hash(case: Case) -> str:
    return case.digest[:16]


def answer_hash(answer: str) -> str:
    return digest(answer)[:16]


class Opinion(Record):
    """What a rater says of an answer, and how that answer came before them."""

    passed: bool
    dimension: Dimension = "task"
    rater: str
    rater_type: RaterType
    random: bool


class Label(Opinion):
    id: str
    created: str
    run: str
    model: str
    case: str
    repeat: int = 0
    case_hash: str
    answer_hash: str
    # With these the label outlives its run.
    answer: str
    truncated: bool = False
    # Set for a run that lies outside the runs folder, such as a reference run.
    run_folder: str | None = None

    @property
    def slot(self) -> tuple[str, str, int, str, str]:
        """A later label in the same slot replaces the earlier one."""
        return self.run, self.case, self.repeat, self.dimension, self.rater

    def fits(self, case: Case, answer: Answer) -> bool:
        return (self.case_hash, self.answer_hash) == (case_hash(case), answer_hash(answer.answer))


class _Entry(Record):
    format: int
    label: Label | None = None
    undo: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _known(cls, data: Any) -> Any:
        """A later format's fields are passed over, so that the error can name the format."""
        later = isinstance(data, dict) and data.get("format") != FORMAT
        return {"format": data.get("format")} if later else data


class LabelStore:
    """Safe for several threads and processes. Reading takes no lock and makes no file."""

    def __init__(self, folder: RunsFolder) -> None:
        self._folder = folder
        self.path = folder.path / "labels.jsonl"

    def new(self, run: Run, answer: Answer, opinion: Opinion) -> Label:
        """A label that is not saved yet."""
        place = run.folder.resolve()
        return Label(
            **opinion.model_dump(),
            id=secrets.token_hex(8),
            created=now(),
            run=run.id,
            model=run.manifest.model,
            case=answer.case,
            repeat=answer.repeat,
            case_hash=case_hash(run.pack.by_id[answer.case][1]),
            answer_hash=answer_hash(answer.answer),
            answer=answer.answer,
            truncated=answer.truncated,
            run_folder=None if place == (self._folder.path / run.id).resolve() else str(place),
        )

    def add(self, labels: Sequence[Label]) -> None:
        self._append([_Entry(format=FORMAT, label=label) for label in labels])

    def undo(self, label_id: str) -> Label:
        """Take a label back. The one that it replaced, if any, stands again."""
        label = self._standing().get(label_id)
        if label is None:
            raise InputError(f"No label has the id {label_id!r}. It may be undone already.")
        self._append([_Entry(format=FORMAT, undo=label_id)])
        return label

    def current(self, run: str | None = None) -> list[Label]:
        """Each rater's last word on each answer, of one run or of all."""
        latest: dict[tuple[str, str, int, str, str], Label] = {}
        for label in self._standing().values():
            earlier = latest.get(label.slot)
            # Changing one's mind about an answer does not take it out of the random sample.
            drawn = earlier and earlier.random and earlier.answer_hash == label.answer_hash
            latest[label.slot] = label.model_copy(update={"random": True}) if drawn else label
        return [label for label in latest.values() if run in (None, label.run)]

    def _standing(self) -> dict[str, Label]:
        labels: dict[str, Label] = {}
        for number, entry in numbered_records(self.path, _Entry):
            if entry.format != FORMAT:
                raise InputError(
                    f"{self.path}:{number}: this memobench reads labels of format {FORMAT}, "
                    f"not {entry.format}. Upgrade it."
                )
            if entry.label:
                labels[entry.label.id] = entry.label
            elif entry.undo:
                labels.pop(entry.undo, None)
        return labels

    def _append(self, entries: Sequence[_Entry]) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_name(".labels.lock")), appending(self.path) as append:
            for entry in entries:
                append(entry)
