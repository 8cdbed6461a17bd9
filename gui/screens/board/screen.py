"""The Board screen."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from gui.desk import Desk
from gui.importing.files import ask_import
from gui.language import tr
from gui.screens.board import bars
from gui.screens.board.borders import fill_border_menu
from gui.screens.board.encounters import ask_encounter
from gui.screens.board.figure.menu import fill_figure_menu
from gui.screens.board.forecast.dialog import ForecastDialog
from gui.screens.board.map.aim import figure_at
from gui.screens.board.map.orders import Orders
from gui.screens.board.map.view import BoardView
from gui.screens.board.side_panel import SidePanel
from gui.screens.board.sight import SIGHT_TOOLS, sight_button, sight_tools
from gui.screens.board.steering import Steering
from gui.widgets.basics import (
    Action,
    button,
    column,
    empty_state,
    frame,
    grown,
    pop_up,
    row,
)
from gui.widgets.idle import when_idle
from gui.widgets.keys import bind
from gui.widgets.screen import Screen
from gui.widgets.section import Section
from models.history.log import preparing_for_blows
from rules.board.cells import Cell
from rules.derived.scene import Scene
from rules.state.encounter import Stage

_ZOOM_STEP = 1.25


class BoardScreen(Screen):
    undo_width = 200

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._view = view = BoardView()
        self._steering = steering = Steering(desk, view)
        steering.changed.connect(self.redraw)
        view.menu_asked.connect(self._show_menu)
        self._next, self._tools, self._sight, self._links = (Section() for _ in range(4))
        self._standing, self._side = bars.Standing(steering), SidePanel(steering)
        foot = frame(
            row(grown(self._tools), self._sight, self._links, 8, *self._zoom_controls(), gap=2, margins=(14, 0, 12, 0)),
            "foot",
            height=48,
        )
        self._board = frame(row(grown(column(grown(view), foot, gap=0)), self._side, gap=0))
        start = button(
            tr("New encounter"), partial(ask_encounter, steering, None), "main", glyph="plus", name="new-encounter"
        )
        bring = button(
            tr("Import a map or a fight") + "…",
            partial(ask_import, self, desk),
            name="import-fight",
        )
        self._nothing = frame(
            empty_state(
                tr("No encounters yet"), tr("Make a board, place heroes and foes, and roll initiative."), start, bring
            )
        )
        self.lay_out([self._standing], [self._next], column(self._board, self._nothing))
        keys: dict[str, Action] = {
            "Esc": steering.cancel,
            "+": partial(view.zoom_by, _ZOOM_STEP),
            "-": partial(view.zoom_by, 1 / _ZOOM_STEP),
        }
        keys |= {
            "=": keys["+"],
            "Q": partial(steering.turn, -1),
            "E": partial(steering.turn, 1),
            "N": steering.choose_next,
            "V": steering.switch_eyes,
            "F": self._side.foes.play,
            "O": self._side.order.take_focus,
        }
        keys |= {"R": self._side.questions.take_focus, "Ctrl+Return": self._take_next_step}
        for key, action in keys.items():
            bind(self._board, key, action)
        when_idle(self, preparing_for_blows())

    def _take_next_step(self) -> None:
        for step in self._next.findChildren(QPushButton):
            if step.isVisible():
                step.click()

    def _zoom_controls(self) -> list[QWidget]:
        view = self._view
        fit = button("100%", view.fit, "quiet", name="fit", hint=tr("Fit the board"))
        view.zoomed.connect(lambda: fit.setText(f"{view.zoom:.0%}"))
        return [
            button(
                "", partial(view.zoom_by, 1 / _ZOOM_STEP), "quiet", glyph="minus", name="zoom-out", hint=tr("Zoom out")
            ),
            fit,
            button("", partial(view.zoom_by, _ZOOM_STEP), "quiet", glyph="plus", name="zoom-in", hint=tr("Zoom in")),
        ]

    def _scene(self) -> Scene | None:
        """The encounter in hand, or else the one that most wants attention."""
        campaign, steering = self.desk.campaign, self._steering
        if steering.orders.encounter not in campaign.encounters:
            urgency = (Stage.RUNNING, Stage.PREPARING, Stage.FINISHED)
            first = min(
                reversed(list(campaign.encounters.values())), key=lambda it: urgency.index(it.stage), default=None
            )
            steering.orders = Orders(first.id if first else "")
        return Scene(campaign, steering.orders.encounter) if steering.orders.encounter else None

    def redraw(self) -> None:
        if not self._steering.acting:
            super().redraw()

    def refresh(self) -> None:
        scene, steering = self._scene(), self._steering
        self._board.setVisible(bool(scene))
        self._nothing.setVisible(not scene)
        if not scene:
            self._standing.refresh(None)
            self._next.show_for(None, lambda: None)
            return
        orders = steering.orders
        steering.show(scene)
        self._standing.refresh(scene)
        step = bars.next_step_of(scene)
        self._next.show_for(step, partial(bars.next_step, steering, step))
        fog = scene.encounter.fog.on
        tools = partial(sight_tools, fog=fog) if orders.tool in SIGHT_TOOLS else bars.tools
        self._tools.show_for((orders.tool, orders.template, fog), partial(tools, steering))
        self._sight.show_for((fog, steering.through_players_eyes), partial(sight_button, steering, fog=fog))
        self._links.show_for(self.narrow, partial(bars.links, steering, self._ask_forecast, narrow=self.narrow))
        self._side.refresh(scene)

    def _show_menu(self, cell: Cell, at: QPoint) -> None:
        if not (scene := self._scene()):
            return
        figure = figure_at(scene, cell)
        if figure and figure.id != self._steering.orders.chosen:
            self._steering.choose(figure.id)

        def fill(menu: QMenu) -> None:
            if figure:
                fill_figure_menu(self._steering, scene, figure, menu)
            fill_border_menu(self.desk, scene, cell, menu.addMenu(tr("Doors and walls")) if figure else menu)

        pop_up(self, fill, at)

    def _ask_forecast(self) -> None:
        ForecastDialog(self, self.desk, self._steering.orders.encounter).open()

    def take_text(self, pasted: str) -> bool:
        return self._side.isVisible() and self._side.take_text(pasted)

    def reveal(self, what: object) -> None:
        self._steering.give(Orders(str(what)))
