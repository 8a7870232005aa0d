"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

CASES, MODEL, JUDGE, SERVERS = "Cases", "Model", "Grading", "Servers"

Json = Annotated[bool, Option("--json", help="Print JSON.")]
RunsDir = Annotated[
    Path | None, Option(help="The runs folder. Default: $MEMOBENCH_RUNS, or ./runs.")
]
RunName = Annotated[
    str, Argument(metavar="RUN", help="A run's id, part of it, its folder, or 'latest'.")
]
GradingName = Annotated[
    str | None, Option(help="A grading's id, judge or rubric. Default: the one used last.")
]
NoCache = Annotated[bool, Option("--no-cache", help="Ask models afresh; reuse nothing.")]

PackName = Annotated[str, Option(help="A pack's name or folder.", rich_help_panel=CASES)]
CasesFile = Annotated[
    Path | None,
    Option(
        help="Your own cases: a table, a transcript, or a folder of transcripts.",
        rich_help_panel=CASES,
    ),
]
Columns = Annotated[
    list[str] | None,
    Option(
        metavar="FIELD=NAME",
        help="Read a field of --cases from this column. May repeat.",
        rich_help_panel=CASES,
    ),
]
CardNames = Annotated[
    list[str] | None, Option(help="Only this card. May repeat.", rich_help_panel=CASES)
]
SplitName = Annotated[
    Literal["test", "dev", "all"] | None,
    Option(help="Which of the pack's cases. Default: test.", rich_help_panel=CASES),
]
Quick = Annotated[bool, Option("--quick", help="One case a card.", rich_help_panel=CASES)]

PromptFile = Annotated[
    Path | None,
    Option(
        help="A file with a system prompt, instructions, examples or template.",
        rich_help_panel=MODEL,
    ),
]

JudgeName = Annotated[
    str | None,
    Option(
        help="A name in judges/, a judge file, a model, litellm:NAME or none.",
        rich_help_panel=JUDGE,
    ),
]
RubricName = Annotated[
    str | None, Option(help="A name in rubrics/, or a rubric file.", rich_help_panel=JUDGE)
]
MinPass = Annotated[
    float | None,
    Option(help="Exit 1 below this pass rate: 0.85, or 85.", min=0, max=100, rich_help_panel=JUDGE),
]

JudgeApiBase = Annotated[
    str | None, Option(help="The URL of the judge's server.", rich_help_panel=SERVERS)
]
JudgeMaxTokens = Annotated[
    int | None, Option(help="The token cap of a served judge.", min=1, rich_help_panel=SERVERS)
]
Concurrency = Annotated[
    int | None, Option(help="Requests in flight. Default: 8.", min=1, rich_help_panel=SERVERS)
]
Timeout = Annotated[
    float | None, Option(help="Seconds for one request. Default: 60.", rich_help_panel=SERVERS)
]
MaxCost = Annotated[
    float | None, Option(help="Stop after this many dollars.", min=0, rich_help_panel=SERVERS)
]
Cluster = Annotated[
    str | None,
    Option(help="A Dask scheduler's address, to spread the work over.", rich_help_panel=SERVERS),
]

OutputFile = Annotated[Path | None, Option("--output", "-o", help="Write to this file.")]
JunitFile = Annotated[Path | None, Option(help="Also write JUnit XML to this file.")]
PlotFile = Annotated[Path | None, Option(help="Plot score against checkpoint in this image.")]
Target = Annotated[float, Option(help="The pass rate to reach, in percent.")]
TARGET = 85
