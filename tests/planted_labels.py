"""Labelled answers and a judge with a planted bias, so that the right rubric is known."""

from itertools import product
from pathlib import Path

import pytest

from memobench.judges import local, trained
from memobench.judges.base import Verdict
from memobench.judges.settings import DEFAULT_JUDGE
from memobench.store.records import Usage

JUDGE = DEFAULT_JUDGE
RUBRIC = """\
# Ours.
format: 1
name: ours
weights: {task: 0.75, supporting: 0.25}  # by hand only
pass_rule: {task: 1.0, supporting: 0.5}
checks:
  must:
    dimension: task
    source: judge
    wording: 'Plainly: {claim}'
    alternatives: ['Keenly: {claim}']

  # Clarity
  concise:
    dimension: clarity
    source: rule
    settings: {max_words: 4}
  readable:
    dimension: clarity
    source: judge
    wording: Readable?
"""
THINGS = [
    " ".join(pair)
    for pair in product(
        ("red", "green", "blue", "grey", "brown", "pink"),
        ("gate", "fence", "ladder", "bench", "shelf"),
    )
]
RIGHT, WRONG = "Mend the {}.", "Sell the {}."


def cases(split=None):
    """`split` gives each case's split from its number."""
    return [
        {"id": f"c{n}", "card": "next_step", "memo": f"uh that {thing} has come apart again"}
        | {"must": [f"The {thing} gets repaired."]}
        | ({"split": split(n)} if split else {})
        for n, thing in enumerate(THINGS)
    ]


def answers():
    return [
        {"case": f"c{n}", "model": model, "answer": form.format(thing), "label": label}
        for n, thing in enumerate(THINGS)
        for model, form, label in (("mender", RIGHT, "pass"), ("seller", WRONG, "fail"))
    ]


def halves(number):
    return "dev" if number % 2 else "test"


def timid(question):
    """It tells right from wrong, but on both sides of 0.1 and not of 0.5."""
    return 0.3 if question.passage.startswith("Mend") else 0.02


class PlantedJudge:
    name, reads_context, skips = JUDGE, False, frozenset()

    def __init__(self):
        self.believes = timid
        self.asked = []

    def fingerprint(self):
        return {"type": "planted"}

    def ask(self, hearings):
        for index, hearing in enumerate(hearings):
            self.asked += hearing.questions
            yield index, [self._verdict(question) for question in hearing.questions]

    def _verdict(self, question):
        probability = 0.9 if question.id == "readable" else self.believes(question)
        return Verdict(probability=probability, error="no reply" if probability is None else None)

    def usage(self):
        return Usage()

    def close(self):
        """It has no weights."""


class Named:
    """The planted judge, under another name."""

    def __init__(self, name, planted):
        self.name, self._planted = name, planted

    def __getattr__(self, name):
        return getattr(self._planted, name)


@pytest.fixture
def judge(monkeypatch):
    """Takes the place of every local judge, and writes the rubric as ours.yaml."""
    planted = PlantedJudge()
    monkeypatch.setattr(trained, "TrainedJudge", lambda *_: planted)
    monkeypatch.setattr(local, "LocalJudge", lambda settings, _: Named(settings.name, planted))
    Path("ours.yaml").write_text(RUBRIC)
    return planted
