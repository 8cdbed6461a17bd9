"""Drawing the ground. It is painted as a background: an item for each cell is several times slower."""

import re
from bisect import bisect_left
from functools import partial
from operator import itemgetter

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QTransform

from gui.drawing.geometry import CELL, bounds_of, box_of, spans_in
from gui.drawing.sprites import Stamper
from gui.drawing.veil import Veil
from gui.theme.icons import draw_icon
from gui.theme.palette import SNOW, SNOWFIELD, WHITE, WOOD, WOOD_EDGE, colors, faded
from gui.widgets.marks import ink, pen
from rules.board.cells import Cell
from rules.board.terrain import Between, Ground
from rules.state.encounter import Encounter

_GLYPHS: dict[str, str] = {Ground.WALL: "wall", Ground.OBSTACLE: "rock", Ground.DIFFICULT: "drift"}
_DETAIL_FROM = 0.4  # zoom
_A_CELL, _ITS_CORNER = QRectF(0, 0, CELL, CELL), QRectF(CELL - 17, CELL - 16, 14, 14)


class GroundPainter:
    """Keeps what it works out, so it should be kept while `fits`."""

    def __init__(self, encounter: Encounter, picture: QImage | None, last: "GroundPainter | None" = None) -> None:
        """The `last` one hands on its work on the same picture."""
        self._terrain, self._picture, self._placed = terrain, _, _ = encounter.terrain, picture, encounter.picture_box
        self._bounds = bounds_of(terrain)
        self._box = QRectF(*(cells * CELL for cells in self._placed)) if self._placed else self._bounds
        self._halvings: list[QPixmap] = last._halvings if last and last._picture is picture else []
        self._special = {
            ground: [Cell(found.start(), y) for y, row in enumerate(terrain.rows) for found in re.finditer(ground, row)]
            for ground in _GLYPHS
        }
        self._boxes = {ground: list(map(box_of, cells)) for ground, cells in self._special.items()}
        self._uprights = [QLineF(x * CELL, 0, x * CELL, self._bounds.height()) for x in range(terrain.width + 1)]
        self._levels = [QLineF(0, y * CELL, self._bounds.width(), y * CELL) for y in range(terrain.height + 1)]
        self._walls = [_line(it) for it in terrain.partitions - terrain.doors]
        self._windows = [_line(it, 0.2, 0.8) for it in terrain.windows]
        # An open door is only its two posts.
        self._doors = [_line(it, 0.1, 0.9) for it in terrain.partitions & terrain.doors]
        self._doors += [
            _line(it, *ends) for it in terrain.doors - terrain.partitions for ends in ((0.05, 0.15), (0.85, 0.95))
        ]

    def fits(self, encounter: Encounter, picture: QImage | None) -> bool:
        return picture is self._picture and (encounter.terrain, encounter.picture_box) == (self._terrain, self._placed)

    def draw(self, painter: QPainter, area: QRectF, veil: Veil | None = None) -> None:
        theme, area = colors(), area.intersected(self._bounds)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        if not self._picture or self._picture.hasAlphaChannel() or not self._box.contains(area):
            painter.fillRect(area, QColor(SNOWFIELD if theme is SNOW else theme.sunken))
        if self._picture:
            self._draw_picture(painter, area.intersected(self._box), self._picture)
        columns, rows = spans_in(self._terrain, area)
        self._draw_cells(painter, columns, rows)
        ink(painter, pen(faded(theme.text, 0.13), 0))
        painter.drawLines(self._uprights[columns.start : columns.stop + 1] + self._levels[rows.start : rows.stop + 1])
        if veil:
            veil.draw(painter)
        # Walls have a light rim, to show on any picture.
        for borders, pens in (
            (self._walls, (pen(WHITE, 7), pen(SNOW.text, 4))),
            (self._windows, (pen(SNOW.text, 10), pen(SNOW.ice_tint, 6))),
            (self._doors, (pen(WOOD_EDGE, 12), pen(WOOD, 8))),
        ):
            for each in pens if borders else ():
                each.setCapStyle(Qt.PenCapStyle.SquareCap)
                ink(painter, each)
                painter.drawLines(borders)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def _draw_picture(self, painter: QPainter, area: QRectF, picture: QImage) -> None:
        """From the smallest halving of it that still has a pixel for each on the screen."""
        if not self._halvings:
            self._halvings = [QPixmap.fromImage(picture)]
            if colors() is not SNOW:
                with QPainter(self._halvings[0]) as dimming:
                    dimming.fillRect(picture.rect(), faded(colors().window, 0.55))
        wanted = self._box.width() * painter.transform().m11() * painter.device().devicePixelRatioF()
        while (last := self._halvings[-1]).width() > max(2 * wanted, 64):
            self._halvings.append(last.scaledToWidth(last.width() // 2, Qt.TransformationMode.SmoothTransformation))
        pixmap = next((it for it in reversed(self._halvings) if it.width() >= wanted), self._halvings[0])
        to_pixels = QTransform.fromScale(pixmap.width() / self._box.width(), pixmap.height() / self._box.height())
        painter.drawPixmap(area, pixmap, to_pixels.mapRect(area.translated(-self._box.topLeft())))

    def _draw_cells(self, painter: QPainter, columns: range, rows: range) -> None:
        """Over a picture, which shows the things themselves, each special cell gets only a small sign."""
        theme = colors()
        if painter.transform().m11() < _DETAIL_FROM:
            fills = QColor(SNOW.muted), faded(theme.edge, 0.7), faded(theme.edge, 0.25)
            for boxes, fill in zip(self._boxes.values(), fills, strict=True):
                ink(painter, None, fill)
                painter.drawRects(boxes)
            return
        sign_only = bool(self._picture)
        with Stamper(painter) as stamper:
            for ground, cells in self._special.items():
                first, last = (bisect_left(cells, y, key=itemgetter(1)) for y in (rows.start, rows.stop))
                places = [(x * CELL, y * CELL) for x, y in cells[first:last] if x in columns]
                draw = partial(_draw_cell, ground=ground, sign_only=sign_only)
                stamper.stamp((ground, sign_only, theme), _ITS_CORNER if sign_only else _A_CELL, draw, places)


def _line(between: Between, start: float = 0, end: float = 1) -> QLineF:
    far = box_of(between[1])
    whole = QLineF(far.topLeft(), far.bottomLeft() if between[0].y == between[1].y else far.topRight())
    return QLineF(whole.pointAt(start), whole.pointAt(end))


def _draw_cell(painter: QPainter, *, ground: str, sign_only: bool) -> None:
    theme = colors()
    if sign_only:
        draw_icon(painter, _GLYPHS[ground], _ITS_CORNER, theme.edge)
    elif ground == Ground.WALL:
        painter.fillRect(_A_CELL.adjusted(0, 0, 4, 4), QColor(SNOW.muted))
    elif ground == Ground.OBSTACLE:
        draw_icon(painter, "rock", _A_CELL.adjusted(3, 1, -3, -5), SNOW.muted, "#B7C2CC")
    else:
        painter.fillRect(_A_CELL, faded(theme.edge, 0.1))
        draw_icon(painter, "drift", _A_CELL.adjusted(12, 8, -12, -16), theme.edge)
