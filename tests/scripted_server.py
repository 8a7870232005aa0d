"""A chat server on loopback that replies as a test tells it to.

    with ScriptedServer(failure(429), chat("Yes.")) as server:
        memobench.run("litellm:openai/scripted", api_base=server.url)

Each step answers one request, and the last one repeats. A step is a `Response`, or a function
from the `Call` to one. `judging()` is such a function for a hosted judge.
"""

import json
import re
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self


@dataclass(frozen=True)
class Call:
    path: str
    headers: dict[str, str]
    body: dict[str, Any]

    @property
    def prompt(self) -> str:
        return "\n".join(message["content"] for message in self.body["messages"])

    @property
    def memo(self) -> str:
        """The memo that a hosted judge was shown."""
        return re.findall(r"<memo-(\w+)>\n(.*)\n</memo-\1>", self.prompt, re.S)[0][1]

    @property
    def questions(self) -> dict[int, str]:
        """What a hosted judge was asked, by number."""
        found = re.findall(
            r'<question-(\w+) number="(\d+)".*?>(.*?)</question-\1>', self.prompt, re.S
        )
        return {int(number): text.strip() for _, number, text in found}


@dataclass(frozen=True)
class Response:
    # Text is sent as it is, None drops the connection, and anything else is sent as JSON.
    body: Any
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)
    delay: float = 0.0
    # Seconds between the body's bytes.
    trickle: float = 0.0


Step = Response | Callable[[Call], Response]


def chat(
    content: str | None,
    finish_reason: str = "stop",
    tokens: tuple[int, int] | None = (400, 20),
    delay: float = 0.0,
) -> Response:
    """A reply in OpenAI's format. `tokens` are those of the prompt and of the reply."""
    message = {"role": "assistant", "content": content}
    body: dict[str, Any] = {
        "id": "scripted",
        "object": "chat.completion",
        "created": 0,
        "choices": [{"index": 0, "message": message, "finish_reason": finish_reason}],
    }
    if tokens:
        body["usage"] = {
            "prompt_tokens": tokens[0],
            "completion_tokens": tokens[1],
            "total_tokens": sum(tokens),
        }
    return Response(body, delay=delay)


def failure(status: int, message: str = "scripted", retry_after: str | None = None) -> Response:
    headers = {"Retry-After": retry_after} if retry_after else {}
    return Response({"error": {"message": message}}, status, headers)


def ollama_chat(content: str, done_reason: str = "stop") -> Response:
    message = {"role": "assistant", "content": content}
    counts = {"prompt_eval_count": 400, "eval_count": 20}
    return Response({"message": message, "done": True, "done_reason": done_reason, **counts})


def anthropic_chat(content: str) -> Response:
    body = {"id": "scripted", "type": "message", "role": "assistant", "model": "claude-haiku-4-5"}
    usage = {"input_tokens": 400, "output_tokens": 20}
    parts = [{"type": "text", "text": content}]
    return Response({**body, "content": parts, "stop_reason": "end_turn", "usage": usage})


def gemini_chat(content: str) -> Response:
    candidate = {"content": {"role": "model", "parts": [{"text": content}]}, "finishReason": "STOP"}
    usage = {"promptTokenCount": 400, "candidatesTokenCount": 20, "totalTokenCount": 420}
    return Response({"candidates": [candidate], "usageMetadata": usage})


def verdicts(*answers: str) -> str:
    """The JSON of a judge that gives these answers to questions 1, 2 and so on."""
    rows = [
        {"question": number, "reason": f"Reason {number}.", "answer": answer}
        for number, answer in enumerate(answers, 1)
    ]
    return json.dumps({"verdicts": rows})


def judging(decide: Callable[[str], bool] = lambda question: True, delay: float = 0.0) -> Step:
    """A well-behaved judge, whose answer to each question is `decide(question)`."""

    def respond(call: Call) -> Response:
        answers = ["yes" if decide(text) else "no" for text in call.questions.values()]
        return chat(verdicts(*answers), tokens=(len(call.prompt) // 4, 20), delay=delay)

    return respond


def judging_claims(decide: Callable[[str], bool] = lambda question: True) -> Step:
    """As `judging` on the default rubric's questions about a claim. It finds no other fault."""
    return judging(lambda text: decide(text) if '"' in text else "memo contradicts" not in text)


class ScriptedServer(ThreadingHTTPServer):
    request_queue_size = 128
    # The ports that tests may connect to.
    ports: set[int] = set()

    def __init__(self, *steps: Step) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.ports.add(self.server_port)
        self.steps = list(steps)
        self.calls: list[Call] = []
        self.most_at_once = 0
        self.root = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.root}/v1"
        self._at_once = 0
        self._lock = threading.Lock()
        self.closed = threading.Event()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.closed.set()
        self.shutdown()
        self.server_close()
        self.ports.discard(self.server_port)

    def respond(self, call: Call) -> Response:
        with self._lock:
            self.calls.append(call)
            step = self.steps.pop(0) if len(self.steps) > 1 else self.steps[0]
            response = step(call) if callable(step) else step
            self._at_once += 1
            self.most_at_once = max(self.most_at_once, self._at_once)
        self.closed.wait(response.delay)
        with self._lock:
            self._at_once -= 1
        return Response(None) if self.closed.is_set() else response


class _Handler(BaseHTTPRequestHandler):
    server: ScriptedServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        response = self.server.respond(Call(self.path, headers, body))
        if response.body is None:
            self.close_connection = True
            return
        is_text = isinstance(response.body, str)
        if not is_text and "choices" in response.body:
            # Real servers name the model, and litellm prices a reply by that name.
            text = json.dumps({"model": body.get("model"), **response.body})
        else:
            text = response.body if is_text else json.dumps(response.body)
        self.send_response(response.status)
        self.send_header("Content-Type", "text/html" if is_text else "application/json")
        self.send_header("Content-Length", str(len(text.encode())))
        for name, value in response.headers.items():
            self.send_header(name, value)
        self.end_headers()
        data = text.encode()
        for part in [data[n : n + 1] for n in range(len(data))] if response.trickle else [data]:
            self.wfile.write(part)
            self.server.closed.wait(response.trickle)

    def handle(self) -> None:
        # A client that timed out has hung up.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass
