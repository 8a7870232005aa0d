"""What to ship for each card, from the saved runs of one pack."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import polars as pl

from memobench.files.digests import digest
from memobench.models.opening import BASELINE, LITELLM, PYTHON
from memobench.render.blocks import gigabytes, percent_range
from memobench.render.phrases import cases_named, count, some
from memobench.results.frames import RATED
from memobench.results.leaderboard import short_names
from memobench.results.results import Results
from memobench.results.summaries import GRADED, PASSED, RULE_BASELINE, Summary
from memobench.stats.proportions import pass_interval
from memobench.store.manifest import Manifest

DEFAULT_TARGET = 0.85
ALL_CARDS = "all cards"

Kind = Literal["model", "baseline", "none"]


@dataclass(frozen=True)
class Pick:
    """What to ship for a card. The figures are the pick's, or without one the closest model's."""

    pack: str
    card: str
    kind: Kind
    # A row's full name, as in `summary`. None is "none yet".
    pick: str | None
    # The best local model, where no model is picked.
    closest: str | None
    # The short name and the id of the run that the figures are of.
    name: str | None
    run: str | None
    reason: str
    passed: int | None = None
    graded: int | None = None
    interval: tuple[float, float] | None = None
    model_bytes: int | None = None
    # The split that the figures are of, and the split that the choice was made on.
    split: str | None = None
    chosen_on: str | None = None
    # Whether the interval holds the target, so that these cases can't tell.
    undecided: bool = False


@dataclass(frozen=True)
class Recommendation:
    """For the runs that can be compared: those of one pack, judge and rubric."""

    pack: str
    pack_version: str
    pack_status: str
    grading: str
    judge: str
    runs: list[str]
    cards: list[Pick]
    # The one variant for every card.
    overall: Pick
    notes: list[str]


@dataclass(frozen=True)
class _Score:
    """One run on one split of a card."""

    summary: Summary
    split: str
    passed: int
    graded: int
    interval: tuple[float, float] | None

    @property
    def rate(self) -> float:
        return self.passed / self.graded


@dataclass(frozen=True)
class _Candidate:
    """A variant is chosen by its dev score if it has one, and reported by its test score."""

    by_split: Mapping[str, _Score]

    @property
    def choosing(self) -> _Score:
        return self.by_split.get("dev") or self.by_split["test"]

    @property
    def reported(self) -> _Score:
        return self.by_split.get("test") or self.by_split["dev"]

    @property
    def summary(self) -> Summary:
        return self.reported.summary

    @property
    def size(self) -> int | None:
        return next(filter(None, (_size(s.summary) for s in self.by_split.values())), None)

    def beats(self, other: "_Candidate | None") -> bool:
        """On the same cases. With none in common there is nothing to lose to."""
        for split in ("dev", "test"):
            if other and split in self.by_split and split in other.by_split:
                return self.by_split[split].rate > other.by_split[split].rate
        return True


def recommendations(results: Results, target: float = DEFAULT_TARGET) -> list[Recommendation]:
    """One for each pack and grading among `results`. `target` is a pass rate from 0 to 1."""
    manifests = [graded.run.manifest for graded in (*results.runs, *results.beside)]
    tuned = {manifest.id for manifest in manifests if manifest.fingerprint.get("adapter")}
    found = []
    for positions in _pools(results.rows):
        summaries = [results.rows[n] for n in positions]
        first, variants = summaries[0], {n: _variant(manifests[n]) for n in positions}
        frame = results.frame.filter(
            pl.col("position").is_in(positions), pl.col("disputed").is_null(), pl.col("has_gold")
        )
        names = _names(results.rows, variants)
        cards = _candidates(frame, results.rows, variants)
        whole = _candidates(frame.with_columns(card=pl.lit(ALL_CARDS)), results.rows, variants)
        everyone = whole.get(ALL_CARDS, [])
        found.append(
            Recommendation(
                pack=first.pack,
                pack_version=first.pack_version,
                pack_status=first.pack_status,
                grading=first.grading,
                judge=first.judge,
                runs=[summary.run for summary in summaries],
                cards=[_pick(first.pack, *card, names, target) for card in cards.items()],
                overall=_pick(first.pack, ALL_CARDS, everyone, names, target),
                notes=list(_notes(summaries, list(cards.values()), names, tuned)),
            )
        )
    return found


def _pools(rows: Sequence[Summary]) -> list[list[int]]:
    """The positions of the runs that may be compared, card by card.

    A frozen pack's case ids say what the cases are. Other ids don't, so there a dev run and a test
    run go together only if there is no other set of either.
    """
    keys = [(s.pack, s.pack_version, s.pack_status, s.grading) for s in rows]
    sets = {(key, s.cases_hash, x) for key, s in zip(keys, rows, strict=True) for x in s.splits}
    mixed = {key for (key, _), n in Counter((key, x) for key, _, x in sets).items() if n > 1}
    pools: dict[object, list[int]] = {}
    for position, (key, summary) in enumerate(zip(keys, rows, strict=True)):
        apart = summary.pack_status != "frozen" and key in mixed
        pools.setdefault((key, summary.cases_hash if apart else None), []).append(position)
    return list(pools.values())


def _variant(manifest: Manifest) -> str:
    """The same for one variant's runs on dev and on test."""
    if manifest.source == "imported":
        return manifest.id
    if manifest.model.startswith(BASELINE):
        return manifest.model
    weights = {k: v for k, v in manifest.fingerprint.items() if k != "libraries"}
    return digest([manifest.model, weights, manifest.prompt, manifest.max_tokens, manifest.seed])


