"""The dark and the fog of war, as a picture with one pixel for each cell."""

from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from gui.drawing.geometry import bounds_of
from gui.theme.palette import NIGHT, SNOW, colors, faded
from rules.board.cell_sets import ALL_CELLS, ROW, CellSet
from rules.board.terrain import Terrain
from rules.derived.scene import Scene
from rules.derived.sight import sight_of
from rules.history.players_view import PlayersScene

_GLOOM = 0.09  # for each point of darkness
_FIRELIT = "#FFC861"
_REMEMBERED, _UNKNOWN_TO_THE_GM = 0.3, 0.45


class Veil:
    """The players see nothing through it where they have never been. The GM sees through all of it."""

    def __init__(self, scene: Scene) -> None:
        encounter, self._bounds = scene.encounter, bounds_of(scene.terrain)
        layers = list[tuple[CellSet, QColor]]()
        if encounter.darkness:
            layers.append((ALL_CELLS - scene.lit, faded(SNOW.rail, _GLOOM * encounter.darkness)))
            layers.append((scene.lit, faded(_FIRELIT, 0.14)))
        if encounter.fog.on:
            theirs = scene.sight if isinstance(scene, PlayersScene) else None
            sight, fog = theirs or sight_of(scene), SNOW.rail if colors() is SNOW else NIGHT.rail
            layers = [(cells & sight.cells, color) for cells, color in layers]
            gloom = _GLOOM * encounter.darkness / 2
            layers.append((sight.known - sight.cells, faded(fog, _REMEMBERED + gloom)))
            layers.append((ALL_CELLS - sight.known, faded(fog, 1 if theirs else _UNKNOWN_TO_THE_GM + gloom)))
        self.picture = (
            _painted(scene.terrain, tuple((cells, color.rgba()) for cells, color in layers)) if layers else None
        )

    def draw(self, painter: QPainter) -> None:
        if self.picture:
            painter.save()
            painter.setRenderHints(QPainter.RenderHint.SmoothPixmapTransform | QPainter.RenderHint.Antialiasing, False)
            painter.drawImage(self._bounds, self.picture, QRectF(self.picture.rect()))
            painter.restore()


@lru_cache(maxsize=4)
def _painted(terrain: Terrain, layers: tuple[tuple[CellSet, int], ...]) -> QImage:
    picture = QImage(terrain.width, terrain.height, QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(0)
    with QPainter(picture) as painter:
        for cells, color in layers:
            digits = cells.digits(terrain.height).encode()
            layer = QImage(digits, terrain.width, terrain.height, ROW, QImage.Format.Format_Indexed8)
            layer.setColorTable([0] * ord("1") + [color])
            painter.drawImage(0, 0, layer)
    return picture
