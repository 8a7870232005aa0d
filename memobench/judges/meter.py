"""What a judge on this machine has used."""

from dataclasses import dataclass

from memobench.models.mlx import machine
from memobench.store.records import Usage


@dataclass
class Meter:
    seconds: float = 0.0
    tokens: int = 0
    peak: int | None = None

    def add(self, seconds: float, tokens: int) -> None:
        """Call after each pass, as it also reads the memory that is held."""
        self.seconds += seconds
        self.tokens += tokens
        self.peak = machine.peak_memory(self.peak)

    def usage(self) -> Usage:
        return Usage(
            seconds=self.seconds,
            prompt_tokens=self.tokens,
            completion_tokens=0,
            peak_memory=self.peak,
            cost=0.0,
        )
