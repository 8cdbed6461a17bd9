"""Drawing the ground. It is painted as a background: an item for each cell is several times slower."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from gui.board.geometry import CELL, bounds_of, box_of, spans_in
from gui.theme.icons import draw_icon
from gui.theme.palette import SNOW, SNOWFIELD, WHITE, WOOD, WOOD_EDGE, colors, faded
from gui.widgets.marks import ink, pen
from rules.board.cells import Cell
from rules.board.terrain import Between, Ground, Terrain
from rules.fight.encounter import Encounter

_GLYPHS: dict[str, str] = {Ground.WALL: "wall", Ground.OBSTACLE: "rock", Ground.DIFFICULT: "drift"}
_DETAIL_FROM = 0.3  # zoom


def draw_ground(painter: QPainter, area: QRectF, encounter: Encounter, picture: QImage | None) -> None:
    """Over a picture, which shows the things themselves, each special cell gets only a small sign."""
    terrain, theme = encounter.terrain, colors()
    bounds = bounds_of(terrain)
    painter.fillRect(bounds, QColor(SNOWFIELD if theme is SNOW else theme.sunken))
    if picture:
        box = QRectF(*(cells * CELL for cells in encounter.picture_box)) if encounter.picture_box else bounds
        painter.save()
        painter.setClipRect(bounds, Qt.ClipOperation.IntersectClip)
        painter.drawImage(box, picture)
        painter.restore()
        if theme is not SNOW:
            painter.fillRect(bounds, faded(theme.window, 0.55))
    columns, rows = spans_in(terrain, area)
    detailed = painter.transform().m11() >= _DETAIL_FROM
    for y in rows:
        for x in columns:
            if (ground := terrain.rows[y][x]) != Ground.OPEN:
                _draw_cell(painter, box_of(Cell(x, y)), ground, sign_only=bool(picture), detailed=detailed)
    lines = [QLineF(x * CELL, 0, x * CELL, bounds.height()) for x in range(columns.start, columns.stop + 1)]
    lines += [QLineF(0, y * CELL, bounds.width(), y * CELL) for y in range(rows.start, rows.stop + 1)]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    ink(painter, pen(faded(theme.text, 0.13), 0))
    painter.drawLines(lines)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    _draw_borders(painter, terrain)


def _draw_borders(painter: QPainter, terrain: Terrain) -> None:
    """Each has a light rim, to show on any picture. An open door is only its two posts."""

    def line(between: Between, start: float = 0, end: float = 1) -> QLineF:
        far = box_of(between[1])
        whole = QLineF(far.topLeft(), far.bottomLeft() if between[0].y == between[1].y else far.topRight())
        return QLineF(whole.pointAt(start), whole.pointAt(end))

    walls = [line(it) for it in terrain.partitions - terrain.doors]
    doors = [line(it, 0.1, 0.9) for it in terrain.partitions & terrain.doors]
    doors += [line(it, *ends) for it in terrain.doors - terrain.partitions for ends in ((0.05, 0.15), (0.85, 0.95))]
    for lines, pens in ((walls, (pen(WHITE, 7), pen(SNOW.text, 4))), (doors, (pen(WOOD_EDGE, 12), pen(WOOD, 8)))):
        for each in pens:
            ink(painter, each)
            painter.drawLines(lines)


def _draw_cell(painter: QPainter, box: QRectF, ground: str, *, sign_only: bool, detailed: bool) -> None:
    theme = colors()
    if sign_only and detailed:
        draw_icon(painter, _GLYPHS[ground], QRectF(box.right() - 17, box.bottom() - 16, 14, 14), theme.edge)
    elif ground == Ground.WALL:
        painter.fillRect(box, QColor(SNOW.muted))
    elif not detailed:
        painter.fillRect(box, faded(theme.edge, 0.7 if ground == Ground.OBSTACLE else 0.25))
    elif ground == Ground.OBSTACLE:
        draw_icon(painter, "rock", box.adjusted(3, 1, -3, -5), SNOW.muted, "#B7C2CC")
    else:
        painter.fillRect(box, faded(theme.edge, 0.1))
        draw_icon(painter, "drift", box.adjusted(12, 8, -12, -16), theme.edge)
