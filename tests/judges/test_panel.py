from pathlib import Path

import pytest

from memobench.errors import InputError
from memobench.judges.base import JudgeRequest, Question, Verdict
from memobench.judges.kinds import open_judge
from memobench.judges.panel import Panel
from memobench.judges.settings import load_judge
from memobench.store.cache import Cache
from memobench.store.records import Usage
from tests.scripted_server import ScriptedServer, judging


class Member:
    """Gives one probability to everything, and notes who is in memory while it does."""

    reads_context, skips = False, frozenset()

    def __init__(self, name, probability, loaded):
        self.name, self.probability, self.loaded = name, probability, loaded

    def ask(self, hearings):
        self.loaded.add(self.name)
        assert self.loaded == {self.name}
        error = "no reply" if self.probability is None else None
        for index, hearing in reversed(list(enumerate(hearings))):
            yield (
                index,
                [Verdict(probability=self.probability, error=error)] * len(hearing.questions),
            )

    def usage(self):
        return Usage(seconds=1.0, cost=self.probability)

    def close(self):
        self.loaded.discard(self.name)


def panel(combine, *probabilities):
    loaded = set()
    return Panel(
        "p", [Member(n, p, loaded) for n, p in zip("abc", probabilities, strict=False)], combine
    )


def verdict(judge, **thresholds):
    ((_, (found,)),) = judge.ask(
        [JudgeRequest((Question("must:1", "Text.", "Is it?", thresholds),))]
    )
    return found


def test_a_vote_follows_the_majority_and_a_mean_the_probabilities():
    assert verdict(panel("vote", 0.55, 0.55, 0.0)).probability >= 0.5
    assert verdict(panel("vote", 0.45, 0.45, 1.0)).probability < 0.5
    assert verdict(panel("mean", 0.55, 0.55, 0.1)).probability == pytest.approx(0.4)


def test_the_surer_member_breaks_a_tie():
    assert verdict(panel("vote", 0.9, 0.4)).probability > 0.5
    assert verdict(panel("vote", 0.6, 0.1)).probability < 0.5


@pytest.mark.parametrize("combine", ["vote", "mean"])
def test_each_member_is_read_against_its_own_threshold(combine):
    judge = panel(combine, 0.3, 0.3, 0.4)
    assert verdict(judge).probability < 0.5
    found = verdict(judge, a=0.1, b=0.1)
    assert found.probability >= 0.5
    assert "a says yes" in found.reason
    assert "c says no" in found.reason


def test_one_members_failure_leaves_no_verdict_even_if_the_rest_are_a_majority():
    judge = panel("vote", 1.0, None, 1.0)
    assert verdict(judge) == Verdict(probability=None, error="Member b: no reply")
    assert (judge.usage().seconds, judge.usage().cost) == (3, None)


def test_members_verdicts_are_cached_one_by_one(tmp_path):
    with ScriptedServer(judging()) as yes, ScriptedServer(judging(lambda _: False)) as no:
        for name, server in (("a", yes), ("b", no), ("c", no)):
            Path(f"{name}.yaml").write_text(
                f"type: litellm\nmodel: openai/{name}\napi_base: {server.url}"
            )
        Path("panel.yaml").write_text("type: panel\nmembers: [a.yaml, b.yaml, c.yaml]")
        cache = Cache(tmp_path)
        assert verdict(open_judge(load_judge("a.yaml"), cache=cache)).probability == 1
        for _ in range(2):
            assert verdict(open_judge(load_judge("panel.yaml"), cache=cache)).probability < 0.5
        cache.close()
    assert (len(yes.calls), len(no.calls)) == (1, 2)


@pytest.mark.parametrize(
    ("members", "address", "message"),
    [
        ("[flan-t5-base, none]", None, "`none` as a member"),
        ("[flan-t5-base, panel.yaml]", None, "member of itself"),
        ("[flan-t5-base, flan-t5-large]", "http://127.0.0.1:1/v1", "no one server"),
    ],
)
def test_unusable_panels_are_refused(members, address, message):
    Path("panel.yaml").write_text(f"type: panel\nmembers: {members}")
    with pytest.raises(InputError, match=message):
        open_judge(load_judge("panel.yaml", address))
