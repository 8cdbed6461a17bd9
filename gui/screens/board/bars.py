"""The strips above and below the map."""

from dataclasses import replace
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gui.language import later, tr
from gui.screens.board.encounters import STAGES, ask_end_phase, ask_loot, fill_encounter_menu
from gui.screens.board.map.orders import Tool
from gui.screens.board.phase import round_and_phase
from gui.screens.board.steering import Steering
from gui.theme.fonts import sans, serif
from gui.theme.icons import draw_icon
from gui.theme.palette import colors
from gui.widgets.basics import (
    STRETCH,
    Action,
    Elided,
    add_action,
    button,
    grown,
    menu_button,
    row,
    text,
    word_button,
)
from gui.widgets.charts import draw_words
from gui.widgets.inputs import Segments
from gui.widgets.marks import Mark, draw_mark
from gui.widgets.meters import Drawing
from gui.widgets.section import Section
from gui.wording.terms import short_name
from rules.board.templates import Template
from rules.combat.rounds.ending import FinishFight
from rules.combat.rounds.initiative import RollInitiative
from rules.derived.scene import Scene
from rules.state.encounter import Encounter, Stage

_TOOLS = {
    Tool.PLAY: (later("Play"), ""),
    Tool.PLACE: (later("Place figures"), "plus"),
    Tool.ARRANGE: (later("Move a figure freely"), "move"),
    Tool.WALL: (later("Paint walls"), "wall"),
    Tool.OBSTACLE: (later("Paint obstacles"), "rock"),
    Tool.DIFFICULT: (later("Paint difficult ground"), "drift"),
    Tool.ERASE: (later("Clear the ground"), "eraser"),
    Tool.TEMPLATE: (later("Lay a template"), "template"),
}
_TEMPLATES = {
    Template.SMALL: later("Small"),
    Template.MEDIUM: later("Medium"),
    Template.LARGE: later("Large"),
    Template.CONE: later("Cone"),
}
_TITLE_WIDTH = 250
_MOST_CHIPS = 3
_LONGEST_CHIP = 12


class Standing(QWidget):
    """The encounter's name and menu, the round, and who has yet to act."""

    def __init__(self, steering: Steering) -> None:
        super().__init__()
        self._steering, self._title, self._waiting = steering, Section(), _YetToAct(steering)
        self.setLayout(row(self._title, self._waiting))

    def refresh(self, scene: Scene | None) -> None:
        if not scene:
            self._title.show_for(None, lambda: text(tr("Board"), "title"))
            self._waiting.hide()
            return
        encounter = scene.encounter
        self._title.show_for(
            (encounter.name, encounter.stage, encounter.round, encounter.phase), partial(self._titled, encounter)
        )
        self._waiting.setVisible(bool(encounter.phase))
        self._waiting.refresh(scene)

    def _titled(self, encounter: Encounter) -> QLayout:
        name = QFontMetrics(serif(20)).elidedText(encounter.name, Qt.TextElideMode.ElideRight, _TITLE_WIDTH)
        title = menu_button(
            name, partial(fill_encounter_menu, self._steering), "heading", glyph="down", name="encounter-menu"
        )
        if not encounter.phase:
            return row(title, text(tr(STAGES[encounter.stage]), "muted"), gap=12)
        return row(title, *round_and_phase(encounter.round, encounter.phase))


class _YetToAct(QWidget):
    """It changes with every turn, so its chips are kept and only worded anew."""

    def __init__(self, steering: Steering) -> None:
        super().__init__()
        self._steering, self._title, self._shown = steering, Elided("", "muted"), list[str]()
        self._chips = [button("", partial(self._choose, at), "chip") for at in range(_MOST_CHIPS)]
        for chip in self._chips:
            chip.setCheckable(True)
        self._more = menu_button("", self._fill, "chip", name="more-chips")
        self.setLayout(row(self._title, *self._chips, self._more))

    def refresh(self, scene: Scene) -> None:
        waiting = [figure.id for figure in scene.all_yet_to_act]
        self._shown = waiting if len(waiting) <= _MOST_CHIPS else waiting[: _MOST_CHIPS - 1]
        self._title.setText(tr("Yet to act:") if waiting else tr("All have acted"))
        for chip, who in zip_longest(self._chips, self._shown):
            chip.setVisible(bool(who))
            chip.setObjectName(f"chip:{who}" if who else "")
            if who:
                name, sign = short_name(scene.name(who), _LONGEST_CHIP), _sign(scene, who)
                word_button(chip, name, "chip", glyph=sign, hint=_listed(scene, who))
                chip.setChecked(who == self._steering.orders.chosen)
        more = len(waiting) - len(self._shown)
        self._more.setVisible(bool(more))
        word_button(self._more, f"+{more}", "chip")

    def _choose(self, at: int) -> None:
        self._steering.choose(self._shown[at])

    def _fill(self, menu: QMenu) -> None:
        steering, scene = self._steering, self._steering.scene
        for figure in scene.all_yet_to_act[len(self._shown) :]:
            add_action(menu, _listed(scene, figure.id), partial(steering.choose, figure.id), f"chip:{figure.id}")


