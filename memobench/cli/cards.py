"""The `cards` commands, and `init`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from memobench.cli import options as o
from memobench.cli.options import CardNames, CasesFile, Columns, Json
from memobench.cli.output import BAD_INPUT, FAILED, INCOMPLETE, emit
from memobench.errors import InputError
from memobench.render.blocks import Block, Table, Toned
from memobench.render.phrases import count

if TYPE_CHECKING:
    from memobench.acceptance.authoring import PackSummary

app = typer.Typer(help="List, check, draft, freeze and import packs.", no_args_is_help=True)

PackArgument = Annotated[str | None, typer.Argument(metavar="[PACK]", help="The same as --pack.")]
PackOption = Annotated[str | None, typer.Option(help="A pack's name or folder.")]


@app.command("list")
def list_cards(name: PackArgument = None, pack: PackOption = None, as_json: Json = False) -> None:
    """List the cards of one pack, or of every pack."""
    from memobench.acceptance.authoring import survey_packs

    packs = survey_packs(_one_pack(name, pack))
    emit({"packs": packs}, as_json, lambda: map(_card_table, packs))


@app.command()
def check(
    name: PackArgument = None,
    pack: PackOption = None,
    cases: CasesFile = None,
    column: Columns = None,
    card: CardNames = None,
    frozen: Annotated[
        bool, typer.Option("--frozen", help="Exit 1 unless each pack matches its lock.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Report every problem in a pack, in a file of cases, or in all packs. Exit 2 on an error."""
    from memobench.acceptance.authoring import survey_cases, survey_packs

    pack = _one_pack(name, pack)
    if cases:
        packs = [survey_cases(cases, pack or "core", card or (), column or ())]
    elif column or card:
        raise InputError("--column and --card go with --cases. Give that too.")
    else:
        packs = survey_packs(pack)
    emit({"packs": packs}, as_json, lambda: (line for one in packs for line in _findings(one)))
    if any(one.errors for one in packs):
        raise typer.Exit(BAD_INPUT)
    if frozen and any(one.status != "frozen" for one in packs):
        raise typer.Exit(FAILED)


@app.command()
def draft(
    model: Annotated[str, typer.Option(help="A Hugging Face name, a folder or litellm:NAME.")],
    cases: CasesFile = None,
    column: Columns = None,
    pack: o.PackName = "core",
    card: CardNames = None,
    output: Annotated[
        Path, typer.Option("--output", "-o", help="The sheet to write: .csv, .xlsx or .jsonl.")
    ] = Path("drafts.csv"),
    judge: o.JudgeName = None,
    rubric: o.RubricName = None,
    api_base: Annotated[
        str | None, typer.Option(help="The URL of the model's server.", rich_help_panel=o.SERVERS)
    ] = None,
    judge_api_base: o.JudgeApiBase = None,
    concurrency: o.Concurrency = None,
    timeout: o.Timeout = None,
    max_cost: o.MaxCost = None,
    runs_dir: o.RunsDir = None,
    as_json: Json = False,
) -> None:
    """Have a model propose gold for memos that have none, as a sheet to review."""
    given = {k: v for k, v in locals().items() if k != "as_json" and v is not None}
    from memobench.acceptance.drafting import draft as draft_gold
    from memobench.cli.progress import TerminalProgress

    with TerminalProgress() as progress:
        drafts = draft_gold(progress=progress, **given)
    lines: list[Block] = [Toned(f"{case}: {why}", "warn") for case, why in drafts.flagged.items()]
    lines.append(
        f"Wrote {drafts.path}: {count(drafts.drafted, 'model-written draft')}, "
        f"{count(len(drafts.flagged), 'row')} flagged in `disputed`. Review every row, clear its "
        "`disputed` and `drafted_by`, then give the sheet to --cases."
    )
    emit(drafts, as_json, lambda: lines)
    if not drafts.drafted:
        raise typer.Exit(INCOMPLETE)


@app.command()
def freeze(
    name: PackArgument = None,
    pack: PackOption = None,
    version: Annotated[
        str | None, typer.Option(help="The version to seal. Default: that in pack.yaml.")
    ] = None,
    provenance: Annotated[
        Literal["human", "model", "mixed"] | None, typer.Option(help="Who wrote the cases.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Seal a pack with a lock, so that any later edit shows."""
    from memobench.acceptance.authoring import freeze_pack

    if (pack := _one_pack(name, pack)) is None:
        raise InputError("Name the pack to freeze, as in `memobench cards freeze mine`.")
    lock = freeze_pack(pack, version, provenance)
    line = (
        f"Froze {pack} at version {lock.version}: {count(len(lock.sha256), 'file')}, "
        f"provenance {lock.provenance}."
    )
    emit({"pack": pack, **lock.model_dump()}, as_json, lambda: [line])


@app.command("import")
def import_pack(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder of fixtures.")],
    name: Annotated[str, typer.Option(help="The pack to make, in ./cards.")],
    form: Annotated[
        Literal["fm-fixtures"], typer.Option("--format", help="The form of the fixtures.")
    ] = "fm-fixtures",
    as_json: Json = False,
) -> None:
    """Make a pack from another tool's fixtures."""
    from memobench.acceptance.authoring import import_fixtures

    imported = {"fm-fixtures": import_fixtures}[form](folder, name)
    lines: list[Block] = [Toned(f"Not honoured: {line}", "warn") for line in imported.unhonoured]
    lines.append(f"Imported {count(imported.cases, 'case')} into {imported.path}.")
    emit(imported, as_json, lambda: lines)


def init(as_json: Json = False) -> None:
    """Copy the shipped cards, rubrics and judges here, to edit. Nothing is overwritten."""
    from memobench.acceptance.authoring import copy_shipped

    outcome = copy_shipped()
    lines: list[Block] = [f"Copied {path}" for path in outcome.copied]
    lines += [Toned(f"Kept your {path}", "faint") for path in outcome.kept]
    emit(outcome, as_json, lambda: lines)


def _one_pack(name: str | None, pack: str | None) -> str | None:
    if name and pack and name != pack:
        raise InputError(f"Two packs are named, {name!r} and {pack!r}. Give one.")
    return name or pack


def _card_table(pack: "PackSummary") -> Table:
    title = f"{pack.name} {pack.version} ({pack.status}, provenance {pack.provenance})"
    note = "`memobench cards check` says what is wrong" if pack.errors else pack.title
    return Table(
        ["card", "title", "dev", "test", "disputed"],
        [[c.id, c.title, str(c.dev), str(c.test), str(c.disputed)] for c in pack.cards],
        title=f"{title}: {note}" if note else title,
        text_columns=2,
    )


def _findings(pack: "PackSummary") -> Iterator[Block]:
    yield from (Toned(f"Error: {line}", "bad") for line in pack.errors)
    yield from (Toned(f"Warning: {line}", "warn") for line in pack.warnings)
    if pack.errors:
        yield f"{pack.name}: {count(len(pack.errors), 'error')}."
    else:
        size = f"{count(pack.cases, 'case')} on {count(len(pack.cards), 'card')}"
        yield Toned(f"{pack.name}: {size}, no errors ({pack.status}).", "good")
