"""What tests of served models share. Importing `sealed` applies it to every test of a module."""

import os
import socket
import warnings

import pytest

from memobench.models.base import ModelSpec, Request
from memobench.models.hosted import retries
from memobench.models.opening import open_model
from memobench.progress import SILENT, Progress
from tests.scripted_server import ScriptedServer

KEY = "sk-test-4f9a1c77e2b04d38"


@pytest.fixture(autouse=True)
def sealed(monkeypatch):
    """No real key is in reach, retries barely wait, and only a test's own servers can be called."""
    for name in list(os.environ):
        if name.upper().endswith(("_API_KEY", "_API_BASE", "_BASE_URL", "_PROXY")):
            monkeypatch.delenv(name)
    monkeypatch.setattr(retries, "FIRST_WAIT", 0.001)
    # pytest drops the filter that memobench sets when it imports litellm.
    warnings.filterwarnings("ignore", message=".*`ReadOnly` qualifier")
    strays, look_up = [], socket.getaddrinfo

    def only_our_own(host, port, *args, **kwargs):
        if host != "127.0.0.1" or port not in ScriptedServer.ports:
            strays.append((host, port))
            raise OSError(f"{host}:{port} is not this test's server")
        return look_up(host, port, *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", only_our_own)
    yield
    assert not strays


class Warnings(Progress):
    def __init__(self):
        self.given = []

    def warn(self, message):
        self.given.append(message)


def served(server, name="openai/tiny", progress=SILENT, budget=None, **settings):
    spec = ModelSpec(name=f"litellm:{name}", **{"api_base": server.url, **settings})
    return open_model(spec, progress, budget)


def answers(model, count=1, memo="Buy oats."):
    """The replies to `count` requests, whose memos differ in length."""
    chats = ([{"role": "user", "content": memo + " " * n}] for n in range(count))
    found = dict(model.answer([Request(chat, 16, 7, "a case") for chat in chats]))
    return [found[index] for index in range(count)]
