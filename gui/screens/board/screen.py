"""The Board screen."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLayout, QMenu, QPushButton, QWidget

from gui.desk import Desk
from gui.importing.files import ask_import
from gui.language import tr
from gui.screens.board import bars
from gui.screens.board.aim import figure_at
from gui.screens.board.borders import fill_border_menu
from gui.screens.board.encounters import ask_encounter
from gui.screens.board.figure_menu import fill_figure_menu
from gui.screens.board.figure_panel import FigurePanel
from gui.screens.board.foes import FoesPanel
from gui.screens.board.forecast import ForecastDialog
from gui.screens.board.log_view import LogView
from gui.screens.board.order_line import OrderLine
from gui.screens.board.orders import Orders, Tool
from gui.screens.board.posting import FightPostDialog
from gui.screens.board.steering import Steering
from gui.screens.board.view import BoardView
from gui.screens.party.newcomers import pick_foe
from gui.widgets.basics import (
    STRETCH,
    Action,
    add_action,
    button,
    column,
    empty_state,
    frame,
    grown,
    heading,
    menu_button,
    pop_up,
    row,
    scrolling,
    text,
)
from gui.widgets.doing import Doing
from gui.widgets.keys import bind
from gui.widgets.people import People
from gui.widgets.questions import Questions
from gui.widgets.screen import Screen
from gui.widgets.section import Section
from gui.wording.terms import OPTIONS
from rules.board.cells import Cell
from rules.combat.damage.incapacitation import FaceFate
from rules.combat.turns.turn import BeginTurns
from rules.core.options import CHOICES
from rules.derived.profiles import profile_of
from rules.derived.scene import Scene
from rules.rulebook.edits import SetOption
from rules.state.character import Role
from rules.state.encounter import Stage

_SHOWN_ENTRIES = 60
_ZOOM_STEP = 1.25


class BoardScreen(Screen):
    undo_width = 200

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._view = view = BoardView()
        self._steering = steering = Steering(desk, view)
        steering.changed.connect(self.redraw)
        view.menu_asked.connect(self._show_menu)
        self._next, self._tools, self._advice, self._batch = (Section() for _ in range(4))
        self._standing, self._figure = bars.Standing(steering), FigurePanel(steering)
        self._questions = Questions(desk, lambda question: question.encounter == steering.orders.encounter)
        self._log, self._foes = LogView(), FoesPanel(steering)
        self._order = OrderLine(steering)
        self._bench = People("bench", lambda who: steering.give(replace(steering.orders, placing=who)))
        self._bench.setAccessibleName(tr("Place figures"))
        more_foes = button(
            tr("A ready foe") + "…", partial(pick_foe, self, desk), "link", glyph="plus", name="ready-foe"
        )
        advice = text(tr("Choose one, then click cells on the board."), "muted", wrap=True)
        self._placing = frame(column(heading(tr("Place figures"), more_foes), advice, self._bench, STRETCH))
        dice = menu_button(tr("Dice"), self._fill_dice_menu, "link", glyph="down", name="dice-menu")
        post = button(
            tr("Post"), lambda: FightPostDialog(self, desk, steering.orders.encounter).open(), "link", name="post-round"
        )
        amend = button(
            tr("Correct"),
            self._ask_correction,
            "link",
            glyph="pencil",
            name="correct",
        )
        self._record = frame(column(heading(tr("Log")), grown(self._log), gap=2))
        pieces = column(
            self._order.drafts,
            self._advice,
            self._figure,
            self._batch,
            self._questions,
            self._foes,
            grown(self._placing),
            grown(self._record),
            gap=10,
            margins=(14, 12, 14, 8),
        )
        # Outside what scrolls, so that they are always in the same place.
        record_keeping = frame(row(dice, STRETCH, amend, post, gap=2, margins=(8, 0, 12, 0)), "foot", height=48)
        side = frame(
            column(grown(scrolling(pieces)), self._order, record_keeping, gap=0, margins=(1, 0, 0, 0)),
            "side",
            width=368,
        )
        forecast = button(tr("Forecast"), self._ask_forecast, "link", glyph="chart", name="forecast")
        foot = frame(
            row(grown(self._tools), forecast, 8, *self._zoom_controls(), gap=2, margins=(14, 0, 12, 0)),
            "foot",
            height=48,
        )
        self._board = frame(row(grown(column(grown(view), foot, gap=0)), side, gap=0))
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
            "F": self._foes.play,
            "O": self._order.take_focus,
        }
        keys |= {"R": self._questions.take_focus, "Ctrl+Return": self._take_next_step}
        for key, action in keys.items():
            bind(self._board, key, action)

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
        orders, encounter, campaign = steering.orders, scene.encounter, scene.campaign
        steering.show(scene)
        self._standing.refresh(scene)
        step = bars.next_step_of(scene)
        self._next.show_for(step, partial(bars.next_step, steering, step))
        self._tools.show_for((orders.tool, orders.template), partial(bars.tools, steering))
        placing, figure = orders.tool is Tool.PLACE, encounter.figures.get(orders.chosen)
        self._foes.refresh(scene)
        # Neither while placing, or the list would move under the pointer.
        busy = placing or bool(figure) or self._foes.is_drafting or self._order.is_drafting
        self._advice.show_for((encounter.stage, busy), partial(self._advise, encounter.stage, busy))
        self._figure.show_figure(scene, None if placing else figure)
        self._batch.show_for(object(), partial(self._batch_button, scene))
        self._questions.refresh()
        self._order.refresh(scene)
        self._placing.setVisible(placing)
        self._record.setVisible(not placing)
        if placing:
            bench = [it for it in campaign.cast(Role.HERO) + campaign.cast(Role.FOE) if it.id not in encounter.figures]
            self._bench.show_people([profile_of(campaign, it.id) for it in bench], orders.placing)
        else:
            self._log.show_entries(self.desk.file.last_entries(encounter.id, _SHOWN_ENTRIES))

    def _advise(self, stage: Stage, busy: bool) -> QLayout | None:
        steering = self._steering
        if busy:
            return None
        advice = {
            Stage.PREPARING: tr("Drag figures into place, add more, then roll initiative."),
            Stage.RUNNING: tr(
                "Click a figure, then a cell to move or a foe to attack. A right click gives all else that it can do."
            ),
            Stage.FINISHED: tr("The fight is over. Wounds, Bennies and shields are on the sheets."),
        }[stage]
        place = button(
            tr("Place figures"),
            lambda: steering.give(replace(steering.orders, tool=Tool.PLACE)),
            glyph="plus",
            name="place",
        )
        return column(text(advice, "muted", wrap=True), place if stage is Stage.PREPARING else None, gap=8)

    def _batch_button(self, scene: Scene) -> QWidget | None:
        if scene.encounter.stage is Stage.FINISHED:
            fallen = FaceFate(tuple(scene.encounter.figures), scene.encounter.id)
            return (
                None
                if self.desk.why_not(fallen)
                else Doing(self.desk, tr("Roll for the fallen"), fallen, "fates", glyph="drop")
            )
        due = [
            it
            for it in scene.yet_to_act
            if scene.begins_with_rolls(it.id) and not scene.campaign.question_holding(it.id)
        ]
        words = tr("Recovery rolls for all ({count})", count=len(due))
        return (
            button(words, partial(self.desk.do, BeginTurns(scene.encounter.id)), glyph="bolt", name="begin-all")
            if len(due) > 1
            else None
        )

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

    def _ask_correction(self) -> None:
        from gui.screens.board.correction import ask_correction  # only now: it loads the reader of posts

        ask_correction(self, self.desk, self._steering.orders.encounter)

    def _ask_forecast(self) -> None:
        ForecastDialog(self, self.desk, self._steering.orders.encounter).open()

    def take_text(self, pasted: str) -> bool:
        return self._order.isVisible() and self._order.paste(pasted)

    def reveal(self, what: object) -> None:
        self._steering.give(Orders(str(what)))

    def _fill_dice_menu(self, menu: QMenu) -> None:
        for option in ("app_rolls", "offer_rerolls"):
            for value in CHOICES[option]:
                chosen = getattr(self.desk.campaign.options, option) == value
                add_action(
                    menu,
                    tr(OPTIONS[option][value]),
                    partial(self.desk.do, SetOption(option, value)),
                    f"{option}:{value}",
                    checked=chosen,
                )
            menu.addSeparator()
