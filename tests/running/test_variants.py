"""Each way to ask a model is a row of its own."""

import json
import re
import sys
from pathlib import Path

import pytest

import memobench
from memobench.errors import InputError
from memobench.running.run import prompts
from tests.scripted_fixtures import Warnings, sealed  # noqa: F401
from tests.scripted_server import ScriptedServer, chat

ONE_CARD = {"card": "memo_type", "judge": "none", "baseline": False}
APP = """
def echo(messages):
    print("thinking")
    return "idea" if len(messages) > 2 else "task"

async def later(messages):
    return "idea"

def broken(messages):
    raise RuntimeError("no Neural Engine")

def silent(messages):
    return None

SETTING = 3
"""


@pytest.fixture
def app(monkeypatch):
    Path("memo_app.py").write_text(APP)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield "python:memo_app"
    sys.modules.pop("memo_app", None)


def test_each_variant_has_its_own_row_manifest_and_cached_replies():
    Path("a.txt").write_text("Be brief.")
    Path("b.txt").write_text("Be kind.")
    with ScriptedServer(chat('{"choice": "task"}')) as server:

        def run(**options):
            results = memobench.run(
                "litellm:openai/m", api_base=server.url, quick=True, **ONE_CARD, **options
            )
            return [graded.run.manifest for graded in results.runs]

        made = [*run(), *run(constrain=True), *run(shots=[0, 2], prompt=["a.txt", "b.txt"])]
        assert len(server.calls) == len({manifest.id for manifest in made}) == 6
        assert run(shots=2, prompt="b.txt")[0].id == made[-1].id
        assert len(server.calls) == 6
    assert [(m.model.removeprefix("litellm:openai/"), m.shots, m.constrain) for m in made] == [
        ("m", 0, False),
        ("m + constrained", 0, True),
        *[("m + a", 0, False), ("m + a + 2-shot", 2, False)],
        *[("m + b", 0, False), ("m + b + 2-shot", 2, False)],
    ]


def test_two_variants_of_a_function_can_be_compared(app, cli):
    flags = ["--card", "memo_type", "--judge", "none", "--no-baseline", "--json"]
    printed = cli("run", "--model", f"{app}:echo", "--shots", 0, "--shots", 4, *flags).stdout
    assert "thinking" not in printed
    assert json.loads(printed)
    plain, shots = sorted(Path("runs").glob("python*"), key=lambda path: "shot" in path.name)
    assert {answer.answer for answer in memobench.load_run(shots).answers()} == {"idea"}
    assert "echo + 4-shot" in cli("compare", plain, shots, "--json").stdout


def test_a_function_is_asked_afresh_each_time(app, monkeypatch):
    def answer():
        return memobench.run(f"{app}:later", quick=True, **ONE_CARD).runs[0].run.answers()[0].answer

    assert answer() == "idea"
    monkeypatch.setattr(sys.modules["memo_app"], "later", lambda messages: "event")
    assert answer() == "event"


@pytest.mark.parametrize(
    ("function", "cause"), [("broken", "RuntimeError: no Neural Engine"), ("silent", "NoneType")]
)
def test_a_functions_errors_are_ungraded(app, function, cause):
    results = memobench.run(f"{app}:{function}", quick=True, **ONE_CARD)
    assert (results.summary[0].graded, results.summary[0].ungraded) == (0, 1)
    assert cause in results.runs[0].run.answers()[0].error


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("python:memo_app", {}, "write python:MODULE:FUNCTION"),
        ("python:memo_app.py:echo", {}, "write python:MODULE:FUNCTION"),
        ("python:memo_ap:echo", {}, "No module named 'memo_ap'"),
        ("python:memo_app:eco", {}, "no attribute 'eco'"),
        ("python:memo_app:SETTING", {}, "not a function"),
        ("python:memo_app:echo", {"constrain": True}, "--constrain needs"),
    ],
)
def test_a_function_that_cannot_run_is_refused(app, name, options, cause):
    with pytest.raises(InputError, match=cause):
        memobench.run(name, **ONE_CARD, **options)


def test_the_manuals_prompt_file_and_function_work(cli, monkeypatch):
    page = (Path(__file__).parents[2] / "docs" / "variants.md").read_text()
    for name, text in re.findall(r"```(?:yaml|python)\n# (\S+)\n(.*?)```", page, re.S):
        Path(name).write_text(text)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    _, prompts_command, run_command = re.findall(r"```sh\nmemobench (.*)\n", page)
    sent = json.loads(cli(*prompts_command.split()).stdout)["messages"]
    assert [message["content"][:6] for message in sent] == ["You la", "<memo>", "Boiler", "<memo>"]
    assert "python:pipeline:answer" in cli(*run_command.split()).stdout


def test_a_template_that_hides_the_options_is_reported():
    Path("app.yaml").write_text("template: '{memo} {instruction}'")
    progress = Warnings()
    list(prompts(Path("app.yaml"), progress=progress))
    assert progress.given == ["The template of app has no {candidates}, which similar_memo uses."]


def test_each_prompt_flag_gives_a_row(app, cli):
    Path("a.yaml").write_text("system: Be brief.")
    Path("b.yaml").write_text("system: Be kind.")
    flags = ["--prompt", "a.yaml", "--prompt", "b.yaml", "--quick", "--judge", "none", "--json"]
    printed = cli("run", "--model", f"{app}:later", "--no-baseline", *flags).stdout
    assert {row["model"][-3:] for row in json.loads(printed)["summary"]} == {"+ a", "+ b"}