def _sign(scene: Scene, who: str) -> str:
    return "clock" if scene.campaign.question_holding(who) else "moon" if scene.figure(who).hidden else ""


def _listed(scene: Scene, who: str) -> str:
    return tr("{who} (hidden)", who=scene.name(who)) if scene.figure(who).hidden else scene.name(who)


def next_step_of(scene: Scene) -> str:
    encounter = scene.encounter
    if encounter.stage is not Stage.RUNNING:
        return "initiative" if encounter.stage is Stage.PREPARING else "loot"
    return "finish" if scene.is_decided else "end-phase"


def next_step(steering: Steering, step: str) -> QWidget:
    """The one button that moves the fight on."""
    words, action, glyph = {
        "initiative": (tr("Roll initiative"), _start, "dice"),
        "loot": (tr("Share the spoils") + "…", ask_loot, "sack"),
        "finish": (tr("Finish the fight"), _finish, "check"),
        "end-phase": (tr("End phase"), ask_end_phase, "next"),
    }[step]
    return button(words, partial(action, steering), "dark", glyph=glyph, name=step)


def finish_link(steering: Steering, scene: Scene) -> QWidget | None:
    """For a fight that ends in flight or parley. Once it is decided, the main button says so."""
    if next_step_of(scene) != "end-phase":
        return None
    return button(tr("Finish the fight"), partial(_finish, steering), "link", name="finish-now")


def links(steering: Steering, forecast: Action, *, narrow: bool) -> QLayout:
    """In a narrow window only their signs fit."""

    def link(words: str, action: Action, glyph: str, name: str) -> QWidget:
        return button("" if narrow else words, action, "link", glyph=glyph, name=name, hint=words * narrow)

    def show_players() -> None:
        steering.desk.shown_to_players.emit(steering.orders.encounter)

    return row(
        link(tr("Players' window"), show_players, "screen", "show-players"),
        link(tr("Forecast"), forecast, "chart", "forecast"),
        gap=2,
    )


def _finish(steering: Steering) -> None:
    steering.desk.do(FinishFight(steering.orders.encounter))


def _start(steering: Steering) -> None:
    if steering.desk.do(RollInitiative(steering.orders.encounter, fear=True)):
        steering.choose_first()


def tools(steering: Steering) -> QLayout:
    orders = steering.orders
    names, glyphs = (
        {str(it): tr(words) for it, (words, _) in _TOOLS.items()},
        {str(it): glyph for it, (_, glyph) in _TOOLS.items()},
    )
    kit = Segments(
        names, orders.tool, lambda tool: steering.give(replace(steering.orders, tool=Tool(tool))), "tool", glyphs
    )
    if orders.tool is Tool.TEMPLATE:
        sizes = {str(template): tr(words) for template, words in _TEMPLATES.items()}
        choice = Segments(
            sizes,
            orders.template,
            lambda it: steering.give(replace(steering.orders, template=Template(it))),
            "template",
        )
        return row(kit, choice, Elided(tr("Q and E turn the cone"), "muted"), STRETCH)
    return row(
        kit, 8, grown(Drawing(0, 20, _draw_legend) if orders.tool is Tool.PLAY else Elided(names[orders.tool], "muted"))
    )


def _draw_legend(painter: QPainter, box: QRectF) -> None:
    """As much of it as fits whole."""
    signs = {
        tr("Shaken"): Mark.SHAKEN,
        tr("wound"): Mark.WOUND,
        tr("awaits a soak"): Mark.WAITING,
        tr("shield wall"): None,
    }
    x, theme = 0.0, colors()
    for words, mark in signs.items():
        width, sign = QFontMetrics(sans(13)).horizontalAdvance(words.lower()) + 2, QRectF(x, 1, 18, 18)
        if x + 22 + width > box.width():
            return
        draw_mark(painter, mark, sign, theme) if mark else draw_icon(painter, "link", sign, theme.ice)
        draw_words(painter, QRectF(x + 22, 0, width, 20), words.lower(), theme.muted)
        x += width + 32
