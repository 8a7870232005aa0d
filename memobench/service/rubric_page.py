"""The rubric workbench. Its edits are in the address, as CHECK.FIELD=VALUE."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse, JSONResponse
from pydantic import FiniteFloat, TypeAdapter
from pydantic_core import from_json

from memobench.errors import InputError
from memobench.files.validation import validate
from memobench.grading.rubric import Check, load_rubric
from memobench.judges.kinds import kind_of
from memobench.judges.settings import load_judge
from memobench.pages.rendering import render
from memobench.service.job_pages import listed_jobs
from memobench.service.linking import PAGE_SIZE, page
from memobench.service.requests import PreviewRequest
from memobench.service.routes import OnceKey, TheApplication
from memobench.store.jobs import Job
from memobench.tuning.rubric_files import RubricFile
from memobench.tuning.workbench import Edit

_NUMBER: TypeAdapter[int | float] = TypeAdapter(int | FiniteFloat)

router = APIRouter(default_response_class=HTMLResponse)


@dataclass
class CheckForm:
    """By field: what the rubric has, and what the address has instead."""

    name: str
    check: Check
    original: dict[str, bool | int | float]
    given: dict[str, str] = field(default_factory=dict)

    def default(self, key: str) -> str:
        value = self.original[key]
        return str(value).lower() if isinstance(value, bool) else f"{value:g}"

    def shown(self, key: str) -> str:
        return self.given.get(key, self.default(key))

    def edit(self, card: str) -> Edit:
        values = {key: self._value(key, text) for key, text in self.given.items()}
        own = {key: values.pop(key) for key in ("enabled", "threshold") if key in values}
        fields = {"check": self.name, "card": card or None, "settings": values} | own
        return validate(Edit, fields, self.name)

    def _value(self, key: str, text: str) -> Any:
        is_switch = isinstance(self.original[key], bool)
        with suppress(ValueError):
            value = (
                from_json(text, allow_inf_nan=False) if is_switch else _NUMBER.validate_python(text)
            )
            if isinstance(value, bool) == is_switch:
                return value
        raise InputError(
            f"{self.name}: {key} must be {'true or false' if is_switch else 'a number'}."
        )


@router.get("/rubric")
def workbench(
    application: TheApplication,
    request: Request,
    rubric: Annotated[str, Query(max_length=200)] = "",
    judge: Annotated[str, Query(max_length=200)] = "",
    labels: Literal["mine", "shipped", "both"] | None = None,
    pack: Annotated[str, Query(min_length=1, max_length=200)] = "core",
    card: str = "",
    saved: str = "",
    job: str = "",
) -> str:
    catalogue, previews = application.catalogue, application.previews
    setup = PreviewRequest(
        rubric=rubric or catalogue.options.rubric,
        judge=judge or catalogue.options.judge,
        labels=labels or previews.best_labels(pack),
        pack=pack,
    )
    options = catalogue.grader_options(setup)
    cards = [one.id for one in catalogue.pack(pack).cards]
    card = card if card in cards else ""
    forms = _forms(setup, card, request.query_params)
    download = catalogue.download([], setup.judge)
    tried = written = problem = None
    try:
        setup = setup.model_copy(update={"edits": [f.edit(card) for f in forms if f.given]})
        written = previews.saved_as(setup, saved)
        # Held-out labels are shown only for a saved rubric, so that they steer no change.
        setup = setup.model_copy(update={"held_out": bool(written), "download": bool(download)})
        tried = None if download else previews.try_out(setup)
    except InputError as error:
        problem = str(error)
    return page(
        request,
        "rubric.html",
        setup=setup,
        forms=forms,
        cards=[("", "every card"), *cards],
        card=card,
        catalogue=catalogue,
        download=download,
        tried=tried,
        saved=written,
        problem=problem,
        free_name=RubricFile(options.rubric).free_path().stem,
        most=PAGE_SIZE,
        **listed_jobs(application, job),
    )


@router.post("/rubric/preview")
def preview(application: TheApplication, request: PreviewRequest) -> str:
    tried = application.previews.try_out(request)
    return render("parts/preview.html", tried=tried, setup=request, most=PAGE_SIZE)


@router.post("/rubric/ask", response_class=JSONResponse, status_code=202)
def ask(application: TheApplication, request: PreviewRequest, key: OnceKey = None) -> Job:
    return application.queue_verdicts(request, key)


@router.post("/rubric/save", status_code=201)
def save(application: TheApplication, request: PreviewRequest, name: str = "") -> str:
    saved = application.previews.save(request, name.strip() or None)
    return render("parts/saved.html", saved=saved)


def _forms(setup: PreviewRequest, card: str, query: Mapping[str, str]) -> list[CheckForm]:
    rubric, judge = load_rubric(setup.rubric), load_judge(setup.judge)
    forms = []
    for name in rubric.checks:
        check = rubric.check(name, card)
        original: dict[str, bool | int | float] = {"enabled": check.enabled, **check.settings}
        if check.source == "judge":
            if not kind_of(judge).asks:
                continue
            original["threshold"] = round(check.threshold(judge.name), 3)
        given = {key: query[f"{name}.{key}"] for key in original if f"{name}.{key}" in query}
        forms.append(CheckForm(name, check, original, given))
    return forms