def _names(rows: Sequence[Summary], variants: Mapping[int, str]) -> dict[str, str]:
    """By run id. A variant's runs share a name."""
    one_each = {variant: rows[n] for n, variant in variants.items()}
    names = short_names(list(one_each.values()))
    return {rows[n].run: names[one_each[variant].run] for n, variant in variants.items()}


def _size(summary: Summary) -> int | None:
    return None if summary.model.startswith((LITELLM, PYTHON)) else summary.usage.model_bytes


def _candidates(
    frame: pl.DataFrame, rows: Sequence[Summary], variants: Mapping[int, str]
) -> dict[str, list[_Candidate]]:
    """By card: the variants that were graded on every case of a split that any run has."""
    key = ("card", "split", "position")
    tallies = (
        frame.with_columns(due=pl.col("case").n_unique().over("card", "split"))
        .filter((pl.col("case").n_unique() == pl.col("due")).over(key), RATED.all().over(key))
        .group_by(*key, "cluster", maintain_order=True)
        .agg(passed=PASSED, graded=GRADED)
        .group_by(key, maintain_order=True)
        .agg("passed", "graded")
    )
    cards: dict[str, dict[str, dict[str, _Score]]] = {
        card: {} for card in frame["card"].unique(maintain_order=True)
    }
    for card, split, n, passed, graded in tallies.iter_rows():
        score = _Score(rows[n], split, sum(passed), sum(graded), pass_interval(passed, graded))
        cards[card].setdefault(variants[n], {})[split] = score
    return {card: [*map(_Candidate, found.values())] for card, found in cards.items()}


