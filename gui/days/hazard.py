"""One brush with a hazard, for one figure or for many."""

from collections.abc import Collection
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from gui.days.hazard_rules import ask_hazard_rules
from gui.days.people import Ticks, living_heroes
from gui.desk import Desk
from gui.language import later, local, tr
from gui.widgets.basics import STRETCH, Piece, button, column, grown, row, scrolling_column, text
from gui.widgets.dialogs import CommandDialog, form
from gui.widgets.inputs import Choice, check_box, line_edit, spin_box
from rules.combat.damage.hazards import SORTS, FaceHazard, Sort, fall_damage
from rules.core import limits
from rules.state.character import Fate
from rules.state.hazards import Hazard

_SORTS: dict[tuple[Hazard, Sort], str] = {
    (Hazard.POISON, ""): later("Weakening"),
    (Hazard.POISON, "lethal"): later("Lethal, within rounds"),
    (Hazard.POISON, "venomous"): later("Lethal, within minutes"),
    (Hazard.POISON, "paralysing"): later("Paralysing"),
    (Hazard.POISON, "knockout"): later("Putting to sleep"),
    (Hazard.DISEASE, ""): later("Weakening"),
    (Hazard.DISEASE, "lethal"): later("Lethal, within rounds"),
    (Hazard.DISEASE, "chronic"): later("Chronic: always Fatigued"),
    (Hazard.DISEASE, "grave"): later("Chronic: always Exhausted"),
    (Hazard.FALLING, ""): later("Onto the ground"),
    (Hazard.FALLING, "water"): later("Into water"),
}
_A_LEVEL = later("{trait}, or a level of Fatigue.")
_NOTES: dict[tuple[Hazard, Sort], str] = {
    (Hazard.COLD, ""): later("{trait}, or a level of Fatigue. One whom the cold has felled rolls for his life."),
    (Hazard.BRUISES, ""): later("{trait}, or a level of Fatigue. Nobody drops from it."),
    (Hazard.DROWNING, ""): later("{trait}, or a level of Fatigue. One who drops has a few rounds to live."),
    (Hazard.FIRE, ""): later("Damage against Toughness. Repeat it for each round in the fire."),
    (Hazard.FALLING, ""): later("Damage against Toughness."),
    (Hazard.FALLING, "water"): later("Half the dice. From a low height, {trait} spares him all of it."),
}
_BY_SORT: dict[Sort, str] = {
    "lethal": later("{trait}. A failure kills unless treated; a success is a wound and Exhaustion."),
    "venomous": later("{trait}. A failure kills unless treated; a success is a wound and Exhaustion."),
    "paralysing": later("{trait}. A failure is minutes of paralysis, a success rounds, and a raise Fatigue."),
    "knockout": later("{trait}. A failure is hours of sleep, a success minutes, and a raise Fatigue."),
    "chronic": later("{trait}, or Fatigue that stays until you take it off the sheet."),
    "grave": later("{trait}, or Fatigue that stays until you take it off the sheet."),
}
_MOST_LISTED = 24


class HazardDialog(CommandDialog):
    """For the heroes, or else for the figures of `encounter`."""

    def __init__(self, parent: QWidget, desk: Desk, ticked: Collection[str], encounter: str | None = None) -> None:
        campaign = desk.campaign
        among = campaign.encounters[encounter].figures if encounter else [it.id for it in living_heroes(campaign)]
        living = [who for who in among if campaign.characters[who].fate is not Fate.DEAD]
        people = dict.fromkeys((*living[:_MOST_LISTED], *ticked))
        self._encounter, self._victims = encounter, Ticks((campaign.characters[who] for who in people), ticked)
        hazards = [(it, local(it.label)) for it in Hazard]
        self._hazard = Choice(hazards, next((it for it in Hazard if it == desk.recall("hazard")), None), "hazard")
        self._sorts = {
            hazard: Choice([(it, tr(_SORTS[hazard, it])) for it in sorts], name="sort", about=tr("Kind"))
            for hazard, sorts in SORTS.items()
        }
        self._height = spin_box(campaign.hazards.falling.metres, 1, name="height")
        self._damage = line_edit(name="damage")
        self._modifier = spin_box(0, -limits.NUMBER, name="modifier")
        self._thrown = check_box(tr("The app throws for everyone"), name="thrown")
        self._note = text("", "muted", wrap=True, name="note")
        self._form = form(
            (tr("Hazard"), row(grown(self._hazard), *map(grown, self._sorts.values()))),
            (tr("Height, m"), self._height),
            (tr("Damage"), self._damage),
            (tr("Modifier"), self._modifier),
            (tr("Who"), column(4, self._victims, 4)),
            (tr("Dice"), column(4, self._thrown)),
        )
        numbers = button(tr("The hazards' numbers") + "…", self._edit_numbers, "link", name="numbers")
        body: list[Piece] = [grown(scrolling_column(self._form, self._note)), row(numbers, STRETCH)]
        super().__init__(parent, desk, tr("A hazard"), body, tr("Roll"), self._face)
        self._hazard.currentIndexChanged.connect(self._show_fields)
        for choice in self._sorts.values():
            choice.currentIndexChanged.connect(self._show_fields)
        self._height.valueChanged.connect(self._show_fields)
        desk.changed.connect(self._show_fields)
        self._show_fields()
        self.fit_to(640, 500)

    @property
    def _sort(self) -> Sort:
        return self._sorts[self._hazard.value].value if self._hazard.value in self._sorts else ""

    def _edit_numbers(self) -> None:
        ask_hazard_rules(self, self._desk, self._hazard.value)

    def _show_fields(self) -> None:
        hazard, campaign = self._hazard.value, self._desk.campaign
        rule = campaign.hazards.of(hazard)
        for kind, sorts in self._sorts.items():
            sorts.setVisible(kind is hazard)
        self._form.setRowVisible(self._height, hazard is Hazard.FALLING)
        self._form.setRowVisible(self._damage, hazard.deals_damage)
        self._damage.setText(fall_damage(rule, self._height.value()) if hazard is Hazard.FALLING else rule.dice)
        note = _NOTES.get((hazard, self._sort)) or _BY_SORT.get(self._sort, _A_LEVEL)
        self._note.setText(tr(note, trait=campaign.catalogue.trait_name(rule.trait)))

    def _face(self) -> FaceHazard:
        hazard = self._hazard.value
        rule = self._desk.campaign.hazards.of(hazard)
        self._desk.remember("hazard", hazard)
        return FaceHazard(
            self._victims.chosen,
            hazard,
            self._modifier.value(),
            self._sort,
            replace(rule, dice=self._damage.text()) if hazard.deals_damage else rule,
            self._encounter,
            self._thrown.isChecked(),
        )
