"""The size of a trait."""

import re
from dataclasses import dataclass

SIZES = (4, 6, 8, 10, 12)
_WRITTEN = re.compile(r"1?[dкдk](\d{1,2})(?:\+(\d{1,2}))?")


@dataclass(frozen=True, slots=True, order=True)
class Die:
    """d4 to d12, then d12+1, d12+2 and so on."""

    sides: int
    plus: int = 0

    @classmethod
    def parse(cls, text: str) -> "Die":
        """Read `d8`, `к8`, `Д8` or `d12+2`; raise ValueError for anything else."""
        written = _WRITTEN.fullmatch("".join(text.casefold().split()))
        if not written or int(written[1]) not in SIZES or (written[2] and written[1] != "12"):
            raise ValueError(text)
        return cls(int(written[1]), int(written[2] or 0))

    @property
    def step(self) -> int:
        """0 for d4, and one more for each size above it."""
        return SIZES.index(self.sides) + self.plus

    @property
    def half(self) -> int:
        return self.sides // 2 + self.plus // 2

    def stepped(self, steps: int) -> "Die":
        """So many sizes up or down, never below d4."""
        step = max(0, self.step + steps)
        top = len(SIZES) - 1
        return Die(SIZES[min(step, top)], max(0, step - top))

    def __str__(self) -> str:
        return f"d{self.sides}+{self.plus}" if self.plus else f"d{self.sides}"


D4 = Die(4)
D12 = Die(12)
