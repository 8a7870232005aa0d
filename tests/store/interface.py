"""What callers can rely on: flags, routes, JSON keys and Python names, each as a line of text.

`interface-0.1.0.txt` holds what these functions gave on release 0.1.0. Never edit it. A later
release adds a file of its own.
"""

import inspect
import json
import re
from pathlib import Path

from typer.main import get_command
from typer.testing import CliRunner

import memobench
from memobench.cli.app import app

RULES = "--judge none"
# Each is run with --json, in this order, in an empty folder.
COMMANDS = (
    "cards list made",
    "cards check made",
    f"run --model baseline:echo --pack made {RULES}",
    f"grade answers.json --pack made {RULES}",
    "label new --import labels.csv --random --rater ann",
    "label old --export sheet.csv",
    "report",
    "show new",
    "compare old new",
    f"gate --pack made --run new {RULES}",
    "judges list",
    "judges check none --labels answers.json --pack made",
    "judges compare none other --labels answers.json --pack made",
    f"judges probe --count 30 {RULES}",
    f"rubric tune --labels answers.json --pack made {RULES}",
    "agreement ratings.csv",
    "prompts --pack made --quick",
    "cards freeze made --provenance model",
    "init",
)
# The keys of these objects are data, such as the names of runs or checks.
MAPS = re.compile(r"\b(corrected|sha256|fingerprint|settings)$")


def flags(command=None, path="memobench"):
    command = command or get_command(app)
    arguments = [p for p in command.params if p.param_type_name == "argument"]
    yield from (f"{path} <argument {n}>" for n, _ in enumerate(arguments, 1))
    for option in (p for p in command.params if p not in arguments):
        for flag in (*option.opts, *option.secondary_opts):
            yield f"{path} {flag}" + ("" if option.is_flag else " VALUE")
            yield from [f"{path} {flag} may repeat"] * option.multiple
            yield from (f"{path} {flag} {c}" for c in option.type_descriptor.choices or ())
    for name, inner in getattr(command, "commands", {}).items():
        yield from flags(inner, f"{path} {name}")


def routes(service):
    schema = service.openapi()

    def fields(part, path):
        if "$ref" in part:
            part = schema["components"]["schemas"][part["$ref"].rpartition("/")[2]]
        for inner in (*part.get("anyOf", ()), *part.get("prefixItems", ())):
            yield from fields(inner, path)
        for kind in ("items", "additionalProperties"):
            if isinstance(part.get(kind), dict):
                yield from fields(part[kind], path)
        for name, inner in part.get("properties", {}).items():
            yield f"{path}.{name}"
            yield from fields(inner, f"{path}.{name}")

    for path, methods in schema["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            yield route
            yield from (f"{route} ?{p['name']}" for p in operation.get("parameters", ()))
            bodies = {"takes": operation.get("requestBody", {})}
            bodies |= {s: body for s, body in operation["responses"].items() if s < "300"}
            for side, body in bodies.items():
                if content := body.get("content", {}).get("application/json"):
                    yield from fields(content["schema"], f"{route} {side} ")


def pages(*routers):
    for route in (route for router in routers for route in router.routes):
        yield from (f"{method} {route.path}" for method in route.methods)


def json_keys():
    _write_inputs()
    for command in COMMANDS:
        result = CliRunner().invoke(app, [*command.split(), "--json"], catch_exceptions=False)
        assert result.exit_code in (0, 1), f"{command}: {result.output}"
        name = re.match(r"(cards |judges |rubric )?\w+", command)[0]
        yield from _keys(json.loads(result.stdout), f"{name} --json ")


def python_names(option_types):
    """`option_types` gives, for a function that takes `**options`, the model that holds them."""
    for name in memobench.__all__:
        yield f"memobench.{name}"
        if inspect.isfunction(function := getattr(memobench, name)):
            for place, given in enumerate(inspect.signature(function).parameters.values(), 1):
                if given.kind is given.VAR_KEYWORD:
                    yield from (f"memobench.{name}({o}=)" for o in option_types[name].model_fields)
                    continue
                yield f"memobench.{name}({given.name}=)"
                if given.kind is given.POSITIONAL_OR_KEYWORD:
                    yield f"memobench.{name}({given.name} as argument {place})"


def _keys(data, path):
    if isinstance(data, list):
        for inner in data:
            yield from _keys(inner, path)
    elif isinstance(data, dict):
        for key, inner in data.items():
            own = f"{path}.{'*' if MAPS.search(path) else key}"
            yield own
            yield from _keys(inner, own)


def _write_inputs():
    choices = ["keep", "erase", "ask"]
    cases = [
        {"id": f"c{n}", "memo": f"zu{a} qo{a} xi{a}", "choice": c, "reference": c}
        for n, (a, c) in enumerate(zip("abcdefghijklmnopqrstuvwx", choices * 8, strict=True))
    ]
    card = {"title": "Sort", "instruction": "Say keep, erase or ask.", "choices": choices}
    cases = [case | {"split": "dev" if n % 2 else "test"} for n, case in enumerate(cases)]
    answers = [
        {"case": case["id"], "model": model, "answer": choices[(n + (n % step == 0)) % 3]}
        | {"label": "pass" if n % step and n != 2 else "fail"}
        for model, step in (("old", 4), ("new", 5))
        for n, case in enumerate(cases)
    ]
    files = {
        "cards/made/pack.yaml": json.dumps({"format": 1}),
        "cards/made/sort.yaml": json.dumps({"format": 1, **card, "cases": cases}),
        "judges/other.yaml": json.dumps({"format": 1, "type": "none"}),
        "answers.json": json.dumps(answers),
        "labels.csv": "case,label\n" + "".join(f"{a['case']},{a['label']}\n" for a in answers[24:]),
        "ratings.csv": "item,rater,label\n"
        + "".join(f"{a['case']},{a['model']},{a['label']}\n" for a in answers),
    }
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)
