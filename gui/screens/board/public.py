"""The board as the players may see it: a picture for a post, and a live window for a second screen."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication, QImage, QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from gui.desk import Desk
from gui.drawing.geometry import CELL
from gui.language import tr
from gui.pictures import png_of
from gui.screens.board.aim import Aiming
from gui.screens.board.orders import Orders
from gui.screens.board.phase import round_and_phase
from gui.screens.board.rulers import RULER_HEIGHT, RULER_WIDTH
from gui.screens.board.view import BoardView
from gui.widgets.basics import STRETCH, Elided, column, frame, grown, row
from gui.widgets.dialogs import save_file
from gui.widgets.fitting import resize_within_screen
from gui.widgets.keys import bind
from gui.widgets.section import Section
from rules.derived.scene import Scene
from rules.history.players_view import players_scene

_LARGEST_PICTURE = 4000  # pixels a side


def _show(view: BoardView, desk: Desk, scene: Scene, *, secrets: bool = False) -> None:
    seen = scene if secrets else players_scene(scene)
    view.show_board(Aiming(seen, Orders(scene.encounter.id)), desk.picture(scene.encounter.background), secrets=secrets)


def board_picture(desk: Desk, encounter: str, *, secrets: bool = False) -> QImage:
    """The whole board, with its coordinates."""
    scene, view = Scene(desk.campaign, encounter), BoardView()
    width, height = scene.terrain.width, scene.terrain.height
    pitch = min(CELL, _LARGEST_PICTURE // max(width, height))
    view.resize(width * pitch + RULER_WIDTH, height * pitch + RULER_HEIGHT)
    _show(view, desk, scene, secrets=secrets)
    return view.grab().toImage()


def save_board_picture(parent: QWidget, desk: Desk, encounter: str, *, secrets: bool = False) -> None:
    def picture() -> bytes:
        return png_of(board_picture(desk, encounter, secrets=secrets))

    save_file(
        parent, desk, tr("Save the board as a picture"), desk.campaign.encounters[encounter].name, ".png", picture
    )


class PlayersWindow(QWidget):
    """It stays on one encounter, so that the GM can prepare another unseen."""

    def __init__(self, desk: Desk, encounter: str) -> None:
        super().__init__()
        self._desk, self._encounter = desk, encounter
        self.setObjectName("players")
        self.setWindowTitle(tr("For the players") + " — Skjaldborg")
        self._view, self._bar = BoardView(most_fitted=4), Section()
        self.setLayout(
            column(frame(row(grown(self._bar), margins=(16, 0, 16, 0)), "bar", height=56), grown(self._view), gap=0)
        )
        resize_within_screen(self, QSize(1100, 700))
        desk.changed.connect(self.redraw)
        bind(self, "F11", self._switch_full_screen)
        bind(self, "Esc", self.showNormal)

    def show_beside(self, window: QWidget) -> None:
        """Over the whole of another screen, if there is one."""
        if other := next((it for it in QGuiApplication.screens() if it is not window.screen()), None):
            self.move(other.geometry().topLeft())
            self.showFullScreen()
        else:
            self.show()

    def _switch_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def showEvent(self, event: QShowEvent) -> None:
        self.redraw()

    def redraw(self) -> None:
        if self._encounter not in self._desk.campaign.encounters:
            self.close()
        elif self.isVisible():
            scene = Scene(self._desk.campaign, self._encounter)
            _show(self._view, self._desk, scene)
            self._bar.show_for(object(), partial(_where_things_stand, players_scene(scene)))


def _where_things_stand(scene: Scene) -> QLayout:
    encounter, names = scene.encounter, ", ".join(scene.name(it.id) for it in scene.yet_to_act)
    if not encounter.phase:
        return row(Elided(encounter.name, "title"), STRETCH)
    waiting = f"{tr('Yet to act:')} {names}" if names else tr("All have acted")
    return row(
        Elided(encounter.name, "title"),
        *round_and_phase(encounter.round, encounter.phase),
        grown(Elided(waiting, "trait")),
        gap=12,
    )
