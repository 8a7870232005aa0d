"""What every request must pass before it reaches a route."""

import ipaddress
import secrets
from urllib.parse import urlsplit

from pydantic_core import from_json
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from memobench.files.limits import MEGABYTE
from memobench.service.problems import problem

BODY_BYTES = 8 * MEGABYTE
COOKIE = "memobench_token"
_HEADERS = {
    # Plots are inline SVG, which is styled by attributes.
    "content-security-policy": "default-src 'none'; script-src 'self'; connect-src 'self'; "
    "style-src 'self' 'unsafe-inline'; img-src data:; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    # Otherwise Back shows a page as it was, with answers that have been labelled since.
    "cache-control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self._app, self._token = app, token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request = Request(scope, receive)

        async def send_marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        try:
            self._check_sender(request)
            answer: ASGIApp = self._sign_in(request) or self._app
            unread = [{"type": "http.request", "body": await _body(request)}]
        except HTTPException as refusal:
            answer, unread = problem(request, refusal.status_code, refusal.detail), []
        except ClientDisconnect:
            return None

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        await answer(scope, replay, send_marked)

    def _check_sender(self, request: Request) -> None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        # Another site can point its own name at this machine, but it cannot know a token.
        if self._token is None and not _is_loopback(host):
            raise HTTPException(
                403, "The Host header is not this machine. Use localhost, or serve with --token."
            )
        foreign = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
        followed = request.method == "GET" and request.headers.get("sec-fetch-dest") == "document"
        if origin not in (None, f"http://{host}", f"https://{host}") or (foreign and not followed):
            raise HTTPException(403, "The request's Origin is another site, which is not allowed.")

    def _sign_in(self, request: Request) -> Response | None:
        """A browser gives the token once, in the address, and is sent on with a cookie."""
        path = request.scope["path"]
        if self._token is None or path == "/healthz" or path.startswith("/static/"):
            return None
        if path == "/" and self._is_token(request.query_params.get("token", "")):
            response = RedirectResponse("/", 303)
            secure = request.scope["scheme"] == "https"
            response.set_cookie(COOKIE, self._token, httponly=True, secure=secure)
            return response
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        given = bearer.strip() if scheme.lower() == "bearer" else request.cookies.get(COOKIE, "")
        if not self._is_token(given):
            raise HTTPException(401, "This server needs its token: `Authorization: Bearer TOKEN`.")
        return None

    def _is_token(self, given: str) -> bool:
        return secrets.compare_digest(given.encode(errors="replace"), str(self._token).encode())


def _is_loopback(host: str) -> bool:
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return "@" not in host and (name == "localhost" or ipaddress.ip_address(name).is_loopback)
    except ValueError:
        return False


async def _body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > BODY_BYTES:
            limit = BODY_BYTES // MEGABYTE
            raise HTTPException(413, f"The request is larger than {limit} MB. Send it in parts.")
    if not body:
        return b""
    media_type = request.headers.get("content-type", "").partition(";")[0]
    if media_type.strip().lower() != "application/json":
        raise HTTPException(415, "Send JSON, with the header `Content-Type: application/json`.")
    try:
        # Python's own parser lets through NaN, lone surrogates and nesting without end.
        from_json(body, allow_inf_nan=False)
    except ValueError as error:
        raise HTTPException(400, f"The body is not valid JSON: {error}.") from None
    return bytes(body)
