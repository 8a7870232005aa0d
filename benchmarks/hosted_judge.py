"""How close a hosted judge comes to the speed that its server allows.

    python -m benchmarks.hosted_judge

The server is a scripted one on loopback, in a process of its own. Exits 1 if the judge takes more
than 1.3 times the ideal time, which is answers / concurrency x the server's delay.
"""

import argparse
import math
import multiprocessing
import sys
import time
from multiprocessing.connection import Connection

from memobench.judges.base import JudgeRequest, Question
from memobench.judges.kinds import open_judge
from memobench.judges.settings import JudgeSettings
from memobench.models.hosted.library import load_litellm
from tests.scripted_server import ScriptedServer, judging

TARGET = 1.3


def serve(pipe: Connection, delay: float) -> None:
    with ScriptedServer(judging(delay=delay)) as server:
        pipe.send(server.url)
        pipe.recv()
        pipe.send((len(server.calls), server.most_at_once))


def hearing(number: int) -> JudgeRequest:
    answer = f"Collect parcel {number} from the depot on Thursday before six."
    claims = ("A parcel is collected.", "It is on Thursday.", "It is before six.", "It is Monday.")
    return JudgeRequest(
        questions=tuple(Question(claim, answer, f'Does it say "{claim}"?') for claim in claims),
        answer=answer,
        instruction="Write a reminder.",
        memo=f"so parcel {number} is at the depot, get it monday, no thursday, they shut at six",
        reference="Thursday, before 6: pick up the parcel at the depot.",
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", type=int, default=1000)
    parser.add_argument("--concurrency", type=int, default=16)
    parser.add_argument("--delay", type=float, default=0.2, help="the server's seconds a call")
    options = parser.parse_args()

    pipe, servers_end = multiprocessing.Pipe()
    multiprocessing.Process(target=serve, args=(servers_end, options.delay), daemon=True).start()
    settings = JudgeSettings(
        type="litellm",
        model="openai/scripted",
        api_base=pipe.recv(),
        concurrency=options.concurrency,
    )
    hearings = [hearing(number) for number in range(options.answers)]

    start = time.perf_counter()
    load_litellm()
    importing = time.perf_counter() - start
    judge = open_judge(settings)
    assert judge
    start, cpu = time.perf_counter(), time.process_time()
    results = dict(judge.ask(hearings))
    seconds, cpu = time.perf_counter() - start, time.process_time() - cpu

    pipe.send("done")
    calls, most_at_once = pipe.recv()
    judged = sum(all(v.error is None for v in verdicts) for verdicts in results.values())
    ideal = math.ceil(options.answers / options.concurrency) * options.delay
    whole = seconds + importing
    print(f"judged      {judged} of {options.answers}, in {calls} calls, {most_at_once} at once")
    print(f"ideal       {ideal:.2f} s")
    print(f"judging     {seconds:.2f} s, {seconds / ideal:.2f} x ideal (target {TARGET})")
    print(f"with import {whole:.2f} s, {whole / ideal:.2f} x ideal (litellm: {importing:.2f} s)")
    print(f"CPU a call  {cpu / calls * 1000:.1f} ms")
    return 0 if judged == options.answers and seconds <= TARGET * ideal else 1


if __name__ == "__main__":
    sys.exit(main())
