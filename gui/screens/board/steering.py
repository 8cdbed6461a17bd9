"""Turning what is done on the map into commands."""

from dataclasses import replace

from PySide6.QtCore import QObject, Qt, Signal

from gui.desk import Desk
from gui.language import local, tr
from gui.screens.board.map.aim import Aim, Aiming, figure_at, turning
from gui.screens.board.map.orders import BRUSHES, FOG_BRUSHES, NextAction, Orders, Tool
from gui.screens.board.map.view import BoardView
from gui.screens.board.pointing.card import Card, words
from gui.screens.board.pointing.contents import pointing_lines
from gui.wording.refusals import refusal_text
from rules.board.cell_sets import CellSet
from rules.board.cells import Cell
from rules.board.templates import covered
from rules.combat.movement.move import MOVE
from rules.combat.orders.order import Order
from rules.combat.setup.encounters import Paint
from rules.combat.setup.lighting import PaintFog, SetFire
from rules.combat.setup.placing import Arrange, PlaceFigure
from rules.derived.scene import Scene
from rules.engine.commands import FigureCommand
from rules.engine.manner import Manner
from rules.history.players_view import players_scene
from rules.state.character import Role
from rules.state.encounter import Stage
from rules.state.pack import item_name


class Steering(QObject):
    changed = Signal()

    def __init__(self, desk: Desk, view: BoardView) -> None:
        super().__init__(view)
        self.desk, self.view = desk, view
        self.orders = Orders(desk.recall("encounter"))
        self._aiming: Aiming | None = None
        self._card: Card | None = None
        self.acting = False  # a click gives an order and clears the next action; the board is redrawn once, after it
        self.unplayed: list[str] = []  # the authors of the drafts that wait to be played in this phase
        self.through_players_eyes = False
        view.pointed.connect(self._point)
        view.clicked.connect(self._click)
        view.dragged.connect(self._drag)

    @property
    def scene(self) -> Scene:
        return Scene(self.desk.campaign, self.orders.encounter)

    def give(self, orders: Orders) -> None:
        if orders.encounter != self.orders.encounter:
            self.desk.remember("encounter", orders.encounter)
        self.orders = orders
        self.changed.emit()

    def choose(self, who: str) -> None:
        self.give(self.orders.choosing(who))
        if self._aiming and self._aiming.figure:
            self.view.bring_into_view(self._aiming.figure.cell)

    def choose_first(self) -> None:
        """As a phase opens: the first of its side who has yet to act."""
        scene = self.scene
        first = next((figure.id for figure in scene.all_yet_to_act if figure.side is scene.encounter.phase), "")
        self.orders = Orders(self.orders.encounter)
        self.choose(first)

    def choose_next(self) -> None:
        """The next who has yet to act, with the pointer on him."""
        scene = self.scene
        waiting = [figure.id for figure in scene.all_yet_to_act] or list(scene.encounter.figures)
        if waiting:
            after = waiting.index(self.orders.chosen) + 1 if self.orders.chosen in waiting else 0
            self.choose(waiting[after % len(waiting)])
            self.view.setFocus()
            self.view.point_at(scene.figure(self.orders.chosen).cell)

    def cancel(self) -> None:
        orders = self.orders
        busy = orders.tool is not Tool.PLAY or orders.next.armed
        self.give(orders.ordering(NextAction()) if busy else orders.choosing(""))

    def show(self, scene: Scene) -> None:
        self._aiming = Aiming(players_scene(scene) if self.through_players_eyes else scene, self.orders)
        self.view.show_board(self._aiming, self.desk.picture, secrets=not self.through_players_eyes)
        self._point()

    def switch_eyes(self) -> None:
        self.through_players_eyes = not self.through_players_eyes
        self.changed.emit()

    def turn(self, eighths: int) -> None:
        """Turn the template, or the chosen figure: freely in his own turn, and by the GM's hand before the fight."""
        aiming, orders = self._aiming, self.orders
        if orders.tool is Tool.TEMPLATE:
            self.give(replace(orders, template_facing=orders.template_facing.turned(eighths)))
        elif aiming and aiming.figure:
            who, facing = aiming.figure.id, aiming.figure.facing.turned(eighths)
            self.desk.do(
                Arrange(orders.encounter, who, facing=facing)
                if self._arranging(aiming)
                else turning(orders.encounter, who, facing)
            )

    def begin(self, wanted: NextAction) -> None:
        """An action that takes a target waits for the click on him. Any other is made at once."""
        if wanted.action.target or wanted.action is MOVE:
            self.give(self.orders.ordering(wanted))
            self.view.setFocus()
        else:
            self.order(*wanted.commands(self.orders.encounter, self.orders.chosen))

    def order(self, *commands: FigureCommand) -> None:
        self.desk.do(Order(self.orders.encounter, self.orders.chosen, commands))

    def _arranging(self, aiming: Aiming) -> bool:
        return self.orders.tool is not Tool.PLAY or aiming.scene.encounter.stage is not Stage.RUNNING

    def _point(self) -> None:
        self._card = card = self._card or Card(self.view.parentWidget() or self.view)
        aiming, cell, orders = self._aiming, self.view.pointer, self.orders
        if not aiming or not cell or cell not in aiming.scene.terrain:
            self.view.show_aim(Aim(), set())
            card.put_away()
            return
        scene, marked = aiming.scene, set(self.view.stroke if orders.tool in BRUSHES else ())
        aim = aiming.at(cell) if orders.tool is Tool.PLAY else Aim()
        lines = pointing_lines(scene, aiming.figure, aim)
        if orders.tool is Tool.TEMPLATE:
            marked = covered(orders.template, cell, orders.template_facing, scene.options)
        elif orders.tool in FOG_BRUSHES:
            marked = set(CellSet.box((self.view.stroke or [cell])[0], cell))
        elif not lines and (
            lying := [
                local(item_name(it.item, scene.campaign.catalogue)) for it in scene.encounter.ground if it.cell == cell
            ]
        ):
            lines = [words(tr("Lying here: {things}", things=", ".join(lying)))]
        self.view.show_aim(aim, marked | aim.area, refused=bool(aim.why_not))
        if lines:
            actor = aiming.figure.cell if aiming.figure else cell
            card.show_beside(lines, self.view.place_of(cell), self.view.place_of(actor))
        else:
            card.put_away()

    def _click(self, cell: Cell, modifiers: Qt.KeyboardModifier) -> None:
        if not (aiming := self._aiming):
            return
        orders, other = self.orders, figure_at(aiming.scene, cell)
        if orders.tool in BRUSHES or orders.tool in FOG_BRUSHES:
            self._drag([cell])
        elif orders.tool is Tool.FIRE:
            self.desk.do(SetFire(orders.encounter, cell, cell not in self.scene.encounter.fires))
        elif orders.tool is Tool.TEMPLATE:
            under = covered(orders.template, cell, orders.template_facing, aiming.scene.options)
            names = ", ".join(aiming.scene.name(figure.id) for figure in aiming.scene.standing if figure.cell in under)
            self.desk.informed.emit(tr("Under the template: {names}", names=names or "—"))
        elif aiming.figure and other and modifiers & Qt.KeyboardModifier.ControlModifier:
            group = set(orders.group) ^ {other.id}
            self.give(replace(orders, group=tuple(sorted(group - {orders.chosen}))))
        elif aiming.figure and modifiers & Qt.KeyboardModifier.ShiftModifier:
            self.turn(aiming.figure.facing.bearing(aiming.figure.cell.direction_to(cell)))
        elif orders.tool is Tool.PLACE and orders.placing and not (other and not aiming.scene.is_out(other.id)):
            self._place(cell)
        elif not self._arranging(aiming):
            self._act(aiming, aiming.at(cell))
        elif other or orders.tool is not Tool.ARRANGE or not aiming.figure:
            self.choose(other.id if other else "")
        else:
            self.desk.do(Arrange(orders.encounter, orders.chosen, cell))

    def _place(self, cell: Cell) -> None:
        """A foe stays in hand for more copies; after a hero comes the next who is not on the board."""
        orders, desk = self.orders, self.desk
        if desk.do(PlaceFigure(orders.encounter, orders.placing, cell)):
            figures = desk.campaign.encounters[orders.encounter].figures
            absent = (hero.id for hero in desk.campaign.cast(Role.HERO) if hero.id not in figures)
            placing = next(absent, "") if orders.placing in figures else orders.placing
            self.give(replace(orders.choosing(list(figures)[-1]), placing=placing))

    def _drag(self, stroke: list[Cell]) -> None:
        aiming, orders = self._aiming, self.orders
        if orders.tool in BRUSHES:
            self.desk.do(Paint(orders.encounter, tuple(dict.fromkeys(stroke)), BRUSHES[orders.tool]))
        elif orders.tool in FOG_BRUSHES:
            self.desk.do(PaintFog(orders.encounter, stroke[0], stroke[-1], FOG_BRUSHES[orders.tool]))
        elif aiming and (figure := figure_at(aiming.scene, stroke[0])):
            if figure.id != orders.chosen:
                self.choose(figure.id)
            if self._arranging(aiming):
                self.desk.do(Arrange(orders.encounter, figure.id, stroke[-1]))
            else:
                self._click(stroke[-1], Qt.KeyboardModifier.NoModifier)

    def _act(self, aiming: Aiming, aim: Aim) -> None:
        orders = self.orders
        if not aim.command:
            if aim.why_not:
                self.desk.refused.emit(refusal_text(aim.why_not), None)
            elif aim.choose != orders.chosen and (aim.choose or not aiming.active):
                self.choose(aim.choose)
            return
        self.acting = True
        try:
            if self.desk.do(aim.command) and (aim.action or not aim.route):
                cleared = NextAction(manner=Manner(actions=orders.next.manner.actions))
                self.orders = replace(orders.ordering(cleared), group=())
        finally:
            self.acting = False
            self.changed.emit()
