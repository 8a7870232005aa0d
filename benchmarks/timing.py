"""Wall time and peak memory of one whole `memobench` process."""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, order=True)
class Measured:
    seconds: float
    peak_bytes: int

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.peak_bytes / 1e9:.2f} GB"


def measure(arguments: list[str], folder: Path) -> Measured:
    """Run it in `folder`, with a runs folder there."""
    with tempfile.TemporaryFile("w+") as output:
        started = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, "-m", "memobench", *arguments],
            cwd=folder,
            env={**os.environ, "MEMOBENCH_RUNS": "runs"},
            stdout=output,
            stderr=output,
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            output.seek(0)
            sys.exit(f"memobench {' '.join(arguments)} failed:\n{output.read()}")
    # macOS counts bytes, and Linux kibibytes.
    return Measured(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
