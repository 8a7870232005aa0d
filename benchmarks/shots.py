"""What `--shots` costs: whole `run` processes with and without examples, from an empty cache.

No judge runs, so this is the ratio of answering. Exits 1 if it is above the target.
"""

import argparse
import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.timing import measure

TARGET = 1.5


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--shots", type=int, default=4)
    parser.add_argument("--rounds", type=int, default=1)
    options, flags_of_run = parser.parse_known_args()
    run = ["run", "--model", options.model, "--judge", "none", "--no-baseline", *flags_of_run]
    ratios = []
    for _ in range(options.rounds):
        seconds = []
        for shots in (0, options.shots):
            with tempfile.TemporaryDirectory() as folder:
                measured = measure([*run, "--shots", str(shots)], Path(folder))
            print(f"--shots {shots}: {measured}", flush=True)
            seconds.append(measured.seconds)
        ratios.append(seconds[1] / seconds[0])
    print(f"ratio: {median(ratios):.2f} (target: at most {TARGET})")
    return int(median(ratios) > TARGET)


if __name__ == "__main__":
    sys.exit(main())
