"""The figures in a judge's file, and the tables that may quote them."""

from contextlib import suppress
from functools import cached_property

from memobench.errors import InputError
from memobench.files.shipped import SHIPPED, locate
from memobench.grading.grader import RULES_VERSION
from memobench.grading.rubric import Rubric, load_rubric
from memobench.judges.settings import JudgeSettings, Measured
from memobench.packs.cases import Pack
from memobench.packs.identity import card_keys, case_keys
from memobench.packs.loading import read_pack
from memobench.store.manifest import Agreement


class StatedAgreement:
    """A figure is None unless it was measured with this rubric and today's rules."""

    def __init__(self, settings: JudgeSettings, rubric: Rubric) -> None:
        self._settings, self._rubric = settings, rubric
        self._packs: dict[str, Pack] = {}

    @cached_property
    def measured(self) -> Agreement | None:
        return self._current(self._settings.measured, unseen_writers=False)

    @cached_property
    def unseen_writers(self) -> Agreement | None:
        return self._current(self._settings.unseen_writers, unseen_writers=True)

    def on(self, cases: Pack) -> Agreement | None:
        """The pack's own figure for its cases, and the unseen writers' for others on its cards."""
        if not any(card.has_gold(case) for card, case in cases.items()):
            return None
        for found, keys in ((self.measured, case_keys), (self.unseen_writers, card_keys)):
            if found and found.pack and keys(cases) <= keys(self._pack(found.pack)):
                return found
        return None

    def _current(self, stated: Measured | None, unseen_writers: bool) -> Agreement | None:
        if stated is None or stated.rules != RULES_VERSION:
            return None
        # The shipped file comes first, as a copy in the working folder is there to be edited.
        shipped = SHIPPED / "rubrics" / f"{stated.rubric}.yaml"
        with suppress(InputError):
            rubric = load_rubric(shipped if shipped.exists() else stated.rubric)
            if rubric.model_dump(exclude={"name"}) == self._rubric.model_dump(exclude={"name"}):
                figures = stated.model_dump(exclude={"rubric", "rules"})
                return Agreement(**figures, unseen_writers=unseen_writers)
        return None

    def _pack(self, name: str) -> Pack:
        """Empty if it is not on this machine."""
        if name not in self._packs:
            self._packs[name], shipped = Pack(id=name), SHIPPED / "cards" / name
            with suppress(InputError):
                folder = shipped if shipped.is_dir() else locate("cards", "pack", name)
                self._packs[name] = read_pack(folder).pack
        return self._packs[name]
