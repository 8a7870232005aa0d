"""Judge files, and what a `--judge` value means."""

from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from memobench.errors import InputError, unknown
from memobench.files.shipped import available
from memobench.files.validation import Frozen, Text, validate
from memobench.files.yaml import read_yaml
from memobench.models.opening import LITELLM

DEFAULT_JUDGE = "memo-base"
_NEEDS = {"mlx": ("model",), "litellm": ("model",), "trained": ("model", "adapter")}


class Measured(Frozen):
    """How well a judge, with the rules of one rubric, agreed with labels."""

    kappa: float
    n: int
    labels: Text
    rubric: Text = "default"
    pack: Text = "core"
    # The `RULES_VERSION` that it was measured with.
    rules: int = 1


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
    type: Literal["trained", "mlx", "litellm", "panel", "cascade", "none"]
    model: Text = ""
    revision: Text | None = None
    # The checks that it cannot answer, which are left out.
    skips: tuple[Text, ...] = ()
    # trained: a shipped file or a path; and the judge that answers a rubric's own questions
    adapter: Text | None = None
    general: Text = "flan-t5-large"
    # mlx chat models and litellm
    examples: tuple[Example, ...] = ()
    # mlx chat models
    system: Text | None = None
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
    # panel and cascade: names or files in a judge file, and their settings once loaded
    members: tuple["Text | JudgeSettings", ...] = ()
    # In a cascade, anything but `mean` lets the second member decide.
    combine: Literal["vote", "mean"] = "vote"
    # cascade: an answer goes to the second member if the first is less sure than this
    confidence: float = Field(default=0.9, ge=0.5, le=1)
    # On the cases of its pack; and on cases for that pack's cards by writers held out of training.
    measured: Measured | None = None
    unseen_writers: Measured | None = None

    @model_validator(mode="after")
    def _complete(self) -> Self:
        for name in _NEEDS.get(self.type, ()):
            if not getattr(self, name):
                raise ValueError(f"a judge of type {self.type} needs `{name}`")
        if self.type == "panel" and len(self.members) < 2:
            raise ValueError("a panel needs at least two `members`")
        if self.type == "cascade" and len(self.members) != 2:
            raise ValueError("a cascade needs two `members`: the first judge, and the second")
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
