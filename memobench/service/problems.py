"""Errors as responses: JSON for programs, and a page for people."""

from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from memobench.errors import InputError
from memobench.pages.rendering import render
from memobench.render.terminal import printable
from memobench.service.refusals import Busy, Missing, Overdue, TooLarge

_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "5"}}


class Problem(BaseModel):
    detail: str


DOCUMENTED: dict[int | str, dict[str, Any]] = {
    status: {"model": Problem, "description": meaning}
    for status, meaning in {
        400: "The body is not valid JSON.",
        401: "The token is missing or wrong.",
        403: "The Host or Origin is another site's.",
        404: "There is no such pack, run, job, upload or label.",
        413: "The request, or a part of it, is too large.",
        415: "The body is not marked as JSON.",
        422: "Bad input. `detail` names the cause.",
        429: "The queue is full.",
        504: "Grading took longer than the server's --deadline.",
    }.items()
}


def problem(request: Request, status: int, detail: str) -> Response:
    headers, detail = _HEADERS.get(status), printable(detail)
    for_api = request.scope["path"].startswith("/api/")
    if for_api or "text/html" not in request.headers.get("accept", ""):
        return JSONResponse({"detail": detail}, status, headers)
    return HTMLResponse(render("problem.html", status=status, detail=detail), status, headers)


def handle_problems(app: FastAPI) -> None:
    @app.exception_handler(InputError)
    def bad_input(request: Request, error: InputError) -> Response:
        status = {Missing: 404, TooLarge: 413, Busy: 429, Overdue: 504}.get(type(error), 422)
        return problem(request, status, str(error))

    @app.exception_handler(RequestValidationError)
    def invalid(request: Request, error: RequestValidationError) -> Response:
        faults = error.errors()
        large = [fault for fault in faults if fault["type"].endswith("too_long")]
        # A misspelt field is also a missing one, and the spelling says more.
        first = (large or sorted(faults, key=lambda f: f["type"] != "extra_forbidden"))[0]
        parts = (f"[{p}]" if isinstance(p, int) else f".{p[:60]}" for p in first["loc"][1:])
        place = "".join(part for part in parts if not part.startswith((".constr", ".list[")))
        cause = "unknown field" if first["type"] == "extra_forbidden" else first["msg"]
        status = 413 if large and first["loc"][0] == "body" else 422
        return problem(request, status, f"{place.lstrip('.') or first['loc'][0]}: {cause}.")

    @app.exception_handler(HTTPException)
    def refused(request: Request, error: HTTPException) -> Response:
        response = problem(request, error.status_code, error.detail)
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(OSError)
    def disk(request: Request, error: OSError) -> Response:
        return problem(request, 503, f"The runs folder cannot be used: {error.strerror}.")
