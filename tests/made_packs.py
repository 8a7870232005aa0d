"""Small packs, and runs of them whose every answer a test chooses."""

import json
from pathlib import Path

from typer.testing import CliRunner

import memobench
from memobench.cli.app import app

LABELS = ["keep", "erase", "ask"]


def cli(*words):
    return CliRunner().invoke(app, [str(word) for word in words])


def case(number, choice="keep", **fields):
    """No two memos share a word, and none hints at its choice."""
    word = "".join(chr(ord("a") + int(digit)) for digit in str(number))
    memo = f"zu{word} qo{word} xi{word}"
    return {"id": f"c{number}", "memo": memo, "choice": choice, "reference": choice} | fields


def write_pack(cases, settings=None, **card):
    folder = Path("cards/made")
    folder.mkdir(parents=True, exist_ok=True)
    card = {"title": "Sort", "instruction": "Say keep, erase or ask.", "choices": LABELS} | card
    (folder / "sort.yaml").write_text(json.dumps({"format": 1, **card, "cases": cases}))
    (folder / "pack.yaml").write_text(json.dumps({"format": 1, **(settings or {})}))


def graded(model, *repeats, **options):
    """The run of these answers to c0, c1 and so on, a list for each repeat. None is no answer."""
    rows = [
        {"case": f"c{number}", "model": model, "answer": answer, "repeat": repeat}
        for repeat, answers in enumerate(repeats)
        for number, answer in enumerate(answers)
        if answer is not None
    ]
    Path("answers.json").write_text(json.dumps(rows))
    return memobench.grade("answers.json", pack="made", judge="none", **options).runs[0].run


def amend_answers(run, **fields):
    """Give each answer what only a model would: each field is a list, in the answers' order."""
    run.save_answers(
        answer.model_copy(update={name: values[n] for name, values in fields.items()})
        for n, answer in enumerate(run.answers())
    )
