"""llama.cpp's server, answering prompts that are already tokens."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

# A prompt's tokens, and the cap on its answer.
Job = tuple[list[int], int]


def answer(programs: Path, gguf: Path, jobs: Sequence[Job], slots: int) -> dict:
    """Greedy answers from a fresh server with all its slots kept busy. Loading is not timed."""
    room = max(len(prompt) + cap for prompt, cap in jobs) + 8
    with _server(programs, gguf, slots, room) as ask, ThreadPoolExecutor(slots) as pool:

        def complete(job: Job) -> str:
            settings = {"n_predict": job[1], "temperature": 0, "top_k": 1, "cache_prompt": True}
            return ask("/completion", {"prompt": job[0], **settings})["content"]

        complete((jobs[0][0][:4], 1))
        started = time.perf_counter()
        answers = list(pool.map(complete, jobs))
        return {"seconds": time.perf_counter() - started, "answers": answers}


def quantise(programs: Path, gguf: Path, target: Path) -> Path:
    done = subprocess.run([programs / "llama-quantize", gguf, target, "Q8_0"], capture_output=True)
    if done.returncode:
        sys.exit(f"llama-quantize failed:\n{done.stderr.decode(errors='replace')[-2000:]}")
    return target


@contextmanager
def _server(programs: Path, gguf: Path, slots: int, room: int) -> Iterator[Callable[..., dict]]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    direct = build_opener(ProxyHandler({}))

    def ask(path: str, body: dict | None = None) -> dict:
        data = json.dumps(body).encode() if body else None
        request = Request(f"http://127.0.0.1:{port}{path}", data)
        request.add_header("Content-Type", "application/json")
        with direct.open(request, timeout=3600) as response:
            return json.load(response)

    flags = {"--model": gguf, "--port": port, "--parallel": slots, "--ctx-size": slots * room}
    flags |= {"--threads": os.cpu_count(), "--threads-http": slots + 2}
    command = [programs / "llama-server", *(str(word) for flag in flags.items() for word in flag)]
    with tempfile.TemporaryFile() as log, subprocess.Popen(command, stdout=log, stderr=log) as own:
        try:
            deadline, ready = time.monotonic() + 300, False
            while not ready:
                time.sleep(0.2)
                if own.poll() is not None or time.monotonic() > deadline:
                    log.seek(0)
                    said = log.read().decode(errors="replace")[-2000:]
                    sys.exit(f"llama-server did not start:\n{said}")
                with suppress(OSError):
                    ready = ask("/health")["status"] == "ok"
            yield ask
        finally:
            own.terminate()
