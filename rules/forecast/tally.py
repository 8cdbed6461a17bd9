"""What many runs come to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import sqrt

from rules.forecast.run import Result
from rules.state.encounter import Side

_Z = 1.96  # for 95%


@dataclass(frozen=True, slots=True)
class Tally:
    results: Sequence[Result] = ()

    @property
    def runs(self) -> int:
        return len(self.results)

    def _mean(self, values: Iterable[int]) -> float:
        return sum(values) / max(1, self.runs)

    def share(self, winner: Side | None) -> float:
        return self._mean(it.winner is winner for it in self.results)

    @property
    def margin(self) -> float:
        """Of the party's share: half the width of Wilson's 95% interval, which is not 0 even if they always win."""
        share, runs = self.share(Side.PARTY), max(1, self.runs)
        return _Z * sqrt(share * (1 - share) / runs + (_Z / runs / 2) ** 2) / (1 + _Z**2 / runs)

    @property
    def rounds(self) -> float:
        return self._mean(it.rounds for it in self.results)

    def falls(self, who: str) -> float:
        return self._mean(who in it.fallen for it in self.results)

    def loses_shield(self, who: str) -> float:
        return self._mean(who in it.shields_lost for it in self.results)
