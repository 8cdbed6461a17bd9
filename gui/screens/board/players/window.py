"""The board as the players may see it: a picture for a post, and a live window for a second screen."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication, QImage, QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from gui.desk import Desk
from gui.drawing.geometry import CELL
from gui.language import tr
from gui.pictures import png_of
from gui.screens.board.map.aim import Aiming
from gui.screens.board.map.orders import Orders
from gui.screens.board.map.rulers import RULER_HEIGHT, RULER_WIDTH
from gui.screens.board.map.view import BoardView
from gui.screens.board.phase import round_and_phase
from gui.screens.board.players.handouts import as_it_is_now, handout_of, handout_page
from gui.screens.board.players.panel import hero_list, heroes_in, last_rolls, roll_list
from gui.widgets.basics import STRETCH, Elided, column, frame, grown, row, scrolling_column, styled
from gui.widgets.dialogs import save_file
from gui.widgets.fitting import resize_within_screen
from gui.widgets.keys import bind
from gui.widgets.section import Section
from rules.derived.scene import Scene
from rules.history.players_view import players_scene
from rules.state.campaign import Campaign
from rules.state.encounter import Side

_LARGEST_PICTURE = 4000  # pixels a side
_PANEL_WIDTH = 340


def board_picture(desk: Desk, encounter: str, *, secrets: bool = False) -> QImage:
    """The whole board, with its coordinates."""
    scene, view = Scene(desk.campaign, encounter), BoardView()
    width, height = scene.terrain.width, scene.terrain.height
    pitch = min(CELL, _LARGEST_PICTURE // max(width, height))
    view.resize(width * pitch + RULER_WIDTH, height * pitch + RULER_HEIGHT)
    view.show_board(
        Aiming(scene if secrets else players_scene(scene), Orders(encounter)), desk.picture, secrets=secrets
    )
    return view.grab().toImage()


def save_board_picture(parent: QWidget, desk: Desk, encounter: str, *, secrets: bool = False) -> None:
    def picture() -> bytes:
        return png_of(board_picture(desk, encounter, secrets=secrets))

    save_file(
        parent, desk, tr("Save the board as a picture"), desk.campaign.encounters[encounter].name, ".png", picture
    )


class PlayersWindow(QWidget):
    """It stays on one encounter, so that the GM can prepare another unseen. With none it has only handouts to show."""

    def __init__(self, desk: Desk, encounter: str) -> None:
        super().__init__()
        self._desk, self._encounter = desk, encounter
        self._held_up: object = None
        self.setObjectName("players")
        self.setWindowTitle(tr("For the players") + " — Skjaldborg")
        self._view, self._bar = BoardView(most_fitted=4), Section()
        self._handout, self._heroes, self._rolls = (styled(Section(), name=it) for it in ("handout", "heroes", "rolls"))
        bar = frame(row(grown(self._bar), margins=(16, 0, 16, 0)), "bar", height=56, name="turn")
        beside = scrolling_column(self._heroes, self._rolls, gap=14)
        side = frame(column(beside, margins=(14, 12, 6, 0)), "side", width=_PANEL_WIDTH)
        self.setLayout(column(bar, grown(row(grown(self._view), grown(self._handout), side, gap=0)), gap=0))
        resize_within_screen(self, QSize(1200, 700))
        desk.changed.connect(self.redraw)
        bind(self, "F11", self._switch_full_screen)
        bind(self, "Esc", self.showNormal)

    def hold_up(self, what: object) -> None:
        """An inscription, an entry of the saga or a picture, in the board's place. None puts it away."""
        self._held_up = what
        self.redraw()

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
        desk, campaign = self._desk, self._desk.campaign
        if self._encounter and self._encounter not in campaign.encounters:
            self.close()
        elif self.isVisible():
            scene = players_scene(Scene(campaign, self._encounter)) if self._encounter else None
            self._held_up = held_up = as_it_is_now(desk, self._held_up)
            self._view.setVisible(bool(scene and not held_up))
            if scene:
                self._view.show_board(Aiming(scene, Orders(self._encounter)), desk.picture, secrets=False)
            self._handout.show_for((type(held_up), held_up), self._handout_page)
            self._bar.show_for(object(), partial(_where_things_stand, campaign, scene))
            heroes, rolls = heroes_in(campaign, scene), last_rolls(desk, scene)
            self._heroes.show_for(heroes, partial(hero_list, desk, heroes))
            self._rolls.show_for(rolls, partial(roll_list, rolls))

    def _handout_page(self) -> QLayout | None:
        if self._held_up:
            return handout_page(handout_of(self._desk, self._held_up), partial(self.hold_up, None))
        return None if self._encounter else column(STRETCH)


def _where_things_stand(campaign: Campaign, scene: Scene | None) -> QLayout:
    if not scene:
        return row(Elided(campaign.name, "title"), STRETCH)
    encounter, names = scene.encounter, ", ".join(scene.name(it.id) for it in scene.yet_to_act)
    if not encounter.phase:
        return row(Elided(encounter.name, "title"), STRETCH)
    # In the foes' phase nobody can say that all have acted: some may be out of sight.
    nobody = tr("All have acted") if encounter.phase is Side.PARTY else ""
    return row(
        Elided(encounter.name, "title"),
        *round_and_phase(encounter.round, encounter.phase),
        grown(Elided(f"{tr('Yet to act:')} {names}" if names else nobody, "trait")),
        gap=12,
    )
