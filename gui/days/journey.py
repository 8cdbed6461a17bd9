"""Planning a journey, with what it will call for beside the choices."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QLayout, QWidget

from gui.days.hazard_rules import ask_hazard_rules
from gui.days.people import Ticks, living_heroes
from gui.desk import Desk
from gui.language import later, tr
from gui.widgets.basics import STRETCH, Action, Piece, button, card, column, grown, row, scrolling_column, text
from gui.widgets.dialogs import CommandDialog, form
from gui.widgets.inputs import Choice, check_box, line_edit, spin_box
from gui.widgets.section import Section
from gui.wording.numbers import capital
from gui.wording.saga.journeys import weather_text
from gui.wording.saga.outlook import outlook
from rules.saga.journeys import Travel, planned
from rules.state.journey import LONGEST_JOURNEY, Journey, Route, Supply

_WAYS = {Route.LAND: later("By land"), Route.SEA: later("By sea"), Route.CAMP: later("In camp")}
_SOURCES = {
    "enough": later("Enough for the way"),
    "ship": later("From the ship's stores"),
    "own": later("Their own, for so many days"),
}
_FROSTS = (5, 15, 25, 35)  # one for each step of the penalty
_USUAL_DAYS = 3


class _SupplyFields:
    def __init__(self, name: str) -> None:
        self.source = Choice([(key, tr(words)) for key, words in _SOURCES.items()], name=name)
        self.days = spin_box(0, most=LONGEST_JOURNEY, name=f"{name}-days")
        self.halved = check_box(tr("half rations"), name=f"{name}-halved")

    def line(self) -> QLayout:
        return row(grown(self.source), self.days, self.halved)

    @property
    def supply(self) -> Supply:
        own = self.days.value() if self.source.value == "own" else None
        return Supply(self.source.value == "ship", self.halved.isChecked(), own)


class JourneyDialog(CommandDialog):
    def __init__(self, parent: QWidget, desk: Desk, done: Action | None = None) -> None:
        heroes = living_heroes(desk.campaign)
        self._name = line_edit("", tr("Where to"), "journey-name")
        self._way = Choice([(way, tr(words)) for way, words in _WAYS.items()], name="way")
        self._days = spin_box(_USUAL_DAYS, 1, LONGEST_JOURNEY, "days")
        frosts = [(it, capital(weather_text(it, storm=False))) for it in _FROSTS]
        self._frost = Choice[int | None]([(None, tr("No frost")), *frosts], name="frost")
        self._food, self._water = _SupplyFields("food"), _SupplyFields("water")
        self._travellers = Ticks(heroes, [it.id for it in heroes], self._show_outlook)
        ticks = {
            "storm": tr("storm"),
            "rough": tr("Rough going"),
            "no-fire": tr("No fire at night"),
            "sleepless": tr("No sleep"),
            "untended": tr("Nobody tends the wounded"),
            "crew": tr("The crew of {count} goes too", count=desk.campaign.ship.crew),
            "thrown": tr("The app throws for everyone"),
        }
        self._ticks = {key: check_box(words, name=key) for key, words in ticks.items()}
        self._ticks["thrown"].setChecked(desk.recall("journey-dice") != "players")
        self._outlook = Section()
        numbers = button(
            tr("The hazards' numbers") + "…", partial(ask_hazard_rules, self, desk), "link", name="numbers"
        )
        beside = card(
            text(tr("What lies ahead"), "section"),
            grown(scrolling_column(self._outlook)),
            row(numbers, STRETCH),
            name="outlook",
        )
        beside.setFixedWidth(330)
        body: list[Piece] = [grown(row(grown(scrolling_column(self._fields())), beside, gap=16))]
        super().__init__(parent, desk, tr("A journey"), body, tr("Set out"), self._travel, done)
        self._connect()
        self._show_outlook()
        self.fit_to(940, 540)

    def _fields(self) -> QLayout:
        ticks = self._ticks
        hardships = row(
            column(ticks["rough"], ticks["sleepless"]), column(ticks["no-fire"], ticks["untended"]), STRETCH, gap=16
        )
        return form(
            (tr("Title"), self._name),
            (tr("Days"), row(self._days, grown(self._way))),
            (tr("Weather"), row(grown(self._frost), ticks["storm"])),
            (tr("Hardships"), column(4, hardships, 4)),
            (tr("Food"), self._food.line()),
            (tr("Water"), self._water.line()),
            (tr("Who goes"), column(4, self._travellers, ticks["crew"], 4)),
            (tr("Dice"), column(4, ticks["thrown"])),
        )

    def _connect(self) -> None:
        self._way.on_change(self._provision)
        supplies = self._food, self._water
        choices: list[QComboBox] = [self._way, self._frost, *(it.source for it in supplies)]
        for choice in choices:
            choice.currentIndexChanged.connect(self._show_outlook)
        for number in (self._days, *(it.days for it in supplies)):
            number.valueChanged.connect(self._show_outlook)
        for box in (*self._ticks.values(), *(it.halved for it in supplies)):
            box.toggled.connect(self._show_outlook)
        self._desk.changed.connect(self._show_outlook)

    def _provision(self, way: Route) -> None:
        """At sea they live on the ship's stores, if any account is kept of those."""
        ship = self._desk.campaign.ship
        aboard = way is Route.SEA and bool(ship.food or ship.water or ship.crew)
        self._ticks["crew"].setChecked(aboard)
        for fields in (self._food, self._water):
            if fields.source.value != "own":
                fields.source.setCurrentIndex(fields.source.values.index("ship" if aboard else "enough"))

    def _journey(self) -> Journey:
        ticked = {key for key, box in self._ticks.items() if box.isChecked()}
        return Journey(
            self._travellers.chosen,
            self._days.value(),
            self._way.value,
            self._name.text().strip(),
            self._frost.value,
            storm="storm" in ticked,
            rough="rough" in ticked,
            warm_nights="no-fire" not in ticked,
            sleepless="sleepless" in ticked,
            untended="untended" in ticked,
            food=self._food.supply,
            water=self._water.supply,
            crew="crew" in ticked,
            thrown="thrown" in ticked,
        )

    def _travel(self) -> Travel:
        journey = self._journey()
        self._desk.remember("journey-dice", "app" if journey.thrown else "players")
        return Travel(journey)

    def _show_outlook(self) -> None:
        campaign = self._desk.campaign
        self._ticks["crew"].setVisible(bool(campaign.ship.crew))
        for fields in (self._food, self._water):
            fields.days.setVisible(fields.source.value == "own")
        lines = outlook(campaign, planned(campaign, self._journey()))
        self._outlook.show_for(
            lines, lambda: column(*(text(words, tone="amber" * grave, wrap=True) for words, grave in lines), gap=8)
        )
