"""Judge files, and what a `--judge` value means."""

from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from memobench.errors import InputError, unknown
from memobench.files.shipped import available
from memobench.files.validation import Frozen, Text, validate
from memobench.files.yaml import read_yaml
from memobench.models.opening import LITELLM

DEFAULT_JUDGE = "flan-t5-large"


class Measured(Frozen):
    """How well a judge, with the rules of one rubric, agreed with labels."""

    kappa: float
    n: int
    labels: Text
    rubric: Text = "default"


class Example(Frozen):
    """A worked question shown to a chat judge before the real one."""

    passage: Text
    question: Text
    answer: Literal["yes", "no"]


class JudgeSettings(Frozen):
    format: Literal[1] = 1
    name: Text = ""
    description: Text = ""
    # mlx: a T5 or any mlx-lm chat model, told apart by its config.json.
    type: Literal["mlx", "litellm", "panel", "none"]
    model: Text = ""
    revision: Text | None = None
    # mlx chat models
    system: Text | None = None
    examples: tuple[Example, ...] = ()
    needs: Literal["apple-silicon"] | None = None
    # litellm
    api_base: Text | None = None
    api_key_env: Text | None = None
    mode: Literal["md_json", "json_schema"] = "md_json"
    temperature: float | None = 0.0
    max_tokens: int = Field(default=1024, ge=1)
    context_tokens: int | None = Field(default=None, ge=1)
    concurrency: int = Field(default=8, ge=1)
    timeout: float = Field(default=60.0, gt=0)
    # panel: names or files in a judge file, and their settings once loaded
    members: tuple["Text | JudgeSettings", ...] = ()
    combine: Literal["vote", "mean"] = "vote"
    measured: Measured | None = None

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.type in ("mlx", "litellm") and not self.model:
            raise ValueError(f"a judge of type {self.type} needs `model`")
        if self.type == "panel" and len(self.members) < 2:
            raise ValueError("a panel needs at least two `members`")
        return self

    def without_addresses(self) -> dict[str, Any]:
        """The settings as a run keeps them: a server's URL may hold a password."""
        kept = self.model_dump(mode="json", exclude={"api_base", "members"}, exclude_none=True)
        members = [m if isinstance(m, str) else m.without_addresses() for m in self.members]
        return {**kept, "members": members}


def load_judge(value: str | Path | None = None, api_base: str | None = None) -> JudgeSettings:
    """Read a name in judges/, a judge file, a model name or `none`."""
    settings = _resolve(str(value or DEFAULT_JUDGE), within=())
    return settings.model_copy(update={"api_base": api_base}) if api_base else settings


def _resolve(value: str, within: tuple[Path, ...]) -> JudgeSettings:
    known = available("judges")
    path = known.get(value, Path(value).expanduser())
    if value.startswith(LITELLM):
        return JudgeSettings(name=value, type="litellm", model=value.removeprefix(LITELLM))
    if path.is_file():
        return _read(path.resolve(), within)
    if path.is_dir() or ("/" in value and path.suffix not in (".yaml", ".yml")):
        return JudgeSettings(name=value, type="mlx", model=value)
    raise unknown("judge", value, known)


def _read(path: Path, within: tuple[Path, ...]) -> JudgeSettings:
    if path in within:
        raise InputError(f"{path}: a panel cannot be a member of itself.")
    settings = validate(JudgeSettings, read_yaml(path), str(path))
    members = tuple(
        _resolve(member, (*within, path)) if isinstance(member, str) else member
        for member in settings.members
    )
    return settings.model_copy(update={"name": settings.name or path.stem, "members": members})
