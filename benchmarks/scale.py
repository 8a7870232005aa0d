"""Time and memory of `grade --judge none`, `report` and `compare` as the answers grow.

Each size is two models' answers to copies of the core cases. Every memo and answer is made
distinct, so that no cache of parsed text flatters the larger size.
"""

import argparse
import json
import tempfile
from itertools import cycle, islice
from pathlib import Path

import memobench
from benchmarks.timing import measure


def write_files(folder: Path, answers: int) -> None:
    core = [case for _, case in memobench.load_pack("core").items()]
    with (folder / "cases.jsonl").open("w") as cases, (folder / "answers.jsonl").open("w") as out:
        for n, case in enumerate(islice(cycle(core), answers // 2)):
            word = "".join(chr(ord("a") + int(digit)) for digit in str(n))
            row = case.model_dump(mode="json", exclude_defaults=True)
            print(json.dumps(row | {"id": f"c{n}", "memo": f"{case.memo} {word}"}), file=cases)
            wrong = core[(n + 1) % len(core)].reference
            for model, answer in (
                ("good", case.reference),
                ("poor", (case.reference, wrong)[n % 2]),
            ):
                line = {"case": f"c{n}", "model": model, "answer": f"{answer} {word}"}
                print(json.dumps(line), file=out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[10_000, 100_000])
    commands = {
        "grade": ["grade", "answers.jsonl", "--cases", "cases.jsonl", "--judge", "none"],
        "report": ["report"],
        "compare": ["compare", "poor", "good"],
    }
    for size in parser.parse_args().sizes:
        with tempfile.TemporaryDirectory() as folder:
            write_files(Path(folder), size)
            for name, arguments in commands.items():
                print(f"{name}, {size:,} answers: {measure(arguments, Path(folder))}", flush=True)


if __name__ == "__main__":
    main()
