"""The options of `run` and `grade`. Each is the command's flag, with `_` for `-`."""

from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, NonNegativeInt, field_validator, model_validator

from memobench.errors import InputError
from memobench.files.validation import Frozen, Texts
from memobench.packs.cases import Pack
from memobench.packs.loading import load_cases, load_pack
from memobench.packs.selection import select
from memobench.progress import SILENT, Progress


class CaseOptions(Frozen):
    pack: Pack | str | Path = "core"
    cases: Path | None = None
    column: dict[str, str] | Texts = ()
    card: Texts = ()
    split: Literal["test", "dev", "all"] | None = None
    quick: bool = False

    def base_pack(self) -> Pack:
        return self.pack if isinstance(self.pack, Pack) else load_pack(self.pack)

    def all_cases(self, base: Pack) -> Pack:
        if self.cases:
            return load_cases(self.cases, base, self.card, self.column)
        if self.column:
            raise InputError("--column names a column of the --cases file. Give that too.")
        return base

    def chosen(self, pack: Pack, split: str = "test", progress: Progress = SILENT) -> Pack:
        if pack.status == "custom" and self.split not in (None, "all"):
            progress.warn("--split is ignored: all of your own cases run, whatever their split.")
        return select(pack, self.card, self.split or split, self.quick)


class GraderOptions(Frozen):
    judge: str | Path | None = None
    rubric: str | Path | None = None
    judge_api_base: str | None = None
    judge_max_tokens: int | None = Field(default=None, ge=1)
    concurrency: int | None = Field(default=None, ge=1)
    timeout: float | None = Field(default=None, gt=0)
    max_cost: float | None = Field(default=None, ge=0)
    cluster: str | None = None
    no_cache: bool = False
    runs_dir: Path | None = None

    def given(self, *names: str) -> dict[str, Any]:
        return {name: getattr(self, name) for name in names if getattr(self, name) is not None}


class GradeOptions(CaseOptions, GraderOptions):
    baseline: bool = False
    answered_only: bool = False


class RunOptions(CaseOptions, GraderOptions):
    baseline: bool = True
    revision: str | None = None
    adapter: Path | None = None
    checkpoints: Path | None = None
    api_base: str | None = None
    # Each prompt file, and each number of shots, makes a variant.
    prompt: tuple[Path, ...] = ()
    shots: tuple[NonNegativeInt, ...] = ()
    constrain: bool = False
    max_tokens: int | None = Field(default=None, ge=1)
    temperature: float = Field(default=0.0, ge=0, allow_inf_nan=False)
    seed: int = 0
    repeats: int = Field(default=1, ge=1, le=1000)
    thinking: bool = False
    latency: bool = False
    batch_size: int | None = Field(default=None, ge=1)

    @field_validator("prompt", "shots", mode="before")
    @classmethod
    def _one_or_several(cls, value: object) -> object:
        return value if isinstance(value, list | tuple) else () if value is None else (value,)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.adapter and self.checkpoints:
            raise ValueError("give --adapter or --checkpoints, not both")
        if self.latency and self.cluster:
            raise ValueError("--latency times this machine, so it cannot go with --cluster")
        return self
