"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI
from starlette.concurrency import run_in_threadpool
from starlette.staticfiles import StaticFiles

from memobench import __version__
from memobench.pages.rendering import STATIC
from memobench.service import job_pages, label_page, reading_pages, routes, rubric_page
from memobench.service.application import Application
from memobench.service.catalogue import ServeOptions
from memobench.service.guard import Guard
from memobench.service.problems import handle_problems

PAGES = (reading_pages.router, job_pages.router, label_page.router, rubric_page.router)


def create_app(options: ServeOptions, token: str | None = None) -> FastAPI:
    application = Application(options)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        application.jobs.wake()
        yield
        await run_in_threadpool(application.close)

    # FastAPI's own documentation pages load their scripts from another host.
    app = FastAPI(
        title="memobench", version=__version__, lifespan=lifespan, docs_url=None, redoc_url=None
    )
    app.state.application = application
    app.add_middleware(Guard, token=token)
    handle_problems(app)
    app.include_router(routes.router)
    for router in PAGES:
        app.include_router(router, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        """Whether the server is up. It needs no token."""
        return {"status": "ok", "version": __version__}

    @app.get("/api/v1/openapi.json", include_in_schema=False)
    def schema() -> dict[str, Any]:
        return app.openapi()

    return app
