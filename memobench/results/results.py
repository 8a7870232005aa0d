"""What `run`, `grade` and `report` return."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import polars as pl
from pydantic_core import to_jsonable_python

from memobench.models.opening import BASELINE
from memobench.results.classes import Classification, classifications
from memobench.results.corrected_rate import Corrected
from memobench.results.diagnosis import Diagnosis, diagnose
from memobench.results.frames import SCORES, GradedRun, results_frame
from memobench.results.paraphrases import ParaphraseGroup, paraphrase_groups
from memobench.results.summaries import Summary, summarise

RESULT_COLUMNS = (
    *("run", "grading", "model", "pack", "card", "case", "repeat", "answer", "outcome"),
    *(*SCORES, "truncated", "choice", "rating", "valid", "meaning", "latency", "error"),
    *("precision", "recall", "confidence", "escalated"),
)


@dataclass
class Results:
    runs: Sequence[GradedRun]
    # Baseline runs that were not asked for, but stand beside the others in tables.
    beside: Sequence[GradedRun] = ()
    # Why each model that could not run at all failed.
    failures: dict[str, str] = field(default_factory=dict)
    # How the grades agree with the `label` column of an answers file.
    label_agreement: dict[str, Any] | None = None
    # By run id, for runs with labels: the pass rate corrected for the judge's errors.
    corrected: dict[str, Corrected] = field(default_factory=dict)
    # The id of the rule baseline, where `run` added it to `runs` unasked.
    added: str | None = None

    @cached_property
    def frame(self) -> pl.DataFrame:
        """The `results_frame` of `runs`, then `beside`."""
        return results_frame([*self.runs, *self.beside])

    @cached_property
    def rows(self) -> list[Summary]:
        """The summaries of `runs`, then `beside`."""
        return summarise([*self.runs, *self.beside], self.frame)

    @cached_property
    def classification(self) -> list[Classification]:
        """One for each run and `classify` card."""
        return list(classifications([*self.runs, *self.beside], self.frame))

    @cached_property
    def paraphrases(self) -> list[ParaphraseGroup]:
        """One for each run and group of paraphrases."""
        return list(paraphrase_groups([*self.runs, *self.beside], self.frame))

    @cached_property
    def diagnosis(self) -> list[Diagnosis]:
        """One for each run and card whose failures share a cause."""
        return [found for graded in self.runs for found in diagnose(graded, self.runs)]

    @property
    def summary(self) -> list[Summary]:
        return self.rows[: len(self.runs)]

    @property
    def folders(self) -> dict[str, Path]:
        """By run id."""
        return {graded.run.id: graded.run.folder for graded in (*self.runs, *self.beside)}

    @property
    def tested(self) -> list[Summary]:
        """The runs that can fail a build. A baseline counts only if it alone was asked for."""
        asked = [s for s in self.summary if s.run != self.added]
        return [s for s in asked if not s.model.startswith(BASELINE)] or asked

    @property
    def results(self) -> list[dict[str, Any]]:
        return [row for frame in self._detailed() for row in frame.iter_rows(named=True)]

    @property
    def complete(self) -> bool:
        return not self.failures and all(summary.complete for summary in self.summary)

    def below(self, pass_rate: float) -> list[Summary]:
        return [s for s in self.tested if (s.pass_rate or 0) < pass_rate]

    def to_dict(self) -> dict[str, Any]:
        """The JSON of `--json`."""
        return {**self._head(), "results": self.results}

    def json_chunks(self) -> Iterator[str]:
        """`to_dict` as JSON text, without holding every check of every answer at once."""
        yield json.dumps(self._head(), allow_nan=False)[:-1] + ', "results": [\n'
        separator = ""
        for frame in self._detailed():
            for part in frame.iter_slices(2000):
                yield separator + part.write_ndjson().rstrip("\n").replace("\n", ",\n")
                separator = ",\n"
        yield "\n]}\n"

    def _head(self) -> dict[str, Any]:
        head = {
            "summary": self.summary,
            "baselines": self.rows[len(self.runs) :],
            "classification": self.classification,
            "paraphrases": self.paraphrases,
            "diagnosis": self.diagnosis,
            "failures": self.failures,
            "label_agreement": self.label_agreement,
            "corrected": self.corrected,
        }
        return dict(to_jsonable_python(head))

    def _detailed(self) -> Iterator[pl.DataFrame]:
        for run in self.runs:
            frame = results_frame([run], checks=True).filter(pl.col("disputed").is_null())
            yield frame.select(*RESULT_COLUMNS, "checks")
