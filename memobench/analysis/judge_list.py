"""What is known of a judge before it is used."""

from dataclasses import dataclass

from memobench.store.manifest import Agreement


@dataclass(frozen=True)
class ListedJudge:
    name: str
    type: str | None = None
    description: str = ""
    default: bool = False
    usable: bool = False
    # Why it is not usable.
    reason: str | None = None
    # A server of the user's own, which is not contacted to see if it runs.
    server: str | None = None
    # Whether its first use would download weights.
    downloads: bool = False
    # With the rules of the rubric; None is unmeasured.
    agreement: Agreement | None = None
