"""What a server can be asked. Every pack, judge, rubric and model is a name, never a path."""

from typing import Annotated, Any, Literal

from pydantic import AliasChoices, Base64Bytes, BaseModel, ConfigDict, Field, StringConstraints

from memobench.packs.cases import Dimension
from memobench.running.answer_rows import MODEL_COLUMNS
from memobench.store.labels import RaterType
from memobench.tuning.workbench import Edit

MOST_ANSWERS = 10_000
ANSWER_CHARACTERS = 100_000

Name = Annotated[str, Field(min_length=1, max_length=200)]
Names = Annotated[list[Name], Field(min_length=1, max_length=1000)]
Shots = Annotated[int, Field(ge=0, le=100)]
Memo = Annotated[str, StringConstraints(strip_whitespace=True, max_length=ANSWER_CHARACTERS)]


class _Request(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Graded(_Request):
    judge: Name | None = Field(default=None, description="Default: the server's judge.")
    rubric: Name | None = Field(default=None, description="Default: the server's rubric.")
    download: bool | None = Field(
        default=None,
        description="Whether missing weights may be fetched. Default: only those of the server's "
        "judge, and of the models and judges that it allows by name.",
    )


class GivenAnswer(BaseModel):
    """Other fields are ignored, as in an answers file."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    case: Name
    model: Name = Field(default="unnamed", validation_alias=AliasChoices(*MODEL_COLUMNS))
    answer: Annotated[str, Field(max_length=ANSWER_CHARACTERS)]
    repeat: int | None = Field(default=None, ge=0, le=1000)
    label: bool | Name | None = None
    error: Annotated[str, Field(max_length=ANSWER_CHARACTERS)] | None = Field(
        default=None, description="Why the answer is blank, which leaves it ungraded."
    )


class GradeRequest(Graded):
    answers: list[GivenAnswer] = Field(min_length=1, max_length=MOST_ANSWERS)
    cases: list[dict[str, Any]] | None = Field(
        default=None,
        max_length=MOST_ANSWERS,
        description="Your own cases, on the pack's cards, with the fields of a --cases file.",
    )
    pack: Name = "core"
    save: bool = Field(default=True, description="False leaves no run behind.")


class _Answered(Graded):
    model: Name | Names
    pack: Name = "core"

    @property
    def models(self) -> list[str]:
        return [self.model] if isinstance(self.model, str) else self.model


class RunRequest(_Answered):
    cases: Name | Annotated[list[dict[str, Any]], Field(max_length=MOST_ANSWERS)] | None = Field(
        default=None,
        description="The id of an upload, or your own cases with the fields of a --cases file.",
    )
    column: list[Name] = Field(default=[], max_length=50, description="FIELD=NAME, for an upload.")
    card: Name | Annotated[list[Name], Field(max_length=200)] = []
    split: Literal["test", "dev", "all"] = "test"
    quick: bool = False
    baseline: bool = True
    max_tokens: int | None = Field(default=None, ge=1, le=32_768)
    temperature: float = Field(default=0.0, ge=0, le=10)
    repeats: int = Field(default=1, ge=1, le=100)
    seed: int = Field(default=0, ge=0, lt=2**32)
    prompt: list[Name] = Field(default=[], max_length=10, description="Files in `prompts/`.")
    shots: Shots | Annotated[list[Shots], Field(max_length=10)] = 0
    constrain: bool = False
    thinking: bool = False
    batch_size: int | None = Field(default=None, ge=1, le=256)


class PlaygroundRequest(_Answered):
    memo: Memo


class KeepRequest(_Request):
    """A memo from the playground, as a case of one card."""

    memo: Memo
    pack: Name = "core"
    card: Name
    expected: Memo = ""


class UploadedFile(_Request):
    name: Annotated[str, Field(min_length=1, max_length=1000)]
    content: Base64Bytes


class UploadRequest(_Request):
    """Either one table, or transcripts, or pasted text."""

    files: list[UploadedFile] = Field(default=[], max_length=MOST_ANSWERS)
    text: str = ""
    layout: Literal["lines", "paragraphs", "table"] = Field(
        default="lines", description="Of `text`: what holds one memo, or a table with a header."
    )


class GradingRequest(Graded):
    runs: Names


class PreviewRequest(Graded):
    """Edits to a rubric, and the labels to try them on."""

    labels: Literal["mine", "shipped", "both"] = "mine"
    pack: Name = "core"
    edits: list[Edit] = Field(default=[], max_length=500)
    held_out: bool = False


class LabelRequest(_Request):
    run: Name
    case: Name
    repeat: int = Field(default=0, ge=0, le=1000)
    label: Literal["pass", "fail"]
    dimension: Dimension = "task"
    rater: Name | None = Field(default=None, description="Default: the server's login name.")
    rater_type: RaterType = "human"
    random: bool = Field(default=False, description="Whether the answer was drawn at random.")
