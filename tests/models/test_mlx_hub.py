"""What a user is told when the Hub, here a server on loopback, does not supply a model."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from huggingface_hub import constants

from memobench.errors import InputError
from memobench.models.mlx.checkpoint import find_checkpoint
from memobench.progress import SILENT


@pytest.mark.parametrize(
    ("status", "code", "cause"),
    [
        (401, "RepoNotFound", "no folder or public Hugging Face model has that name"),
        (403, "GatedRepo", "it is gated"),
        (404, "RevisionNotFound", "it has no revision 'v9'"),
        (400, "Other", "Hugging Face did not supply it"),
    ],
)
def test_a_refusal_is_one_line_with_its_cause(tmp_path, monkeypatch, status, code, cause):
    class Refusing(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(status)
            self.send_header("X-Error-Code", code)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Refusing) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setattr(constants, "ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
        try:
            with pytest.raises(InputError, match=cause) as raised:
                find_checkpoint("acme/tiny", "v9", SILENT)
        finally:
            server.shutdown()
    assert str(raised.value).startswith("Cannot get the model 'acme/tiny': ")
    assert "\n" not in str(raised.value)
