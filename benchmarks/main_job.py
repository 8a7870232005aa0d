"""Time and memory of the main job from an empty cache, and of the commands that follow it.

Download the models first, by running the main job once.
"""

import argparse
import shutil
import tempfile
from pathlib import Path
from statistics import median_low

from benchmarks.timing import measure
from memobench.files.yaml import dump_yaml
from memobench.grading.rubric import load_rubric
from memobench.judges.settings import DEFAULT_JUDGE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--keep", type=Path, help="copy the whole pack's runs folder here")
    options = parser.parse_args()
    run = ["run", "--model", options.model]
    with tempfile.TemporaryDirectory() as quick:
        print("--quick:", measure([*run, "--quick"], Path(quick)), flush=True)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        print("the whole pack:", measure(run, folder), flush=True)
        if options.keep:
            shutil.copytree(folder / "runs", options.keep)
        print("--help, median of 5:", median_low(measure(["--help"], folder) for _ in range(5)))
        print("repeated, median of 5:", median_low(measure(run, folder) for _ in range(5)))
        regradings = []
        for threshold in (0.31, 0.41, 0.51, 0.61, 0.71):
            rubric = load_rubric().with_threshold("must", DEFAULT_JUDGE, threshold)
            (folder / "changed.yaml").write_text(dump_yaml(rubric.model_dump(mode="json")))
            regradings.append(measure(["grade", "latest", "--rubric", "changed.yaml"], folder))
        print("after a threshold change, median of 5:", median_low(regradings))


if __name__ == "__main__":
    main()
