"""What the tests of the service and of the HTML report share."""

import threading
import time
from html.parser import HTMLParser

from memobench import load_run
from memobench.store.records import Usage
from tests.planted_labels import PlantedJudge

HOSTILE = "</script><img src=x onerror=alert(1)>"
QUIET_BROWSER = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]
TERSE = (
    "{format: 1, weights: {task: 0.75, supporting: 0.25}, pass_rule: {task: 1, supporting: 1},"
    " checks: {choice: {dimension: task, source: rule},"
    " concise: {dimension: clarity, source: rule, settings: {max_words: 2}}}}"
)
CASES = [
    {
        "id": f"c{n}",
        "card": "memo_type",
        "memo": memo,
        "choice": "task",
        "tags": ["odd" if n % 2 else "even"],
    }
    for n, memo in enumerate(["oil the gate", "post the parcel", "ring the vet", "fix the tap"])
]


def grading(model="phone", answers=("task", "task", "idea", "task"), **fields):
    rows = [{"case": f"c{n}", "model": model, "answer": text} for n, text in enumerate(answers)]
    return {"answers": rows, "cases": CASES} | fields


def graded(client, body):
    """The id of the first run that this request makes."""
    response = client.post("/api/v1/grade", json=body)
    assert response.status_code == 200, response.text
    return response.json()["summary"][0]["run"]


def queued(client, path="/api/v1/runs", **body):
    response = client.post(path, json=body)
    assert response.status_code == 202, response.text
    return response.json()["id"]


def visit(page, client, path):
    page.goto(str(client.base_url.join(path)))


def settled(page):
    """Waits until the page is that of its address."""
    page.wait_for_selector("main:not([aria-busy])")


def sized(run, gigabytes):
    """Gives a saved run what only a local model's would have."""
    size, run = int(gigabytes * 1e9), load_run(run)
    usage = Usage(model_bytes=size, peak_memory=2 * size, tokens_per_second=50 / gigabytes)
    run.save_manifest(run.manifest.model_copy(update={"usage": usage, "source": "model"}))


def until(condition):
    deadline = time.monotonic() + 240
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def finished(client, job):
    def over():
        found = client.get(f"/api/v1/jobs/{job}").json()
        return found if found["state"] not in ("queued", "running") else None

    return until(over)


class HeldJudge(PlantedJudge):
    """Gives one verdict, then waits to be let go. It notes each thread that it works on."""

    def __init__(self):
        super().__init__()
        self.holding, self.go = threading.Event(), threading.Event()
        self.threads, self.loaded, self.loads = set(), False, 0

    def ask(self, hearings):
        self.threads.add(threading.get_ident())
        self.loads += not self.loaded
        self.loaded = True
        for heard in super().ask(hearings):
            yield heard
            self.holding.set()
            self.go.wait(120)

    def close(self):
        self.loaded = False


class Parsed(HTMLParser):
    """A page's tags, attributes and text, as the standard library reads them."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self._text = [], [], []
        self.feed(html)
        self.text = " ".join(" ".join(self._text).split())

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes += attrs

    def handle_data(self, data):
        if self.lasttag not in ("script", "style"):
            self._text.append(data)

    def values(self, *names):
        return [value for name, value in self.attributes if name in names]
