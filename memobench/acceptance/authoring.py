"""Authoring packs: list, check, freeze, import and copy them."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from memobench.errors import InputError, unknown
from memobench.files.reading import read_text
from memobench.files.shipped import SHIPPED, available, locate
from memobench.files.writing import write_atomic
from memobench.files.yaml import dump_yaml, parse_yaml
from memobench.packs.cases import Card, Pack
from memobench.packs.fixtures import convert_fixtures
from memobench.packs.language import language_warnings
from memobench.packs.loading import Reading, load_pack, read_cases, read_pack
from memobench.packs.lock import Lock, freeze, lock_differences, pack_files
from memobench.render.phrases import count


@dataclass(frozen=True)
class CardSummary:
    id: str
    title: str
    dev: int
    test: int
    disputed: int


@dataclass(frozen=True)
class PackSummary:
    name: str
    path: Path
    title: str
    version: str
    status: str
    provenance: str
    cases: int
    cards: list[CardSummary]
    errors: list[str]
    warnings: list[str]


@dataclass(frozen=True)
class Imported:
    pack: str
    path: Path
    cases: int
    unhonoured: list[str]


@dataclass(frozen=True)
class Copied:
    copied: list[Path]
    kept: list[Path]


def survey_packs(pack: str | None = None) -> list[PackSummary]:
    """One pack, or every one within reach, each with all of its problems."""
    folders = available("cards") if pack is None else {pack: locate("cards", "pack", pack)}
    return [_survey(name, folder) for name, folder in folders.items()]


def survey_cases(
    path: Path, pack: str = "core", chosen: Sequence[str] = (), columns: Sequence[str] = ()
) -> PackSummary:
    """A user's own cases, on the cards of `pack`."""
    cards = load_pack(pack)
    try:
        reading = read_cases(path, cards, chosen, columns)
    except InputError as error:
        reading = Reading(cards.replace(cards=(), status="custom"), [str(error)])
    ignored = ", ".join(reading.ignored_columns)
    warnings = [f"{path}: these are no fields of a case, and are ignored: {ignored}."]
    warnings = (warnings if ignored else []) + reading.notes
    if bare := sum(not card.has_gold(case) for card, case in reading.pack.items()):
        warnings.append(f"{path}: no gold for {count(bare, 'case')}, so in no pass rate.")
    return _summary(path.name, path, reading, warnings)


def freeze_pack(pack: str, version: str | None = None, provenance: str | None = None) -> Lock:
    """Seal a pack. A version or provenance given here is written to its pack.yaml first."""
    folder = locate("cards", "pack", pack)
    if folder.resolve().is_relative_to(Path(__file__).resolve().parents[1]):
        raise InputError(f"{pack!r} is the installed copy. Make your own with `memobench init`.")
    loaded = load_pack(folder)
    given = {"version": version, "provenance": provenance}
    changes = {name: value for name, value in given.items() if value is not None}
    if all(getattr(loaded, name) == value for name, value in changes.items()):
        return freeze(folder, loaded)
    path = next((p for p in pack_files(folder) if p.stem.lower() == "pack"), folder / "pack.yaml")
    before = path.read_bytes() if path.exists() else None
    write_atomic(path, _with_settings(read_text(path) if before else "format: 1\n", changes))
    try:
        return freeze(folder, load_pack(folder))
    except InputError:
        if before is None:
            path.unlink()
        else:
            path.write_bytes(before)
        raise


def import_fixtures(source: Path, name: str) -> Imported:
    """Make the pack ./cards/NAME from a folder of fm-fixtures."""
    if not re.fullmatch(r"\w[\w.-]*", name):
        raise InputError(f"--name {name!r}: use only letters, digits, '.', '-' and '_'.")
    folder = Path("cards", name)
    if (SHIPPED / folder).exists():
        raise InputError(f"--name {name!r} would hide the shipped pack. Choose another name.")
    if folder.exists():
        raise InputError(f"{folder} already exists. Choose another --name, or remove it.")
    conversion = convert_fixtures(source)
    title = f"Imported from {source.resolve().name}"
    write_atomic(folder / f"{conversion.card['id']}.yaml", dump_yaml(conversion.card))
    settings = {"format": 1, "id": name, "title": title, "version": "1", "provenance": "unknown"}
    write_atomic(folder / "pack.yaml", dump_yaml(settings))
    return Imported(name, folder, len(conversion.card["cases"]), conversion.unhonoured)


def copy_shipped() -> Copied:
    """Copy the shipped cards, rubrics and judges into the working folder."""
    outcome = Copied([], [])
    for kind in ("cards", "rubrics", "judges"):
        for source in sorted((SHIPPED / kind).glob("[!.]*")):
            # A judge's adapter is not for editing, and is found where it is.
            if source.suffix == ".safetensors":
                continue
            target = source.relative_to(SHIPPED)
            # A pack is kept whole: adding files would change it, or bring back a deleted card.
            if target.exists():
                outcome.kept.append(target)
                continue
            for file in sorted(source.glob("[!.]*")) if source.is_dir() else [source]:
                write_atomic(file.relative_to(SHIPPED), read_text(file))
            outcome.copied.append(target)
    return outcome


def _survey(name: str, folder: Path) -> PackSummary:
    from memobench.models.baselines.strategies import STRATEGIES

    reading = read_pack(folder)
    reading.problems += [
        f"{folder}: card {card.id!r}: {unknown('baseline strategy', card.baseline, STRATEGIES)}"
        for card in reading.pack.cards
        if card.baseline is not None and card.baseline not in STRATEGIES
    ]
    warnings = list(_doubts(reading.pack, folder)) if not reading.problems else []
    return _summary(name, folder, reading, warnings)


def _doubts(pack: Pack, folder: Path) -> Iterator[str]:
    """What does not stop a run, but is unlikely to be meant."""
    if differences := lock_differences(folder):
        yield (
            f"{folder}: edited since it was frozen, so it runs as a draft: "
            f"{', '.join(differences)}. Freeze it under a new version, or undo the change."
        )
    if pack.id != folder.resolve().name:
        yield f"{folder}: pack.yaml gives the id {pack.id!r}, which its results will carry."
    for card in pack.cards:
        if card.cases and not any(case.split == "test" for case in card.cases):
            yield f"{folder}: the card {card.id!r} has no test cases, so `run` skips it by default."
        elif not card.cases:
            yield f"{folder}: the card {card.id!r} has no cases, so it serves only --cases."


def _summary(name: str, path: Path, reading: Reading, warnings: list[str]) -> PackSummary:
    pack = reading.pack
    return PackSummary(
        name=name,
        path=path,
        title=pack.title,
        version=pack.version,
        status="broken" if reading.problems else pack.status,
        provenance=pack.provenance,
        cases=len(pack.by_id),
        cards=[_card_summary(card) for card in pack.cards],
        errors=reading.problems,
        warnings=warnings + language_warnings(pack),
    )


def _card_summary(card: Card) -> CardSummary:
    splits = [case.split for case in card.cases]
    disputed = sum(bool(case.disputed) for case in card.cases)
    return CardSummary(card.id, card.title, splits.count("dev"), splits.count("test"), disputed)


def _with_settings(text: str, changes: dict[str, str]) -> str:
    """Edit lines rather than dump the file again, which would lose its comments."""
    if text.lstrip().startswith("{"):
        return dump_yaml(parse_yaml(text, "pack.yaml").only("pack.yaml") | changes)
    lines = text.rstrip("\n").split("\n")
    for name, value in changes.items():
        at = next((n for n, line in enumerate(lines) if line.startswith(f"{name}:")), len(lines))
        lines[at : at + 1] = [f"{name}: {json.dumps(value)}"]
    return "\n".join(lines) + "\n"
