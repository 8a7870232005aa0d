import os
import shutil
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack

import httpx
import pytest
import uvicorn
from huggingface_hub import constants

from memobench.service import run_index
from memobench.service.app import create_app
from memobench.service.catalogue import ServeOptions
from tests.serving import QUIET_BROWSER


@pytest.fixture(autouse=True)
def no_published_runs(monkeypatch, tmp_path):
    monkeypatch.setattr(run_index, "SHIPPED", tmp_path / "shipped")


@pytest.fixture
def serve():
    """Starts a server in this process, and gives a client of it. `client.stop()` ends it early."""

    def start(token=None, port=0, **options):
        listener = socket.create_server(("127.0.0.1", port))
        app = create_app(ServeOptions(**{"judge": "none"} | options), token)
        server = uvicorn.Server(uvicorn.Config(app, log_level="warning", ws="none"))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        client = connect(stack, f"http://127.0.0.1:{listener.getsockname()[1]}")

        def stop():
            server.should_exit = True
            thread.join()

        thread.start()
        stack.callback(stop)
        client.stop = stop
        return client

    with ExitStack() as stack:
        yield start


@pytest.fixture
def no_models(monkeypatch, tmp_path):
    """A machine with no downloaded model, so that no request can load one."""
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "no-models"))


@pytest.fixture
def client(serve, no_models):
    return serve()


@pytest.fixture
def command():
    """Starts `memobench serve` as a user does, and gives the process and a client of it."""

    def start(*flags):
        words = [sys.executable, "-m", "memobench", "serve", "--port", "0", *flags]
        process = stack.enter_context(subprocess.Popen(words, stderr=subprocess.PIPE, text=True))
        stack.callback(process.kill)
        first = process.stderr.readline()
        assert first.startswith("Serving on http://127.0.0.1:"), first
        return process, connect(stack, first.split()[2])

    with ExitStack() as stack:
        yield start


def connect(stack, url):
    return stack.enter_context(httpx.Client(base_url=url, timeout=120, trust_env=False))


@pytest.fixture(scope="module")
def browser():
    """Chromium, or with TEST_BROWSER=firefox-esr Debian's Firefox, which needs playwright 1.58."""
    name = os.environ.get("TEST_BROWSER", "chromium")
    path = shutil.which(name) or shutil.which(f"{name}-browser")
    if path is None:
        pytest.skip(f"there is no {name} on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        if "firefox" in name:
            yield playwright.firefox.launch(executable_path=path, channel="moz-firefox")
        else:
            yield playwright.chromium.launch(executable_path=path, args=QUIET_BROWSER)


@pytest.fixture
def page(browser):
    """Fails the test on a dialog, a script error, a blocked load, or a load from elsewhere."""
    context, faults = browser.new_context(), []
    page = context.new_page()
    page.set_default_timeout(30_000)
    page.on("response", lambda reply: reply.status == 500 and faults.append(reply.url))
    own = ("http://127.0.0.1:", "file:", "data:")
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    page.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
    yield page
    context.close()
    assert not faults
