"""Labelled answers from files, from the user's saved labels, and from the shipped set."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from memobench.errors import InputError, unknown
from memobench.files.rows import Row, name_key, parse_label
from memobench.files.shipped import SHIPPED
from memobench.files.validation import check_format
from memobench.grading.grader import Item
from memobench.packs.cases import DIMENSIONS, Pack
from memobench.packs.selection import SPLITS
from memobench.results.labelled import Labelled, LabelledSet, consensus
from memobench.results.saved_labels import is_unsplit, labelled_answers, saved_label
from memobench.running.answer_rows import read_answers, row_answer
from memobench.running.options import CaseOptions
from memobench.store.folder import RunsFolder
from memobench.store.labels import Label, LabelStore, answer_hash, case_hash
from memobench.store.records import Answer
from memobench.store.run import MANIFEST, Run

MINE, SHIPPED_SET = "mine", "shipped"

W = TypeVar("W", bound=str)
_OPTIONAL = (
    *("kind", "type", "dimension", "rater", "rater_type", "disputed", "truncated"),
    *("case_hash", "answer_hash"),
)
_UNTICKED = ("", "false", "no", "0")


def load_labelled(
    labels: Sequence[str | Path],
    options: CaseOptions,
    folder: RunsFolder,
    split: str | None = None,
) -> LabelledSet:
    """Each name is a file, a run that the user labelled, `mine` or `shipped`.

    A `split` of None or "all" keeps every answer. The set may come out empty.
    """
    if split is not None and split not in SPLITS:
        raise unknown("split", split, SPLITS)
    reading = _Reading(options, folder, None if split == "all" else split)
    names = list(dict.fromkeys(map(str, labels)))
    for name in names:
        reading.read(name)
    return reading.finished(" + ".join(Path(name).name for name in names))


def one_of(row: Row, column: str, known: Sequence[W], default: W) -> W:
    """A cell that holds one of a few words, in any letter case, or is blank."""
    word = row.text(column).strip().lower() or default
    for name in known:
        if name == word:
            return name
    raise InputError(f"{row.where}: {unknown(column, word, known)}")


@dataclass
class _Reading:
    options: CaseOptions
    folder: RunsFolder
    split: str | None
    # For each answer and dimension, every rater's opinion.
    opinions: dict[tuple[object, ...], dict[str, Labelled]] = field(default_factory=dict)
    left_out: Counter[str] = field(default_factory=Counter)
    cards: set[str] = field(default_factory=set)

    @cached_property
    def base(self) -> Pack:
        return self.options.base_pack()

    @cached_property
    def cases(self) -> Pack:
        return self.options.all_cases(self.base)

    def read(self, name: str) -> None:
        path = Path(name).expanduser()
        if name == MINE:
            self._read_saved(LabelStore(self.folder).current())
        elif name == SHIPPED_SET:
            self._read_file(_shipped_file(self.base), self.base)
        elif path.exists() and not path.is_dir():
            self._read_file(path, self.cases)
        else:
            self._read_run(name)

    def finished(self, name: str) -> LabelledSet:
        for card in self.options.card:
            if card not in self.cards:
                raise unknown("labelled card", card, self.cards)
        agreed = [consensus(list(raters.values())) for raters in self.opinions.values()]
        answers = [one for one in agreed if one]
        return LabelledSet(
            name=name,
            answers=answers,
            disputed=self.left_out["disputed"] + len(agreed) - len(answers),
            stale=self.left_out["stale"],
            rater_types=tuple(sorted({one.rater_type for one in answers})),
            blank=self.left_out["blank"],
        )

    def _read_run(self, name: str) -> None:
        try:
            run = self.folder.find(name)
        except InputError as error:
            raise InputError(
                f"--labels {name}: not a file, a run, `{MINE}` or `{SHIPPED_SET}`. {error}"
            ) from None
        if not (labels := LabelStore(self.folder).current(run.id)):
            raise InputError(f"Run {run.id} has no labels. Give it some: `memobench label {name}`.")
        self._addsaved_label(labelled_answers(run, labels))

    def _read_saved(self, labels: Sequence[Label]) -> None:
        by_place: dict[Path, list[Label]] = {}
        for label in labels:
            place = Path(label.run_folder or self.folder.path / label.run)
            by_place.setdefault(place, []).append(label)
        for place, own in by_place.items():
            if (place / MANIFEST).is_file():
                self._addsaved_label(labelled_answers(Run(place), own))
            else:
                unsplit = is_unsplit(self.cases)
                self._addsaved_label(
                    (x, saved_label(x, self.cases, _own_copy(x), unsplit)) for x in own
                )

    def _addsaved_label(self, found: Iterator[tuple[Label, Labelled | None]]) -> None:
        for label, one in found:
            if one is None:
                self.left_out["stale"] += 1
            elif self._wanted(one.item):
                self._add(one, name_key(label.rater), label.repeat)

    def _read_file(self, path: Path, pack: Pack) -> None:
        unsplit = is_unsplit(pack)
        seen: Counter[tuple[str, ...]] = Counter()
        for row in read_answers(path, ("case", "answer", "label"), _OPTIONAL, ("format", "repeat")):
            check_format(row.values, row.where)
            passed = parse_label(row.values["label"], row.where)
            if (item := _item(row, pack)) is None:
                self.left_out["stale"] += 1
            elif not self._wanted(item):
                continue
            elif _ticked(row, "disputed"):
                self.left_out["disputed"] += 1
            elif passed is None:
                self.left_out["blank"] += 1
            else:
                one = Labelled(
                    item,
                    passed,
                    one_of(row, "dimension", DIMENSIONS, "task"),
                    model=row.text("model").strip(),
                    kind=(row.text("kind") or row.text("type")).strip(),
                    rater_type=one_of(row, "rater_type", ("human", "model", "unknown"), "unknown"),
                    unsplit=unsplit,
                    pack=pack,
                )
                rater = name_key(row.text("rater")) or str(path)
                # One rater's second row for the same words is another answer, not another opinion.
                same = (item.case.id, one.model, item.answer.answer, one.dimension, rater)
                self._add(one, rater, seen[same])
                seen[same] += 1

    def _wanted(self, item: Item) -> bool:
        self.cards.add(item.card.id)
        on_card = not self.options.card or item.card.id in self.options.card
        return on_card and self.split in (None, item.case.split)

    def _add(self, one: Labelled, rater: str, repeat: int) -> None:
        case = one.item.case
        if case.disputed:
            self.left_out["disputed"] += 1
        else:
            key = (case.id, case.digest, one.model, one.item.answer.answer, repeat, one.dimension)
            self.opinions.setdefault(key, {})[rater] = one


def _shipped_file(pack: Pack) -> Path:
    for root in (Path.cwd(), SHIPPED):
        if (path := root / "labels" / f"{pack.id}.jsonl").is_file():
            return path
    raise InputError(
        f"No labels ship for the pack {pack.id!r}. Label a run with `memobench label RUN`, "
        "or give --labels FILE."
    )


def _ticked(row: Row, column: str) -> bool:
    return row.text(column).strip().lower() not in _UNTICKED


def _item(row: Row, pack: Pack) -> Item | None:
    """None if the row's hashes show that its case or its answer has changed."""
    name, text = row.name("case"), row.text("answer")
    of_case, of_answer = row.text("case_hash").strip(), row.text("answer_hash").strip()
    if name not in pack.by_id:
        if of_case:
            return None
        raise InputError(
            f"{row.where}: the case {name!r} is not among the cases of {pack.id!r}. "
            "Name its file with --cases, or its pack with --pack."
        )
    card, case = pack.by_id[name]
    if of_case not in ("", case_hash(case)) or of_answer not in ("", answer_hash(text)):
        return None
    return Item(card, case, row_answer(row, card, truncated=_ticked(row, "truncated")))


def _own_copy(label: Label) -> Answer:
    return Answer(**label.model_dump(include={"case", "repeat", "answer", "truncated"}))
