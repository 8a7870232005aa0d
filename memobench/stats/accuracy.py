"""How well pass/fail decisions match labels."""

from collections.abc import Sequence
from dataclasses import dataclass

from memobench.stats.agreement import cohen_kappa
from memobench.stats.bootstrap import kappa_interval


@dataclass(frozen=True)
class Accuracy:
    """Every figure is over the `n` graded answers. `reason` says why any of them is None."""

    n: int
    ungraded: int
    accuracy: float | None
    kappa: float | None
    kappa_interval: tuple[float, float] | None
    # Of the answers labelled fail, the share that passed.
    false_pass_rate: float | None
    # Of the answers labelled pass, the share that failed.
    false_fail_rate: float | None
    reason: str | None
    labelled_pass: int = 0
    labelled_fail: int = 0
    false_passes: int = 0
    false_fails: int = 0


def accuracy(
    predicted: Sequence[bool | None], labels: Sequence[bool], clusters: Sequence[str]
) -> Accuracy:
    """None in `predicted` is ungraded. The interval resamples clusters, such as cases."""
    rows = [(p, y, c) for p, y, c in zip(predicted, labels, clusters, strict=True) if p is not None]
    said, truth = [row[0] for row in rows], [row[1] for row in rows]
    n, right = len(rows), sum(truth)
    false_passes = sum(p and not y for p, y, _ in rows)
    false_fails = sum(y and not p for p, y, _ in rows)
    kappa = cohen_kappa(said, truth)
    interval = kappa_interval(said, truth, [row[2] for row in rows])
    return Accuracy(
        n=n,
        ungraded=len(labels) - n,
        accuracy=share(n - false_passes - false_fails, n),
        kappa=kappa,
        kappa_interval=interval,
        false_pass_rate=share(false_passes, n - right),
        false_fail_rate=share(false_fails, right),
        reason=_reason(n, right, kappa, interval),
        labelled_pass=right,
        labelled_fail=n - right,
        false_passes=false_passes,
        false_fails=false_fails,
    )


def share(part: float, whole: int) -> float | None:
    return part / whole if whole else None


def _reason(
    n: int, right: int, kappa: float | None, interval: tuple[float, float] | None
) -> str | None:
    if not n:
        return "No labelled answer was graded."
    if right in (0, n):
        label, rate = ("pass", "false-pass") if right else ("fail", "false-fail")
        if kappa is None:
            return f"Every label and every grade is {label}, so there is no kappa or {rate} rate."
        return f"Every label is {label}, so there is no {rate} rate, and kappa can only be 0."
    if interval is None:
        return "Kappa has no interval, as resampling these cases does not move it."
    return None
