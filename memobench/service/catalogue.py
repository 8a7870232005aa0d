"""What a request may name: what is on this machine already, and what the server's owner allows."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from pydantic import Field

from memobench.errors import InputError, unknown
from memobench.files.shipped import available
from memobench.files.validation import Frozen, Texts
from memobench.grading.rubric import DEFAULT_RUBRIC, load_rubric
from memobench.judges.kinds import kind_of
from memobench.judges.settings import DEFAULT_JUDGE, load_judge
from memobench.models.mlx.checkpoint import Checkpoint, read_json
from memobench.models.opening import PYTHON
from memobench.packs.cases import Pack
from memobench.packs.loading import load_pack
from memobench.running.options import GraderOptions
from memobench.service.downloads import FIRST_MODEL, Download, download_of, downloaded
from memobench.service.refusals import missing
from memobench.service.requests import Graded

BASELINES = ("baseline:rules", "baseline:echo", "baseline:constant")


class ServeOptions(Frozen):
    """The flags of `memobench serve` that say what it may use."""

    judge: str = DEFAULT_JUDGE
    rubric: str = DEFAULT_RUBRIC
    allow_model: Texts = ()
    allow_judge: Texts = ()
    api_base: str | None = None
    judge_api_base: str | None = None
    runs_dir: Path | None = None
    deadline: float = Field(default=600, gt=0)


class Catalogue:
    """It reads the folders at each call, so that new files show without a restart."""

    def __init__(self, options: ServeOptions) -> None:
        self.options = options
        load_rubric(options.rubric)
        for judge in (options.judge, *options.allow_judge):
            load_judge(judge)

    def default_grading(self) -> tuple[str, str]:
        """The names of the judge and the rubric whose rankings lead."""
        return load_judge(self.options.judge).name, load_rubric(self.options.rubric).name

    def pack_names(self) -> list[str]:
        return list(available("cards"))

    def pack(self, name: str) -> Pack:
        folders = available("cards")
        if name not in folders:
            raise missing("pack", name, folders)
        files = ((path.name, path.stat()) for path in sorted(folders[name].iterdir()))
        return _pack(folders[name], tuple((n, s.st_mtime_ns, s.st_size) for n, s in files))

    def rubrics(self) -> list[str]:
        return _distinct([self.options.rubric, *available("rubrics")])

    def prompts(self) -> dict[str, Path]:
        """The prompt files in the working folder's `prompts`, by file name."""
        return {p.name: p for p in sorted(Path("prompts").glob("[!.]*")) if p.is_file()}

    def prompt(self, name: str) -> Path:
        if name not in (known := self.prompts()):
            raise missing("prompt", name, known)
        return known[name]

    def judges(self) -> list[str]:
        """A judge that would download weights, or call a server, must be allowed by name."""
        here = (name for name in available("judges") if is_here(name))
        return _distinct([self.options.judge, *self.options.allow_judge, *here])

    def judge_titles(self) -> list[tuple[str, str]]:
        downloads = {name: self.download([], name) for name in self.judges()}
        return [(n, f"{n} (download, {d.size})" if d else n) for n, d in downloads.items()]

    def models(self) -> list[str]:
        allowed = (name for name in self.options.allow_model if not name.startswith(PYTHON))
        return _distinct([*allowed, *_chat_models(), FIRST_MODEL, *BASELINES])

    def download(self, models: Iterable[str], judge: str | None = None) -> Download:
        judging = kind_of(load_judge(judge)).local_models() if judge else ()
        return download_of([*models, *judging])

    def check_download(self, request: Graded, models: Sequence[str] = ()) -> None:
        """Unless the request says, only what the server's owner named may be fetched."""
        if request.download is None:
            wanted = self.download(name for name in models if name not in self.options.allow_model)
        else:
            wanted = self.download(models, request.judge or self.options.judge)
        if wanted and not request.download:
            raise InputError(
                f"{', '.join(wanted.models)} ({wanted.size}) is not on this machine. To fetch it, "
                'send `"download": true`.'
            )

    def check_model(self, name: str) -> None:
        if name.startswith(PYTHON):
            raise InputError("A request cannot name a python: model. Use `memobench run` for it.")
        if name not in (known := self.models()):
            raise _not_offered("model", name, known)

    def grader_options(self, request: Graded) -> GraderOptions:
        judge, rubric = request.judge or self.options.judge, request.rubric or self.options.rubric
        allowed = (self.options.judge, *self.options.allow_judge)
        if not (judge in allowed or (judge in available("judges") and is_here(judge))):
            raise _not_offered("judge", judge, self.judges())
        if rubric not in self.rubrics():
            raise unknown("rubric", rubric, self.rubrics())
        return GraderOptions(
            judge=judge,
            rubric=rubric,
            judge_api_base=self.options.judge_api_base if judge == self.options.judge else None,
            runs_dir=self.options.runs_dir,
        )


def is_here(judge: str) -> bool:
    """Whether this judge needs no download and no server."""
    with suppress(InputError):
        kind = kind_of(load_judge(judge))
        absent = set(kind.local_models()) - set(downloaded())
        return not kind.addresses() and all(Path(name).expanduser().is_dir() for name in absent)
    return False


@lru_cache(maxsize=16)
def _pack(folder: Path, _state_of_its_files: object) -> Pack:
    return load_pack(folder)


def _chat_models() -> Iterator[str]:
    for name, folder in downloaded().items():
        with suppress(InputError):
            Checkpoint(name, folder, read_json(folder / "config.json"), None).require_decoder()
            yield name


def _not_offered(kind: str, name: str, known: list[str]) -> InputError:
    return InputError(
        f"This server does not offer the {kind} {name!r}. It has: {', '.join(known)}. For a "
        f"folder, a served {kind} or a download, start it with `--allow-{kind} NAME`."
    )


def _distinct(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))
