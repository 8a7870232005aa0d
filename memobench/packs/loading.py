"""Packs from folders, a user's own cases from a table, and prompt overrides."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from memobench.errors import InputError, unknown
from memobench.files.objects import object_row
from memobench.files.reading import read_text
from memobench.files.rows import Row, column_name, warn_ignored
from memobench.files.shipped import locate
from memobench.files.validation import check_format, validate
from memobench.files.yaml import parse_yaml, read_yaml
from memobench.packs import foreign
from memobench.packs.cases import Card, Case, Pack
from memobench.packs.columns import case_fields, ignored_columns, without_missing_fields
from memobench.packs.language import language_warnings
from memobench.packs.lock import is_frozen, pack_files
from memobench.packs.prompts import PromptOverride
from memobench.packs.soundness import sound_card, sound_case
from memobench.packs.sources import column_hints, parse_columns, source_rows
from memobench.progress import notices
from memobench.render.phrases import count

# `--column` flags, or a mapping from field to column.
Columns = Sequence[str] | Mapping[str, str]
_NOTES_SHOWN = 10


@dataclass
class Reading:
    """All that could be read of a pack, and a line for each part that could not."""

    pack: Pack
    problems: list[str] = field(default_factory=list)
    ignored_columns: list[str] = field(default_factory=list)
    # What was left out or could not be honoured, though the cases can run.
    notes: list[str] = field(default_factory=list)
    # Where each case id was found.
    places: dict[str, str] = field(default_factory=dict)

    @contextmanager
    def collecting(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.problems.append(str(error))

    def claim(self, case: Case, where: str) -> Case:
        if case.id in self.places:
            raise InputError(
                f"{where}: the id {case.id!r} is already used at {self.places[case.id]}. "
                "Give each case its own."
            )
        self.places[case.id] = where
        return case

    def whole(self) -> Pack:
        if not self.problems:
            for note in [*language_warnings(self.pack), *self.notes[:_NOTES_SHOWN]]:
                notices.warning(note)
            if rest := self.notes[_NOTES_SHOWN:]:
                notices.warning(f"{len(rest)} more: `memobench cards check` lists them.")
            return self.pack
        more = len(self.problems) - 1
        hint = f" ({more} more: `memobench cards check` lists them.)" if more else ""
        raise InputError(self.problems[0] + hint)


def load_pack(name_or_path: str | Path = "core") -> Pack:
    """A pack by its name in `cards/`, or by its folder."""
    return read_pack(locate("cards", "pack", name_or_path)).whole()


def load_cases(
    path: str | Path, pack: Pack, cards: Sequence[str] = (), columns: Columns = ()
) -> Pack:
    """A user's own table, transcript or folder of transcripts, on the cards of `pack`.

    A memo that names no card is put to each of `cards`, or to all that need only a memo.
    """
    reading = read_cases(Path(path), pack, cards, columns)
    warn_ignored(path, reading.ignored_columns)
    return reading.whole()


def cases_from_rows(
    rows: Sequence[dict[str, Any]], pack: Pack, where: str, cards: Sequence[str] = ()
) -> Pack:
    """As `load_cases`, for rows that came from no file."""
    if not rows:
        raise InputError(f"{where}: holds no cases. Add at least one.")
    located = [object_row(row, f"{where}[{n}]", ["memo"]) for n, row in enumerate(rows)]
    return _read_rows(located, pack, cards, []).whole()


def load_override(path: str | Path) -> PromptOverride:
    """A `--prompt` file: YAML, or plain text that is the system prompt."""
    path = Path(path)
    if path.suffix.lower() in (".yaml", ".yml", ".json"):
        data = _fields(read_yaml(path), path)
    else:
        data = {"system": read_text(path).strip() or None}
    override = validate(PromptOverride, {"name": path.stem} | data, str(path))
    if override.system is None and not (
        override.instructions or override.examples or override.template
    ):
        raise InputError(
            f"{path}: overrides nothing. Add system, instructions, examples or template."
        )
    return override


def read_pack(folder: Path) -> Reading:
    reading = Reading(Pack(id=folder.resolve().name))
    order: list[str] = []
    cards: dict[str, Card] = {}
    for path in pack_files(folder):
        with reading.collecting():
            if path.stem.lower() == "pack":
                reading.pack, order = _read_settings(path, reading.pack.id)
            elif (card := _read_card(path, reading)).id in cards:
                raise InputError(f"{path}: another file has the card id {card.id!r}. Rename one.")
            else:
                cards[card.id] = card
    if not reading.problems:
        reading.problems += [
            f"{folder / 'pack.yaml'}: cards: no file holds {name!r}. Add or unlist it."
            for name in order
            if name not in cards
        ]
        if not cards:
            reading.problems.append(f"{folder}: holds no cards. Add a YAML file for each.")
    ordered = [cards[name] for name in dict.fromkeys([*order, *cards]) if name in cards]
    reading.pack = reading.pack.replace(cards=ordered)
    with reading.collecting():
        if is_frozen(folder, reading.pack):
            reading.pack = reading.pack.replace(status="frozen")
    return reading


def read_cases(path: Path, pack: Pack, cards: Sequence[str] = (), columns: Columns = ()) -> Reading:
    notes: list[str] = []
    rows = source_rows(path, pack, parse_columns(columns), notes)
    return _read_rows(rows, pack, cards, notes)


def _read_rows(rows: list[Row], pack: Pack, chosen: Sequence[str], notes: list[str]) -> Reading:
    reading = Reading(pack, notes=notes)
    cards = {column_name(card.id): card for card in (foreign.GENERAL, *pack.cards)}
    if not any("card" in row.values for row in rows):
        for hint in column_hints(rows, pack):
            if "card=" in hint:
                raise InputError(f"{rows[0].where}: no column is named 'card'. Give {hint}")
    cases: dict[str, list[Case]] = {}
    read = []
    for number, given in enumerate(without_missing_fields(rows, pack.cards), 1):
        with reading.collecting():
            is_foreign = foreign.is_foreign(given)
            read.append(row := foreign.convert(given, pack, notes) if is_foreign else given)
            names = _card_names(row, pack, chosen, is_foreign)
            for name in names:
                if (card := cards.get(column_name(name))) is None:
                    known = [card.id for card in pack.cards]
                    raise InputError(f"{row.where}: {unknown('card', name, known)}")
                fields = {"id": str(number)} | case_fields(row, card)
                if len(names) > 1:
                    # One memo's answers on several cards are not independent.
                    memo = str(fields["id"])
                    fields = {"group": memo} | fields | {"id": f"{memo}:{card.id}"}
                case = sound_case(fields, card, row.where)
                if "card" not in row.values and len(names) > 1 and case.has_gold and not chosen:
                    raise InputError(
                        f"{row.where}: a right answer belongs to one card, and none is named. "
                        "Give --card NAME, or --column card=NAME."
                    )
                cases.setdefault(card.id, []).append(reading.claim(case, row.where))
    reading.ignored_columns = ignored_columns(read)
    offered = {card.id: card for card in (*pack.cards, *cards.values())}.values()
    used = [c.model_copy(update={"cases": tuple(cases[c.id])}) for c in offered if c.id in cases]
    reading.pack = pack.replace(cards=used, status="custom", provenance="unknown")
    notes += _remarks(reading.pack, read, pack)
    return reading


def _card_names(row: Row, pack: Pack, chosen: Sequence[str], is_foreign: bool) -> Sequence[str]:
    if "card" in row.values:
        return [row.name("card")]
    if chosen or is_foreign:
        return list(dict.fromkeys(chosen)) or [foreign.GENERAL.id]
    if names := [card.id for card in pack.cards if card.needs_only_memo]:
        return names
    raise InputError(
        f"{row.where}: every card of {pack.id} needs more than a memo. Name one with --card."
    )


def _remarks(own: Pack, rows: Sequence[Row], base: Pack) -> Iterator[str]:
    cases = [case for _, case in own.items()]
    if any(card.id == foreign.GENERAL.id for card in own.cards if card not in base.cards):
        yield (
            "Rows that name no card are put to the model as general messages. To use a card's "
            "instruction instead, give --card."
        )
    if not any(case.has_gold for case in cases):
        for hint in column_hints(rows, base):
            yield f"No case has gold. If a column holds the right answers, give {hint}"
    if drafted := [case.drafted_by for case in cases if case.drafted_by]:
        yield (
            f"The gold of {count(len(drafted), 'case')} is model-written ({drafted[0]}). "
            "Clear drafted_by in each row that you have reviewed."
        )


def _read_settings(path: Path, name: str) -> tuple[Pack, list[str]]:
    data = {"id": name} | _fields(read_yaml(path) or {}, path)
    if "status" in data:
        raise InputError(f"{path}: status comes from the lock. Remove it, and use `cards freeze`.")
    order = data.pop("cards", None) or []
    if not isinstance(order, list):
        raise InputError(f"{path}: cards: expected a list of card ids, in the order to show them.")
    return validate(Pack, data, str(path)), [str(name) for name in order]


def _read_card(path: Path, reading: Reading) -> Card:
    stream = parse_yaml(read_text(path), str(path))
    data = _fields(stream.only(path), path)
    entries = data.pop("cases", None) or []
    card = sound_card({"id": path.stem} | data, str(path))
    if not isinstance(entries, list):
        raise InputError(f"{path}: cases: expected a list. Begin each case with '- id: ...'.")
    cases = []
    for entry in entries:
        where = stream.where(path, entry)
        with reading.collecting():
            fields = {"card": card.id} | _fields(entry, where)
            case = sound_case(fields, card, where)
            if not card.has_gold(case):
                raise InputError(
                    f"{where}: case {case.id!r}: nothing says what a right answer does. "
                    "Add expected, or choice, must or items."
                )
            if case.card != card.id:
                raise InputError(f"{where}: card: this file holds {card.id!r}. Move the case.")
            cases.append(reading.claim(case, where))
    return card.model_copy(update={"cases": tuple(cases)})


def _fields(data: Any, where: str | Path) -> dict[str, Any]:
    """The fields of a mapping that have a value."""
    if not isinstance(data, dict):
        raise InputError(f"{where}: expected fields, as in 'name: value'.")
    check_format(data, str(where))
    fields = {key: value for key, value in data.items() if value is not None}
    return fields | {"format": 1} if fields.get("format") in ("1", 1.0) else fields
