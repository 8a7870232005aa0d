"""Whether time is linear in the length of a text: 10,000 against 100,000 of one character.

Each character is tried in an answer and in a memo, which are graded by the rules, and in a memo
that each of the rule baseline's strategies answers. It exits 1 if the longer text takes over 15
times as long. Times are of this process's CPU.
"""

import argparse
import string
import sys
import time
from collections.abc import Callable, Iterator
from itertools import count

import memobench
from memobench.grading.grader import Item, grade_items
from memobench.grading.rubric import load_rubric
from memobench.models.baselines.strategies import STRATEGIES, rule_answer
from memobench.packs.prompts import view
from memobench.store.records import Answer

SHORT, LONG, MOST = 10_000, 100_000, 15
# Below this many seconds for the longer text, the ratio is noise.
NEGLIGIBLE = 0.05
# Every ASCII mark and space, and one of each other kind.
CHARACTERS = [*string.punctuation, *" \t\n\raA10", *"\0\u00a0\u0301\u200b’—…£é中😀"]
WORDS = ["um ", "no, ", "a b ", "Monday ", "one ", "1 ", "sorry, 3 ", "the ", "not ", "Call Ann. "]
WORDS += ["yes, ", "9:30 am ", "- a\n", "<think>", '{"a": ', "and ", "twenty ", "\n "]
PACKS = ("core", "router", "screen", "structured", "lists")

_fresh = count()


def jobs(only: str | None, card_id: str | None) -> Iterator[tuple[str, Callable[[str], object]]]:
    rubric = load_rubric(None)
    cards = [card for pack in PACKS for card in memobench.load_pack(pack).cards]
    # One card of each shape, as those take different paths through the rules.
    shapes = {(bool(c.choices), bool(c.json_schema), c.lists): c for c in reversed(cards)}
    graded = [next(c for c in cards if c.id == card_id)] if card_id else shapes.values()

    def around(text: str, run: str) -> str:
        """The run is in mid-text, and the end is new, so that no cache knows the whole."""
        first, _, rest = text.partition(" ")
        return f"{first} {run} {rest} {'x' * (1 + next(_fresh) % 40)}"

    def grade(field: str, run: str) -> None:
        for card in graded:
            case = card.cases[0]
            texts = {"memo": case.memo, "answer": case.reference or ""}
            texts[field] = around(texts[field], run)
            answer = Answer(case=case.id, answer=texts["answer"])
            item = Item(card, case.model_copy(update={"memo": texts["memo"]}), answer)
            list(grade_items([item], rubric, None))

    def answer(run: str) -> None:
        for name in STRATEGIES:
            card = next((card for card in cards if card.baseline == name), cards[0])
            case = card.cases[0].model_copy(update={"memo": around(card.cases[0].memo, run)})
            rule_answer(view(card, case), name, "")

    if only != "baseline":
        yield "grading an answer", lambda run: grade("answer", run)
        yield "grading a memo", lambda run: grade("memo", run)
    if only != "grading":
        yield "the baseline", answer


def seconds(job: Callable[[str], object], unit: str, length: int) -> float:
    start = time.process_time()
    job(unit * (length // len(unit)))
    return time.process_time() - start


def timed(job: Callable[[str], object], unit: str) -> tuple[float, float]:
    """The least of up to three timings of each length, as a busy machine only adds time."""
    short = long = float("inf")
    for _ in range(3):
        short, long = min(short, seconds(job, unit, SHORT)), min(long, seconds(job, unit, LONG))
        if long <= MOST * short:
            break
    return short, long


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["grading", "baseline"])
    parser.add_argument("--words", action="store_true", help="Repeat words, not characters.")
    parser.add_argument("--card", help="Grade on this card alone, which is five times as fast.")
    options = parser.parse_args()
    slow = 0
    for name, job in jobs(options.only, options.card):
        job("warm up")
        worst = (0.0, "")
        for unit in WORDS if options.words else CHARACTERS:
            short, long = timed(job, unit)
            line = f"{unit!r}: {short:.3f} s, then {long:.3f} s, {long / short:.1f} times"
            if long > max(MOST * short, NEGLIGIBLE):
                slow += 1
                print(f"TOO SLOW: {name}, {line}", flush=True)
            worst = max(worst, (long / short, line))
        print(f"{name}, at worst {worst[1]}", flush=True)
    sys.exit(1 if slow else 0)


if __name__ == "__main__":
    main()
