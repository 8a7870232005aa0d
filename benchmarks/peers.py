"""memobench against its peers, in one run on the same cases and models.

    python -m venv /tmp/peers
    /tmp/peers/bin/pip install torch transformers accelerate inspect-ai
    python -m benchmarks.peers --peer-python /tmp/peers/bin/python --cases CASES --answers ANSWERS

For llama.cpp, build it natively and convert the model, in its source folder:

    cmake -B build -DCMAKE_BUILD_TYPE=Release -DGGML_NATIVE=ON
    cmake --build build --target llama-server llama-quantize
    /tmp/peers/bin/python convert_hf_to_gguf.py MODEL_FOLDER --outtype f32 --outfile f32.gguf
    python -m benchmarks.peers llama_f32 llama_q8 --llama-cpp build/bin --gguf f32.gguf

Name rows to measure only those: loop, inspect, grading, judge, matmul, llama_f32, llama_q8. The
answers file is JSONL with `case`, `answer` and a pass or fail `label`. Times are wall times, so use
a quiet machine. They leave out imports and loading, but for memobench's judge in the grading row.
Prints one JSON object a row, and exits 1 if a row misses its target.
"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
import time
import timeit
from contextlib import closing
from functools import cached_property, partial
from pathlib import Path

import numpy as np

import memobench
from benchmarks import llama_server
from memobench.judges.base import JudgeRequest, Question
from memobench.judges.local import LocalJudge
from memobench.judges.settings import DEFAULT_JUDGE, load_judge
from memobench.models.base import ModelSpec, Request
from memobench.models.mlx.chat import Chat
from memobench.models.mlx.checkpoint import find_checkpoint
from memobench.models.mlx.model import MlxModel
from memobench.models.mlx.network import load_network
from memobench.packs.loading import load_cases, load_pack
from memobench.packs.prompts import messages
from memobench.packs.selection import select
from memobench.progress import SILENT
from memobench.stats.accuracy import accuracy

# How many times the peer's speed memobench must reach.
TARGETS = {"loop": 15, "inspect": 1.5, "grading": 10, "judge": 1, "matmul": 0.7}
# Q8_0 gives other answers, so its ratio is reported and not held to a target.
LLAMA_TARGETS = {"llama_f32": 1, "llama_q8": None}
WORDING = 'Based on the paragraph above can we conclude that "{}"? yes or no'


class Bench:
    """A method for each row. Each gives its `ratio`, and the figures behind it."""

    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self.options, self.folder = options, folder
        self.pack = load_pack("core")
        cards = select(self.pack, split=options.split).cards
        self.items = [(card, case) for card in cards for case in card.cases[: options.per_card]]
        self.cases = [
            {"messages": messages(card, case), "max_tokens": options.max_tokens or card.max_tokens}
            for card, case in self.items
        ]

    def peer(self, job: str, python: str | None = None, **inputs: object) -> dict:
        source, target = self.folder / "input.json", self.folder / "output.json"
        source.write_text(json.dumps(inputs))
        worker = Path(__file__).with_name("peers_worker.py")
        command = [python or self.options.peer_python, worker, job, source, target]
        if subprocess.run(command, stdout=sys.stderr).returncode:
            sys.exit(f"The peer's job {job} failed.")
        return json.loads(target.read_text())

    @cached_property
    def ours(self) -> dict:
        requests = [Request(**case, seed=0, where="a case") for case in self.cases]
        with closing(MlxModel(ModelSpec(name=self.options.model))) as model:
            # Loads the weights.
            list(model.answer([Request([{"role": "user", "content": "Hi"}], 1, 0, "")]))
            started = time.perf_counter()
            replies = [reply for _, reply in sorted(model.answer(requests))]
            return {"seconds": time.perf_counter() - started, "replies": replies}

    @cached_property
    def theirs(self) -> dict:
        """Inspect on every case, at the batch size that is quickest on those of the lowest cap."""
        sizes, trials = self.options.batch_sizes, {}

        def answer(cases: list[dict], size: int) -> dict:
            model = self.options.model
            return self.peer("inspect_answers", model=model, cases=cases, batch_size=size)

        if len(sizes) > 1:
            cap = min(case["max_tokens"] for case in self.cases)
            sample = [case for case in self.cases if case["max_tokens"] == cap][: max(sizes)]
            trials = {size: answer(sample, size)["seconds"] for size in sizes}
        best = min(trials, key=trials.get, default=sizes[0])
        return {**answer(self.cases, best), "batch_size": best, "trials": trials}

    def loop(self) -> dict:
        """The loop's rates on a sample, applied to the tokens of all the cases."""
        sample = random.Random(0).sample(self.cases, self.options.loop_cases)
        loop = self.peer("mlx_loop", sys.executable, model=self.options.model, cases=sample)
        reading = loop["prompt_tokens"] / loop["prompt_seconds"]
        writing = loop["tokens"] / loop["seconds"]
        replies = self.ours["replies"]
        estimate = sum(r.prompt_tokens / reading + r.completion_tokens / writing for r in replies)
        return {
            "ratio": estimate / self.ours["seconds"],
            "cases": len(self.cases),
            "seconds": self.ours["seconds"],
            "peer_seconds_estimated": estimate,
            "peer_sample": len(sample),
            "peer_prompt_tokens_per_second": reading,
            "peer_tokens_per_second": writing,
        }

    def inspect(self) -> dict:
        pairs = zip(self.ours["replies"], self.theirs["answers"], strict=True)
        return {
            "ratio": self.theirs["seconds"] / self.ours["seconds"],
            "cases": len(self.cases),
            "same_answers": sum(reply.answer.strip() == text.strip() for reply, text in pairs),
            "seconds": self.ours["seconds"],
            "peer_seconds": self.theirs["seconds"],
            "peer_batch_size": self.theirs["batch_size"],
            "peer_seconds_on_a_sample_by_batch_size": self.theirs["trials"],
        }

    def llama_f32(self) -> dict:
        return self.llama(self.options.gguf)

    def llama_q8(self) -> dict:
        programs, target = self.options.llama_cpp, self.folder / "q8_0.gguf"
        return self.llama(llama_server.quantise(programs, self.options.gguf, target))

    def llama(self, gguf: Path) -> dict:
        """The same prompt tokens, at the quickest of the numbers of slots."""
        chat = Chat(find_checkpoint(self.options.model, None, SILENT))
        jobs = [(chat.prompt(case["messages"]), case["max_tokens"]) for case in self.cases]
        ours, programs = self.ours, self.options.llama_cpp
        trials = {n: llama_server.answer(programs, gguf, jobs, n) for n in self.options.slots}
        best = min(trials.values(), key=lambda trial: trial["seconds"])
        pairs = zip(ours["replies"], best["answers"], strict=True)
        return {
            "ratio": best["seconds"] / ours["seconds"],
            "cases": len(jobs),
            "same_answers": sum(reply.answer.strip() == text.strip() for reply, text in pairs),
            "seconds": ours["seconds"],
            "peer_seconds": best["seconds"],
            "peer_seconds_by_slots": {n: trial["seconds"] for n, trial in trials.items()},
        }

    def grading(self) -> dict:
        """Seconds to answer one case and grade one answer, and agreement on a balanced sample."""
        options = self.options
        lines = options.answers.read_text(encoding="utf-8").splitlines()
        rows, draw, sample = [json.loads(line) for line in lines if line], random.Random(0), []
        for label in ("pass", "fail"):
            sample += draw.sample([r for r in rows if r["label"] == label], options.graded // 2)
        path = self.folder / "answers.jsonl"
        path.write_text("".join(json.dumps(row) + "\n" for row in sample))
        # The first call pays for imports, which the peer's time leaves out too.
        settings = {"cases": options.cases, "runs_dir": self.folder, "answered_only": True}
        memobench.grade(path, judge="none", **settings)
        started = time.perf_counter()
        agreement = memobench.grade(path, judge=options.judge, **settings).label_agreement
        seconds = time.perf_counter() - started

        known = {
            case.id: (card, case) for card, case in load_cases(options.cases, self.pack).items()
        }
        asked = [
            {"question": messages(card, case)[-1]["content"], "answer": row["answer"]}
            | {"target": case.reference or " ".join([*case.choice[:1], *case.must])}
            for row in sample
            for card, case in [known[row["case"]]]
        ]
        graded = self.peer("inspect_grades", model=options.peer_judge, answers=asked, batch_size=4)
        labels = [row["label"] == "pass" for row in sample]
        peer = accuracy(graded["passes"], labels, [row["case"] for row in sample])
        ours = self.ours["seconds"] / len(self.cases) + seconds / len(sample)
        theirs = self.theirs["seconds"] / len(self.cases) + graded["seconds"] / len(sample)
        return {
            "ratio": theirs / ours,
            "agrees_better": (agreement["kappa"] or 0) > (peer.kappa or 0),
            "sample": len(sample),
            "seconds_a_case": ours,
            "peer_seconds_a_case": theirs,
            "grading_seconds": seconds,
            "peer_grading_seconds": graded["seconds"],
            "kappa": agreement["kappa"],
            "peer_kappa": peer.kappa,
            "peer_unreadable": graded["passes"].count(None),
        }

    def judge(self) -> dict:
        """Each case's claims, asked of its reference answer."""
        pool = {
            Question("claim", case.reference, WORDING.format(claim)): None
            for _, case in self.items
            for claim in (*case.must, *case.must_not)
        }
        questions = random.Random(0).sample(list(pool), min(len(pool), self.options.questions))
        settings = load_judge(self.options.t5)
        with closing(LocalJudge(settings)) as judge:
            list(judge.ask([JudgeRequest((Question("warm-up", "Hi", "Hi?"),))]))
            started = time.perf_counter()
            list(judge.ask([JudgeRequest((question,)) for question in questions]))
            rate = len(questions) / (time.perf_counter() - started)
        seconds = self.peer(
            "transformers_judge",
            **settings.model_dump(include={"model", "revision"}),
            prompts=[f"{question.passage}\n\n{question.text}" for question in questions],
            batch_sizes=[8, 16, 32],
        )
        rates = {size: len(questions) / taken for size, taken in seconds.items()}
        return {
            "ratio": rate / max(rates.values()),
            "questions": len(questions),
            "questions_per_second": rate,
            "peer_questions_per_second_by_batch_size": rates,
        }

    def matmul(self) -> dict:
        """Whole prompts are read five at a time, with no prefix shared."""
        checkpoint = find_checkpoint(self.options.model, None, SILENT)
        chat, engine = Chat(checkpoint), load_network(checkpoint, None, SILENT).engine
        sample = random.Random(0).sample(self.cases, min(len(self.cases), 30))
        prompts = [chat.prompt(case["messages"]) for case in sample]
        square = np.random.default_rng(0).random((2048, 2048), np.float32)

        def read(batch: list[list[int]]) -> None:
            engine.step([engine.fork(None, len(prompt)) for prompt in batch], batch)

        # By turns, as a shared machine's speed drifts.
        ours, theirs = [], []
        for first in range(0, len(prompts), 5):
            ours.append(timeit.timeit(partial(read, prompts[first : first + 5]), number=1))
            theirs.append(timeit.timeit(lambda: square @ square, number=8) / 8)
            # OpenBLAS's threads go on spinning for a moment.
            time.sleep(0.5)
        rate = sum(map(len, prompts)) / sum(ours)
        # Two operations a weight. Attention is not counted, nor the last layer, which is skipped
        # for most tokens.
        config = checkpoint.config
        tables = 1 if config.get("tie_word_embeddings") else 2
        weights = checkpoint.parameters() - tables * config["vocab_size"] * config["hidden_size"]
        flops = rate * 2 * weights * (1 - 1 / config["num_hidden_layers"])
        limit = 2 * 2048**3 * len(theirs) / sum(theirs)
        return {
            "ratio": flops / limit,
            "prompt_tokens_per_second": rate,
            "gflops": flops / 1e9,
            "numpy_gflops": limit / 1e9,
        }


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("rows", nargs="*", metavar="ROW")
    add("--peer-python", help="a Python with torch, transformers, accelerate and inspect-ai")
    add("--cases", type=Path, help="the cases of the labelled answers")
    add("--answers", type=Path, help="labelled answers, for the grading row")
    add("--model", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    add("--judge", default=DEFAULT_JUDGE)
    add("--t5", default="flan-t5-large", help="the T5 judge that is timed against transformers")
    add("--peer-judge", default="HuggingFaceTB/SmolLM2-1.7B-Instruct")
    add("--llama-cpp", type=Path, help="the folder of llama-server and llama-quantize")
    add("--gguf", type=Path, help="--model as a float32 GGUF file")
    add("--slots", type=int, nargs="+", default=[8, 16], help="tried for llama.cpp")
    add("--split", choices=["test", "dev"], default="test")
    add("--per-card", type=int, default=20, help="cases of each core card")
    add("--max-tokens", type=int, help="in place of each card's cap")
    add("--loop-cases", type=int, default=2, help="cases for the mlx-lm loop")
    add("--batch-sizes", type=int, nargs="+", default=[16, 32], help="tried for Inspect")
    add("--graded", type=int, default=12, help="labelled answers to grade")
    add("--questions", type=int, default=96, help="for the judge row")
    options = parser.parse_args()
    options.rows = options.rows or [*TARGETS, *(LLAMA_TARGETS if options.llama_cpp else ())]
    if unknown := set(options.rows) - (known := TARGETS | LLAMA_TARGETS).keys():
        parser.error(f"there is no row {min(unknown)}; choose from {', '.join(known)}")
    if LLAMA_TARGETS.keys() & options.rows and not (options.llama_cpp and options.gguf):
        parser.error("the llama rows need --llama-cpp and --gguf")
    if not options.peer_python and set(options.rows) & {"inspect", "grading", "judge"}:
        parser.error("the inspect, grading and judge rows need --peer-python")
    if "grading" in options.rows and not (options.cases and options.answers):
        parser.error("the grading row needs --cases and --answers")
    return options


def main() -> int:
    options, missed = parse(), False
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(options, Path(folder))
        for row in options.rows:
            figures, target = getattr(bench, row)(), (TARGETS | LLAMA_TARGETS)[row]
            met = figures["ratio"] >= (target or 0) and figures.get("agrees_better", True)
            print(json.dumps({"row": row, "target": target, "met": met, **figures}), flush=True)
            missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