def _pick(
    pack: str, card: str, candidates: Sequence[_Candidate], names: Mapping[str, str], target: float
) -> Pick:
    rules = next((c for c in candidates if c.summary.model == RULE_BASELINE), None)
    models = sorted(
        (c for c in candidates if not c.summary.model.startswith(BASELINE)),
        key=lambda c: (-c.choosing.rate, c.size or 0, _prompt_length(c.summary)),
    )
    local = [c for c in models if c.size]
    enough = [c for c in local if c.choosing.rate >= target and c.beats(rules)]
    goal, closest = f"{target * 100:g}%", next(iter(local), None)

    kind: Kind
    if enough:
        kind, shown, closest = "model", min(enough, key=lambda c: c.size or 0), None
        reason = f"{names[shown.summary.run]} is the smallest that reaches {goal}"
        reason += f"{' on dev' * (shown.choosing.split == 'dev')}. It {_passes(shown)}."
        if shown.reported.rate < target:
            reason += " That falls short of the target."
        if rules and rules.choosing.rate >= target:
            reason += " The rule baseline reaches it too, with no model."
    elif rules and rules.choosing.passed and not any(c.beats(rules) for c in local or models):
        kind, shown = "baseline", rules
        who = "No local model" if len(local) < len(models) else "No model"
        reason = f"{who} beats the rule baseline" if models else "Only the rule baseline has run"
        reason += f"{' on dev' * bool(closest and closest.choosing.split == 'dev')}"
        reason += f". It {_passes(rules)}{f', short of {goal}' * (rules.reported.rate < target)}."
        if closest:
            reason += f" The closest model, {names[closest.summary.run]}, {_passes(closest)}."
    elif closest:
        kind, shown = "none", closest
        reason = f"None yet: no local model reaches {goal}"
        reason += f"{' on dev' * (closest.choosing.split == 'dev')}."
        reason += f" The closest, {names[closest.summary.run]}, {_passes(closest)}."
    elif models:
        kind, shown, closest = "none", models[0], models[0]
        reason = "None yet: no model here has weights of a known size."
        reason += f" The best, {names[shown.summary.run]}, {_passes(shown)}."
    else:
        reason = "None yet: no model was graded on every case that has gold."
        return Pick(pack, card, "none", None, None, None, None, reason)

    score = shown.reported
    undecided = score.interval is not None and score.interval[0] < target <= score.interval[1]
    if undecided:
        cases = count(score.graded // score.summary.repeats, "case")
        subject = "the rule baseline" if kind == "baseline" else names[score.summary.run]
        reason += f" {cases} can't tell whether {subject} is above {goal}."
    return Pick(
        pack=pack,
        card=card,
        kind=kind,
        pick=None if kind == "none" else score.summary.model,
        closest=closest.summary.model if closest else None,
        name=names[score.summary.run],
        run=score.summary.run,
        reason=reason,
        passed=score.passed,
        graded=score.graded,
        interval=score.interval,
        model_bytes=shown.size,
        split=score.split,
        chosen_on=shown.choosing.split,
        undecided=undecided,
    )


def _prompt_length(summary: Summary) -> float:
    """Of two variants that do equally well, the shorter prompt is the quicker on a phone."""
    return (summary.usage.prompt_tokens or 0) / max(summary.total, 1)


def _passes(candidate: _Candidate) -> str:
    score = candidate.reported
    where = f" on {score.split}" * (candidate.choosing.split == "dev")
    weights = f", with {gigabytes(candidate.size)} of weights" * bool(candidate.size)
    figures = f"{score.passed} of {score.graded}{where} ({percent_range(score.interval)})"
    return f"passes {figures}{weights}"


def _notes(
    summaries: Sequence[Summary],
    cards: Sequence[Sequence[_Candidate]],
    names: Mapping[str, str],
    tuned: set[str],
) -> Iterator[str]:
    models = [c for card in cards for c in card if not c.summary.model.startswith(BASELINE)]
    local = [c for c in models if c.size]
    shipped = summaries[0].pack_status != "custom"

    def named(candidates: Sequence[_Candidate]) -> list[str]:
        return list(dict.fromkeys(names[c.summary.run] for c in candidates))

    if foreign := list(dict.fromkeys(case for s in summaries for case in s.not_english)):
        yield f"Not English: {cases_named(foreign)}. Their grades may be wrong."
    no_dev = named([c for c in local if "dev" not in c.by_split])
    no_test = named([c for c in local if "test" not in c.by_split])
    if local and not no_dev and not no_test:
        yield "Chosen on dev, and reported on test."
    if adapted := named([c for c in local if "dev" in c.by_split and c.summary.run in tuned]):
        yield (
            "An adapter is flattered on dev unless its data was exported with --hold-out-dev: "
            f"{some(adapted, 3, '')}."
        )
    if any(s.model == RULE_BASELINE and "dev" in s.splits for s in summaries) and shipped:
        yield (
            "The rule baseline was written from the shipped packs' dev cases, and scores too high "
            "on them. Check a pick of it on test."
        )
    if no_dev and len(named(local)) > 1:
        who = "" if no_dev == named(local) else f" for {some(no_dev, 5, '')}"
        yield (
            f"There is no dev run{who}, so the same test cases choose and report, and the best of "
            f"{len(named(local))} is flattered. Add runs with --split dev to choose on those."
        )
    if no_test:
        yield (
            f"Run on dev only: {some(no_test, 5, '')}. The figures that choose a variant flatter "
            "it, so run a pick on test before you ship it."
        )
    if unsized := named([c for c in models if not c.size]):
        yield f"Never picked, having no weights here to measure: {some(unsized, 5, '')}."
    counted = {names[c.summary.run] for card in cards for c in card}
    partial = [s for s in summaries if not s.complete or names[s.run] not in counted]
    if partial and cards:
        which = some(list(dict.fromkeys(names[s.run] for s in partial)), 5, "")
        yield f"Left out of the cards whose cases they lack or have ungraded: {which}."
