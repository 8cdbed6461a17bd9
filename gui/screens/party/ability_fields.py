"""The parameters of a Monstrous Ability."""

from PySide6.QtWidgets import QLayout, QWidget

from gui.desk import Desk
from gui.language import later, local, tr
from gui.widgets.basics import STRETCH, row, text
from gui.widgets.dialogs import CommandDialog, form
from gui.widgets.harms import HarmsField
from gui.widgets.inputs import Choice, spin_box
from gui.wording.numbers import summary_of
from rules.catalogue.entries import Edge
from rules.catalogue.marks import HARMS
from rules.catalogue.parameters import SORTS, Parameters, parameters_of
from rules.core import limits
from rules.dice.die import SIZES
from rules.sheet.edits import TakeEdge

_MOST = 99
_LABELS = {
    "harms": later("Kinds of harm"),
    "poison": later("Kind"),
    "fright": later("Kind"),
    "dice": later("Damage dice"),
    "rounds": later("Rounds"),
    "modifier": later("To the victim's roll"),
    "damage": later("Extra damage"),
    "pace": later("Pace"),
    "range": later("Range, if any"),
}


class AbilityFields(QWidget):
    """`value` is what follows the colon in the ability as it is taken."""

    def __init__(self, ability: Edge, taken: str = "") -> None:
        super().__init__()
        self._ability, now = ability, parameters_of(ability, taken)
        self._usual = parameters_of(ability, "")
        sorts = next((SORTS[kind] for kind in ability.takes if kind in SORTS), {})
        signed = "modifier" in ability.takes
        self._harms = HarmsField(now.harms, HARMS)
        self._sort = Choice([(sort, local(name)) for sort, name in sorts.items()], now.sort, "sort")
        self._count = spin_box(len(now.dice) or 1, 1, limits.DICE, "dice-count")
        sides = now.dice[0] if now.dice else SIZES[1]
        self._sides = Choice([(it, f"d{it}") for it in sorted({*SIZES, sides})], sides, "dice-sides", tr("Damage dice"))
        self._number = spin_box(now.number or 0, -_MOST * signed, max(_MOST, now.number or 0), "number")
        if not signed:
            self._number.setSpecialValueText("—")
        rows = form(*((tr(_LABELS[kind]), self._field(kind)) for kind in ability.takes))
        rows.setContentsMargins(0, 0, 0, 0)
        self.setLayout(rows)

    def _field(self, kind: str) -> QWidget | QLayout:
        if kind == "harms":
            return self._harms
        if kind in SORTS:
            self._sort.setMinimumWidth(180)
            return row(self._sort, STRETCH)
        self._sides.setMinimumWidth(80)
        return row(*((self._count, self._sides) if kind in ("dice", "rounds") else (self._number,)), STRETCH, gap=6)

    @property
    def value(self) -> str:
        takes, number = set(self._ability.takes), self._number.value()
        given = Parameters(
            self._harms.value,
            self._sort.value if takes & SORTS.keys() else "",
            (self._sides.value,) * self._count.value() if takes & {"dice", "rounds"} else (),
            number if number or self._usual.number else None,
        )
        return given.taken(self._ability).partition(":")[2]


def change_ability(parent: QWidget, desk: Desk, who: str, ability: Edge, taken: str) -> None:
    fields = AbilityFields(ability, taken)

    def command() -> TakeEdge:
        return TakeEdge(who, f"{ability.id}:{fields.value}".removesuffix(":"), instead_of=taken)

    body = [text(summary_of(ability), "muted", wrap=True), fields]
    CommandDialog(parent, desk, local(ability.name), body, tr("Apply"), command).open()
