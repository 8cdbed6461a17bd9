"""What a piece of gear is for: the rows of a weapon, armour or a shield."""

from dataclasses import replace
from itertools import accumulate
from typing import Any

from PySide6.QtWidgets import QWidget

from gui.language import local, tr
from gui.screens.rulebook.fields import Fields
from gui.widgets.basics import STRETCH, column, row, text
from gui.widgets.harms import HarmsField
from gui.widgets.inputs import Choice, Segments, spin_box
from gui.wording.terms import COVERS, term
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Armor, Gear, Shield, Weapon
from rules.dice.die import SIZES

_USUAL_ICONS = {"goods": "sack", "weapon": "sword", "armor": "armor", "shield": "shield"}
_MOST_DAMAGE_DICE = 4


class GearFields(QWidget):
    def __init__(self, gear: Gear, catalogue: Catalogue) -> None:
        super().__init__()
        self._gear = gear
        self._parts = {
            "weapon": gear.weapon or Weapon((6,)),
            "armor": gear.armor or Armor(1),
            "shield": gear.shield or Shield(),
        }
        self._forms = {
            "weapon": _weapon_fields(gear.weapon or Weapon((6,)), catalogue),
            "armor": _armor_fields(gear.armor or Armor(1)),
            "shield": _shield_fields(gear.shield or Shield()),
        }
        self._was = next((use for use in self._forms if getattr(gear, use)), "goods")
        uses = {"goods": tr("Goods"), "weapon": tr("Weapon"), "armor": tr("Armour"), "shield": tr("Shield")}
        self.setLayout(column(row(Segments(uses, self._was, self._show, "use"), STRETCH), *self._forms.values(), gap=8))
        self._show(self._was)

    def _show(self, use: str) -> None:
        self._use = use
        for key, fields in self._forms.items():
            fields.setVisible(key == use)

    def values(self) -> dict[str, Any]:
        parts: dict[str, Any] = self._parts
        chosen = {
            use: replace(parts[use], **fields.values()) if use == self._use else None
            for use, fields in self._forms.items()
        }
        return {**chosen, "icon": self._gear.icon if self._use == self._was else _USUAL_ICONS[self._use]}


def _weapon_fields(weapon: Weapon, catalogue: Catalogue) -> Fields:
    fields = Fields(weapon)
    sizes = [(0, "—"), *((sides, f"d{sides}") for sides in sorted({3, *SIZES, *weapon.dice}))]
    slots = (*weapon.dice, *(0,) * (_MOST_DAMAGE_DICE - len(weapon.dice)))
    dice = [Choice(sizes, sides, f"die-{at}") for at, sides in enumerate(slots, 1)]
    fields.bind("dice", tr("Damage dice"), row(*dice), lambda: tuple(box.value for box in dice if box.value))
    fields.flag("strength", tr("The Strength die is added"))
    fields.whole("plus", tr("Damage bonus"), signed=True)
    fields.whole("parry", tr("Parry"), signed=True)
    fields.whole("ap", tr("AP"))
    fields.whole("reach", tr("Reach"))
    bands = [spin_box(cells, name=f"range-{at}") for at, cells in enumerate(weapon.range or (0, 0, 0), 1)]
    fields.bind(
        "range",
        tr("Range, if any"),
        row(*bands),
        lambda: tuple(accumulate((box.value() for box in bands), max)) if any(box.value() for box in bands) else None,
    )
    goods = [(gear.id, local(gear.name)) for gear in catalogue.gear.values() if gear.stacks]
    fields.choice("ammo", tr("Shoots"), [("", tr("nothing: it is thrown")), *goods])
    fields.choice("min_strength", tr("Least Strength"), sizes)
    marks = HarmsField(weapon.marks)
    fields.bind("marks", tr("Kinds of harm"), marks, lambda: marks.value)
    fields.flag("two_hands", tr("Takes two hands"))
    fields.flag("axe", tr("An axe: aces against shields"))
    fields.flag("javelin", tr("A javelin: always sticks in a shield"))
    fields.flag("natural", tr("Part of the body, like claws"))
    return fields


def _armor_fields(armor: Armor) -> Fields:
    fields = Fields(armor)
    fields.whole("bonus", tr("Armor"))
    fields.choice("covers", tr("Covers"), [(key, term(COVERS, key)) for key in COVERS])
    fields.flag("rigid", tr("Rigid, like plate"))
    return fields


def _shield_fields(shield: Shield) -> Fields:
    fields = Fields(shield)
    fields.whole("bonus", tr("Table bonus"))
    fields.whole("armor", tr("Armor"))
    fields.part(
        text(tr("Parry is twice the table bonus, and Durability is the bonus times the weight."), "muted", wrap=True),
        dict,
    )
    return fields
