"""What is drawn under and over the tokens: reach, zones, paths, lines of fire."""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache
from itertools import count, pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QRegion, QTransform

from gui.drawing.geometry import CELL, box_of, centre_of, middle_of
from gui.drawing.sprites import Stamper
from gui.screens.board.map.aim import Aim
from gui.theme.fonts import sans
from gui.theme.icons import draw_icon
from gui.theme.palette import REACHABLE, SHAKEN, SNOW, WHITE, WOOD_EDGE, colors, faded
from gui.widgets.marks import CENTRED, ink, pen, square
from rules.board.cell_sets import CellSet
from rules.board.cells import Cell
from rules.board.sight import views_of
from rules.combat.movement.paths import Route
from rules.derived.scene import Scene
from rules.derived.zones import zone_of

_DOTS_FROM = 0.4  # zoom
_BODY_SHARE = 0.3  # of a path's first step, which the token covers


def draw_area(painter: QPainter, cells: Collection[Cell], outline: QPen, fill: QColor | None = None) -> None:
    """Cells as one shape, with one outline."""
    if not cells:
        return
    edges, runs = list[QLineF](), list[QRectF]()
    for x, y in cells:
        left, top, right, bottom = x * CELL, y * CELL, (x + 1) * CELL, (y + 1) * CELL
        if (x, y - 1) not in cells:
            edges.append(QLineF(left, top, right, top))
        if (x, y + 1) not in cells:
            edges.append(QLineF(left, bottom, right, bottom))
        if (x - 1, y) not in cells:
            end = next(it for it in count(x) if (it, y) not in cells) * CELL
            edges += QLineF(left, top, left, bottom), QLineF(end, top, end, bottom)
            runs.append(QRectF(left, top, end - left, CELL))
    if fill:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        ink(painter, None, fill)
        painter.drawRects(runs)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    ink(painter, outline)
    painter.drawLines(edges)


def draw_reach(painter: QPainter, cells: Collection[Cell]) -> None:
    def dot(painter: QPainter) -> None:
        ink(painter, None, REACHABLE)
        painter.drawEllipse(QPointF(), 2.5, 2.5)

    draw_area(painter, cells, pen(REACHABLE, 1.5), faded(REACHABLE, 0.15))
    with Stamper(painter) as stamper:
        if stamper.zoom >= _DOTS_FROM:
            stamper.stamp("dot", square(QPointF(), 8), dot, map(middle_of, cells))


def draw_chosen(painter: QPainter, cell: Cell, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> None:
    ink(painter, pen(colors().ice, 2.5, style))
    painter.drawRoundedRect(box_of(cell).adjusted(1, 1, -1, -1), 6, 6)


def draw_lying(painter: QPainter, scene: Scene) -> None:
    piles: Counter[Cell] = Counter()
    for lying in scene.encounter.ground:
        place = square(box_of(lying.cell).topLeft() + QPointF(12, 12 + 8 * min(piles[lying.cell], 5)), 20)
        piles[lying.cell] += 1
        ink(painter, pen(WOOD_EDGE), WHITE)
        painter.drawEllipse(place)
        draw_icon(painter, scene.campaign.catalogue.item(lying.item.gear).icon, place.adjusted(3, 3, -3, -3), WOOD_EDGE)


def draw_fires(painter: QPainter, scene: Scene) -> None:
    for cell in (it for it in scene.encounter.fires if it in scene.terrain):
        draw_icon(painter, "flame", square(centre_of(cell), 44), SNOW.blood, SHAKEN)


def draw_fog_rulings(painter: QPainter, scene: Scene) -> None:
    """What the GM has revealed or covered by hand."""
    fog, theme = scene.encounter.fog, colors()
    for cells, color, filled in ((fog.revealed, theme.ice, False), (fog.covered, SHAKEN, True)):
        if cells:
            outline = pen(color, 2, Qt.PenStyle.DashLine)
            outline.setCosmetic(True)
            ink(painter, outline, faded(color, 0.15) if filled else None)
            painter.drawPath(_outline_of(cells & views_of(scene.terrain).board))


@lru_cache(maxsize=4)
def _outline_of(cells: CellSet) -> QPainterPath:
    region, path = QRegion(), QPainterPath()
    for first, last in cells.runs():
        region = region.united(QRegion(first.x, first.y, last.x - first.x + 1, 1))
    path.addRegion(region)
    return QTransform.fromScale(CELL, CELL).map(path.simplified())


def draw_aim(painter: QPainter, scene: Scene, start: Cell, aim: Aim, *, refused: bool) -> None:
    theme = colors()
    if aim.route:
        _draw_route(painter, scene, start, aim.route, theme.edge if refused else theme.ice)
        start = aim.route.path[-1]
    if aim.target:
        if start.distance(aim.target.cell) > 1:
            ink(painter, pen(theme.blood, 2, Qt.PenStyle.DashLine))
            painter.drawLine(centre_of(start), centre_of(aim.target.cell))
        box = box_of(aim.target.cell).adjusted(1, 1, -1, -1)
        ink(painter, pen(theme.blood, 3))
        for corner, dx, dy in (
            (box.topLeft(), 1, 1),
            (box.topRight(), -1, 1),
            (box.bottomLeft(), 1, -1),
            (box.bottomRight(), -1, -1),
        ):
            painter.drawPolyline([corner + QPointF(12 * dx, 0), corner, corner + QPointF(0, 12 * dy)])


def _draw_route(painter: QPainter, scene: Scene, start: Cell, route: Route, color: str) -> None:
    theme, risky = colors(), {index for index, _ in route.provokes}
    for foe in {scene.figure(who).cell: scene.figure(who) for _, who in route.provokes}.values():
        draw_area(painter, {foe.cell, *zone_of(scene, foe)}, pen(theme.blood, 1.5, Qt.PenStyle.DashLine))
    steps = [QLineF(centre_of(one), centre_of(other)) for one, other in pairwise((start, *route.path))]
    steps[0].setP1(steps[0].pointAt(_BODY_SHARE))
    for index, step in enumerate(steps):
        ink(painter, pen(theme.blood if index in risky else color, 4))
        painter.drawLine(step)
    ring = square(steps[-1].p2(), 34)
    ink(painter, pen(color, 2, Qt.PenStyle.DotLine), theme.panel)
    painter.drawEllipse(ring)
    painter.setFont(sans(14, bold=True))
    painter.drawText(ring, CENTRED, str(route.cost))
    for index in risky:
        draw_icon(painter, "warning", square(steps[index].pointAt(0.35), 26), WHITE, SNOW.blood)
