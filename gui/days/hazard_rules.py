"""Editing the hazards' numbers."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from gui.desk import Desk
from gui.language import later, local, tr
from gui.widgets.basics import STRETCH, Piece, button, column, grown, row, scrolling_column, text
from gui.widgets.dialogs import CommandDialog, form
from gui.widgets.inputs import Choice, line_edit, spin_box
from gui.widgets.section import Section
from rules.catalogue.catalogue import ATTRIBUTES, KNOWLEDGE
from rules.core import limits
from rules.saga.days import SetHazardRules
from rules.state.calendar import HOURS_A_DAY
from rules.state.hazards import Hazard, HazardRules

_TRAIT = {"trait": later("Trait")}
_RECOVERY = {"recovery": later("Minutes to lose a level")}
_REPEATS = _TRAIT | {"after": later("Hours to the first roll"), "every": later("Hours between rolls")} | _RECOVERY
_WORST = {"most": later("The worst penalty")}
_STARVES = _REPEATS | {"modifier": later("On less than half rations"), "dice": later("Hours to live, once dropped")}
_FIELDS: dict[Hazard, dict[str, str]] = {
    Hazard.COLD: _REPEATS | {"modifier": later("In winter clothes")} | _WORST,
    Hazard.HUNGER: _STARVES,
    Hazard.THIRST: _STARVES,
    Hazard.SLEEP: _REPEATS
    | {"modifier": later("Added with each roll")}
    | _WORST
    | {"dice": later("Hours of sleep, once dropped")},
    Hazard.BRUISES: _REPEATS,
    Hazard.DROWNING: _TRAIT | _RECOVERY | {"cure": later("Healing, for one who has drowned")},
    Hazard.SMOKE: _TRAIT | _RECOVERY,
    Hazard.POISON: _TRAIT | _RECOVERY,
    Hazard.DISEASE: _TRAIT | {"dice": later("Days that it lasts")},
    Hazard.FIRE: {"dice": later("Damage")},
    Hazard.FALLING: {
        "dice": later("Damage"),
        "metres": later("For each so many metres"),
        "most": later("At most so many times"),
        "trait": later("Trait for a dive"),
        "dive": later("The most dice that a dive cancels"),
    },
}
_LEAST = {"modifier": -limits.NUMBER, "cure": -limits.NUMBER, "most": 0, "dive": 0}


def ask_hazard_rules(parent: QWidget, desk: Desk, hazard: Hazard = Hazard.COLD) -> None:
    _HazardRulesDialog(parent, desk, hazard).open()


class _HazardRulesDialog(CommandDialog):
    def __init__(self, parent: QWidget, desk: Desk, hazard: Hazard) -> None:
        self._rules = desk.campaign.hazards
        self._hazard = Choice([(it, local(it.label)) for it in Hazard], hazard, "hazard", tr("Hazard"))
        self._hazard.on_change(lambda _: self._show_fields())
        self._hours = spin_box(self._rules.hours_on_the_way, 1, HOURS_A_DAY, "hours-on-the-way")
        self._fields = Section()
        note = tr("Most of these were set down from memory. Check them against your rulebook.")
        body: list[Piece] = [
            text(note, "muted", wrap=True),
            form((tr("Hours on the way in a day"), self._hours)),
            self._hazard,
            grown(scrolling_column(self._fields)),
            row(button(tr("Put back the app's numbers"), self._reset, "link", name="reset"), STRETCH),
        ]
        super().__init__(parent, desk, tr("The hazards' numbers"), body, tr("Save"), self._set)
        self._show_fields()
        self.fit_to(520, 590)

    def _set(self) -> SetHazardRules:
        return SetHazardRules(replace(self._rules, hours_on_the_way=self._hours.value()))

    def _reset(self) -> None:
        self._rules = HazardRules()
        self._hours.setValue(self._rules.hours_on_the_way)
        self._fields.forget()
        self._show_fields()

    def _show_fields(self) -> None:
        self._fields.show_for(self._hazard.value, lambda: column(self._form(self._hazard.value)))
        self._fields.tab_after(self._hazard)

    def _form(self, hazard: Hazard) -> QLayout:
        return form(*((tr(words), self._field(hazard, key)) for key, words in _FIELDS[hazard].items()))

    def _field(self, hazard: Hazard, key: str) -> QWidget:
        value, catalogue = getattr(self._rules.of(hazard), key), self._desk.campaign.catalogue
        change: Callable[[Any], None] = partial(self._change, hazard, key)
        if key == "trait":
            skills = (it.id for it in catalogue.skills.values() if not it.barred and it.id != KNOWLEDGE)
            traits = [(it, local(catalogue.trait_name(it))) for it in dict.fromkeys((*ATTRIBUTES, *skills, value))]
            return Choice(traits, value, key).on_change(change)
        if key == "dice":
            (edit := line_edit(value, name=key)).textChanged.connect(change)
            return edit
        (box := spin_box(value, _LEAST.get(key, 1), name=key)).valueChanged.connect(change)
        return box

    def _change(self, hazard: Hazard, key: str, value: Any) -> None:
        changed: dict[str, Any] = {hazard: replace(self._rules.of(hazard), **{key: value})}
        self._rules = replace(self._rules, **changed)
