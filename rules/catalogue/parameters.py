"""What a Monstrous Ability is taken with, written after its id: `fear:-2`, `weakness:fire,+4`, `breath:cold,3d6`."""

import re
from dataclasses import dataclass

from rules.catalogue.entries import Edge
from rules.catalogue.marks import harm_id, harm_name, listed
from rules.catalogue.names import folded
from rules.core import limits
from rules.core.facts import Label

SORTS = {
    "poison": {
        "venomous": Label("venomous", "опасный"),
        "lethal": Label("lethal", "смертельный"),
        "paralysing": Label("paralysing", "парализующий"),
        "knockout": Label("knockout", "усыпляющий"),
    },
    "fright": {"terror": Label("terror", "ужас"), "gruesome": Label("gruesome", "омерзение")},
}
"""The parameters that are one of a few words."""

_SORT_BY_SPELLING = {
    (kind, folded(text)): sort
    for kind, sorts in SORTS.items()
    for sort, name in sorts.items()
    for text in (sort, name.ru, sort.replace("ys", "yz"))
}
_DICE = re.compile(r"(?i)(?<!\w)([0-9]{0,2})[dкд]([0-9]{1,3})(?!\w)")
_NUMBER = re.compile(r"([-+−–]) ?([0-9]{1,3})(?!\w)|(?<!\w)([0-9]{1,3})(?!\w)")
_SIGNED, _PLAIN = {"modifier", "damage"}, {"pace", "range"}


@dataclass(frozen=True, slots=True)
class Parameters:
    harms: tuple[str, ...] = ()
    sort: str = ""  # of poison or fright
    dice: tuple[int, ...] = ()
    number: int | None = None  # a modifier, extra damage, a Pace or a range

    def taken(self, edge: Edge) -> str:
        """The ability with these, as a sheet holds it."""
        words = ",".join((*self.harms, *filter(None, (self.sort,)), *self._numbers(edge)))
        return f"{edge.id}:{words}" if words else edge.id

    def name(self, edge: Edge) -> Label:
        sorts = (SORTS[kind][self.sort] for kind in edge.takes if self.sort in SORTS.get(kind, ()))
        numbers = (Label.same(it.replace("-", "−")) for it in self._numbers(edge))
        detail = listed((*map(harm_name, self.harms), *sorts, *numbers))
        return edge.name.joined(detail) if detail else edge.name

    def _numbers(self, edge: Edge) -> list[str]:
        dice = [f"{len(self.dice)}d{self.dice[0]}"] if self.dice else []
        sign = "+" if _SIGNED.intersection(edge.takes) else ""
        return dice if self.number is None else [*dice, f"{self.number:{sign}}"]


def read_parameters(edge: Edge, text: str) -> Parameters | None:
    """In either language and any order. None if it holds what this ability does not take."""
    dice, text = _DICE.findall(text), _DICE.sub(",", text)
    numbers = [
        int(plain or size) * (1 if sign in "+" else -1)  # no sign is "", which is in "+" too
        for sign, size, plain in _NUMBER.findall(text)
    ]
    words = [word for word in _NUMBER.sub(",", text).split(",") if folded(word)]
    sorts = {
        word: sort for word in words for kind in edge.takes if (sort := _SORT_BY_SPELLING.get((kind, folded(word))))
    }
    harms = tuple(dict.fromkeys(harm_id(word) for word in words if word not in sorts))
    count, sides = (int(dice[0][0] or 1), int(dice[0][1])) if dice else (0, 0)
    if (
        (harms and "harms" not in edge.takes)
        or len(sorts) > 1
        or len(dice) > bool({"dice", "rounds"}.intersection(edge.takes))
        or len(numbers) > bool((_SIGNED | _PLAIN).intersection(edge.takes))
        or (numbers and numbers[0] < 1 and _PLAIN.intersection(edge.takes))
        or (dice and not (1 <= count <= limits.DICE and 2 <= sides <= limits.DIE_SIDES))
    ):
        return None
    return Parameters(harms, next(iter(sorts.values()), ""), (sides,) * count, numbers[0] if numbers else None)


def parameters_of(edge: Edge, taken: str) -> Parameters:
    """Those that it was taken with, and the entry's usual ones for the rest."""
    given = read_parameters(edge, taken.removeprefix(edge.id).removeprefix(":")) or Parameters()
    usual = read_parameters(edge, edge.usual) or Parameters()
    number = usual.number if given.number is None else given.number
    return Parameters(given.harms or usual.harms, given.sort or usual.sort, given.dice or usual.dice, number)
