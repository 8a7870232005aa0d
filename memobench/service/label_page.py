"""Labelling, one answer at a time. The saved labels and the address are all its state."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field, StringConstraints

from memobench.labelling.blind import ASKS, Blind, blind
from memobench.labelling.label_report import standing_blocks
from memobench.labelling.queue import Labelling, LabelOptions
from memobench.packs.cases import Dimension
from memobench.service.linking import address, page, run_title
from memobench.service.routes import TheApplication
from memobench.store.labels import Label, RaterType

router = APIRouter(default_response_class=HTMLResponse)


class LabelQuery(BaseModel):
    run: str = ""
    setup: bool = False
    finished: bool = False
    dimension: Dimension = "task"
    rater: str = Field(default="", max_length=200)
    rater_type: RaterType = "human"
    random: bool = False
    grading: str | None = None
    # Each skipped answer's number, and the start of the id of the label that came before the skip.
    skip: list[Annotated[str, StringConstraints(pattern=r"^[0-9]{1,7}-[0-9a-f]*$")]] = []
    # The answer that Undo has brought back, and whether it had been drawn at random.
    again: int | None = Field(default=None, ge=0)
    drawn: bool | None = None


@dataclass(frozen=True)
class Step:
    """What a key does: a request, if any, and then the address to show."""

    then: str
    told: str
    send: str = ""
    body: dict[str, object] | None = None


@router.get("/label")
def label(
    application: TheApplication, request: Request, query: Annotated[LabelQuery, Query()]
) -> str:
    index = application.index
    if query.setup or not query.run:
        runs = [(index.name(one), run_title(one)) for one in index.runs()]
        return page(request, "label_setup.html", runs=runs, query=query)
    options = LabelOptions(**query.model_dump(include=set(LabelOptions.model_fields)))
    labelling = application.labelling(query.run, options)
    keys, left, given = list(labelling.answers), labelling.queue(), labelling.labels()
    skipped = {keys[n] for mark in query.skip if (n := _number(mark)) < len(keys)}
    shown = next((one for one in left if (one.case, one.repeat) not in skipped), None)
    if query.again is not None and query.again < len(keys):
        answer = labelling.answers[keys[query.again]]
        shown = blind(*labelling.run.pack.by_id[answer.case], answer)
    shown = None if query.finished else shown
    raters = {x.rater for x in application.labels.current(labelling.run.id)} - {labelling.rater}
    return page(
        request,
        "label.html",
        query=query,
        labelling=labelling,
        shown=shown,
        steps=_steps(request, query, labelling, shown, given[-1] if given else None),
        asks=ASKS[query.dimension],
        left=len(left),
        skipped=sum((one.case, one.repeat) in skipped for one in left),
        raters=sorted(raters),
        # Agreement with the grades would give them away, so it waits until the end.
        standing=[] if shown else list(standing_blocks(labelling.standing())),
    )


def _steps(
    request: Request,
    query: LabelQuery,
    labelling: Labelling,
    shown: Blind | None,
    last: Label | None,
) -> dict[str, Step]:
    def then(**changes: object) -> str:
        return address(request, **{"again": None, "drawn": None, "finished": None} | changes)

    keys, mark = list(labelling.answers), last.id[:4] if last else ""
    steps = {"undo": Step(address(request), "Nothing to undo.")}
    if query.skip and query.skip[-1].endswith(f"-{mark}"):
        back = then(skip=query.skip[:-1], again=_number(query.skip[-1]), drawn=query.random)
        steps["undo"] = Step(back, "Undone.")
    elif last:
        back = then(again=keys.index((last.case, last.repeat)), drawn=last.random)
        steps["undo"] = Step(back, "Undone.", f"DELETE /api/v1/labels/{last.id}")
    if shown:
        body = query.model_dump(include={"run", "dimension", "rater_type"})
        body |= {"case": shown.case, "repeat": shown.repeat, "rater": labelling.rater}
        # An answer that was chosen out of doubt must not come back as one drawn at random.
        body["random"] = query.random if query.drawn is None else query.drawn
        for word in ("pass", "fail"):
            told = f"Saved {shown.case}: {word}."
            steps[word] = Step(then(), told, "POST /api/v1/labels", body | {"label": word})
        skip = [*query.skip, f"{keys.index((shown.case, shown.repeat))}-{mark}"]
        steps["skip"] = Step(then(skip=skip), f"Skipped {shown.case}.")
    return steps


def _number(skip: str) -> int:
    return int(skip.partition("-")[0])
