"""The peers' side of peers.py. It imports nothing of memobench, and runs in their environment.

    python peers_worker.py JOB INPUT.json OUTPUT.json

No time includes imports or the loading of a model.
"""

import json
import sys
import tempfile
import time
from pathlib import Path


def mlx_loop(model, cases):
    """`mlx_lm.generate` is this loop, less the rates that it reports."""
    import mlx_lm

    network, tokenizer = mlx_lm.load(model)
    totals = dict.fromkeys(("prompt_tokens", "prompt_seconds", "tokens", "seconds"), 0)
    for case in cases:
        prompt = tokenizer.apply_chat_template(case["messages"], add_generation_prompt=True)
        *_, last = mlx_lm.stream_generate(network, tokenizer, prompt, max_tokens=case["max_tokens"])
        totals["prompt_tokens"] += last.prompt_tokens
        totals["prompt_seconds"] += last.prompt_tokens / last.prompt_tps
        totals["tokens"] += last.generation_tokens
        totals["seconds"] += last.generation_tokens / last.generation_tps
    return totals


def inspect_model(name, batch_size, max_tokens=None):
    from inspect_ai.model import GenerateConfig, get_model

    config = GenerateConfig(max_connections=batch_size, max_tokens=max_tokens)
    return get_model(f"hf/{name}", config=config, device="cpu", dtype="float32", do_sample=False)


def evaluate(task, model, batch_size):
    """The seconds that Inspect takes, and its samples in the order given."""
    from inspect_ai import eval

    with tempfile.TemporaryDirectory() as logs:
        started = time.perf_counter()
        [log] = eval(task, model=model, max_connections=batch_size, log_dir=logs, display="none")
        seconds = time.perf_counter() - started
        if log.status != "success":
            sys.exit(f"Inspect failed: {log.error}")
        return seconds, sorted(log.samples, key=lambda sample: sample.id)


def inspect_answers(model, cases, batch_size):
    from inspect_ai import Task
    from inspect_ai.dataset import Sample
    from inspect_ai.model import ChatMessageSystem, ChatMessageUser
    from inspect_ai.solver import solver

    @solver
    def capped():
        async def solve(state, generate):
            return await generate(state, max_tokens=state.metadata["max_tokens"])

        return solve

    roles = {"system": ChatMessageSystem, "user": ChatMessageUser}
    samples = [
        Sample(
            [roles[message["role"]](content=message["content"]) for message in case["messages"]],
            id=number,
            metadata={"max_tokens": case["max_tokens"]},
        )
        for number, case in enumerate(cases, 1)
    ]
    # Inspect batches only requests with one cap, and pads them to the longest: this is its best.
    samples.sort(key=lambda sample: (sample.metadata["max_tokens"], len(sample.input[-1].text)))
    task = Task(samples, solver=capped())
    seconds, done = evaluate(task, inspect_model(model, batch_size), batch_size)
    return {"seconds": seconds, "answers": [sample.output.completion for sample in done]}


def inspect_grades(model, answers, batch_size):
    from inspect_ai import Task
    from inspect_ai.dataset import Sample
    from inspect_ai.model import ModelOutput
    from inspect_ai.scorer import model_graded_fact
    from inspect_ai.solver import solver

    @solver
    def recorded():
        async def solve(state, generate):
            state.output = ModelOutput.from_content("recorded", state.metadata["given"])
            return state

        return solve

    samples = [
        Sample(row["question"], target=row["target"], id=n, metadata={"given": row["answer"]})
        for n, row in enumerate(answers, 1)
    ]
    # Asked to reason first, as by default, a small model is slower and seldom reaches a verdict.
    instructions = "Reply only with 'GRADE: C' if the submission is correct, or 'GRADE: I' if not."
    judge = inspect_model(model, batch_size, max_tokens=16)
    scorer = model_graded_fact(instructions=instructions, model=judge)
    seconds, done = evaluate(Task(samples, solver=recorded(), scorer=scorer), judge, batch_size)
    values = [next(iter(sample.scores.values())).value for sample in done]
    return {"seconds": seconds, "passes": [{"C": True, "I": False}.get(value) for value in values]}


def transformers_judge(model, revision, prompts, batch_sizes):
    """The seconds at each batch size, with the prompts sorted by length."""
    import torch
    from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(model, revision=revision)
    network = AutoModelForSeq2SeqLM.from_pretrained(model, revision=revision, dtype=torch.float32)
    prompts = sorted(prompts, key=lambda prompt: len(tokenizer.encode(prompt)))

    @torch.inference_mode()
    def read(batch):
        inputs = tokenizer(batch, padding=True, return_tensors="pt")
        start = torch.zeros((len(batch), 1), dtype=torch.long)
        network(**inputs, decoder_input_ids=start, use_cache=False)

    read(prompts[:1])
    seconds = {}
    for size in batch_sizes:
        started = time.perf_counter()
        for first in range(0, len(prompts), size):
            read(prompts[first : first + size])
        seconds[size] = time.perf_counter() - started
    return seconds


if __name__ == "__main__":
    name, source, target = sys.argv[1:]
    jobs = (mlx_loop, inspect_answers, inspect_grades, transformers_judge)
    job = {each.__name__: each for each in jobs}[name]
    Path(target).write_text(json.dumps(job(**json.loads(Path(source).read_text()))))
