"""Time and memory of grading `core` with the default judge, beside another checkout's.

    git worktree add ../released 17465ed
    python -m benchmarks.grading ../released

Both grade the published answers of SmolLM2-360M from an empty cache. Download both judges first.
Exits 1 if this checkout is the slower, or needs more than 4 GB.
"""

import argparse
import os
import shutil
import sys
import tempfile
from pathlib import Path

from benchmarks.timing import Measured, measure

HERE = Path(__file__).parents[1]
RUN = HERE / "runs" / "reference" / "smollm2-360m-instruct-core-8d1be72f"


def grade(checkout: Path) -> Measured:
    os.environ["PYTHONPATH"] = str(checkout.resolve())
    with tempfile.TemporaryDirectory() as name:
        copy = Path(name, "runs", RUN.name)
        shutil.copytree(RUN, copy, ignore=shutil.ignore_patterns("grades"))
        return measure(["grade", RUN.name], Path(name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="a checkout of memobench")
    ours, theirs = grade(HERE), grade(parser.parse_args().other)
    print(f"here: {ours}\nthere: {theirs}\n{theirs.seconds / ours.seconds:.1f} times as fast")
    sys.exit(ours.seconds > theirs.seconds or ours.peak_bytes > 4e9)


if __name__ == "__main__":
    main()
