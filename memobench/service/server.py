"""Listening on an address."""

import ipaddress
import os
import re
import signal
import socket
import sys

import uvicorn

from memobench.errors import InputError
from memobench.service.app import create_app
from memobench.service.catalogue import ServeOptions

# What both a header and a cookie can carry as it is.
_TOKEN = re.compile(r"[\w.~+/=-]+", re.ASCII)
_SHORT_TOKEN = 16


def serve(options: ServeOptions, host: str, port: int, token: str | None) -> None:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    except (OSError, UnicodeError):
        raise InputError(f"--host {host} is no address of this machine. Try 127.0.0.1.") from None
    if token is None and not ipaddress.ip_address(address[0]).is_loopback:
        raise InputError(
            f"--host {host} lets other machines in, so it needs a token. Set MEMOBENCH_TOKEN or "
            "--token, for example to the output of `openssl rand -hex 16`."
        )
    if token is not None and not _TOKEN.fullmatch(token):
        raise InputError("The token must be made of letters, digits and - _ . ~ + / =.")
    app = create_app(options, token)
    try:
        listener = socket.create_server(address, family=family)
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise InputError(f"Cannot listen on port {port}: {cause}. Choose another --port.") from None
    if token and len(token) < _SHORT_TOKEN:
        print(
            f"Warning: a token under {_SHORT_TOKEN} characters is easy to guess.", file=sys.stderr
        )
    name = f"[{host}]" if ":" in host else host
    url = f"http://{name}:{listener.getsockname()[1]}"
    print(f"Serving on {url} (Ctrl-C stops it)", file=sys.stderr, flush=True)
    # An access log would hold the token of a sign-in link.
    config = uvicorn.Config(
        app, log_level="warning", access_log=False, ws="none", timeout_graceful_shutdown=3
    )
    try:
        uvicorn.Server(config).run([listener])
    finally:
        # After Ctrl-C, Python would wait for the stuck thread. SIGTERM does not get here.
        if app.state.application.stuck:
            os._exit(128 + signal.SIGINT)
