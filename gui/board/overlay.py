"""What is drawn under and over the tokens: reach, zones, paths, lines of fire, walls of shields, coordinates."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from gui.board.aim import Aim
from gui.board.geometry import CELL, box_of, centre_of
from gui.theme.fonts import sans
from gui.theme.icons import draw_icon
from gui.theme.palette import REACHABLE, SNOW, WHITE, WOOD_EDGE, colors, faded
from gui.widgets.marks import CENTRED, ink, pen, square
from rules.board.cells import Cell, Facing, column_name
from rules.fight.defence import wall_mates
from rules.fight.paths import Route, zone_of
from rules.fight.scene import Scene

RULER_WIDTH, RULER_HEIGHT = 28, 24
_BODY_SHARE = 0.3  # of a path's first step, which the token covers


def draw_area(painter: QPainter, cells: Collection[Cell], outline: QPen, fill: QColor | None = None) -> None:
    """Cells as one shape, with one outline."""
    edges = []
    for cell in cells:
        box = box_of(cell)
        if fill:
            painter.fillRect(box, fill)
        corners = (box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft(), box.topLeft())
        sides = zip((Facing.N, Facing.E, Facing.S, Facing.W), pairwise(corners), strict=True)
        edges += [QLineF(*ends) for facing, ends in sides if cell.toward(facing) not in cells]
    ink(painter, outline)
    painter.drawLines(edges)


def draw_reach(painter: QPainter, cells: Collection[Cell]) -> None:
    draw_area(painter, cells, pen(REACHABLE, 1.5), faded(REACHABLE, 0.15))
    ink(painter, None, REACHABLE)
    for cell in cells:
        painter.drawEllipse(centre_of(cell), 2.5, 2.5)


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


def wall_links(scene: Scene) -> list[QLineF]:
    pairs = ((figure.cell, mate.cell) for figure in scene.standing for mate in wall_mates(scene, figure))
    return [QLineF(centre_of(one), centre_of(other)) for one, other in pairs if one < other]


def draw_links(painter: QPainter, links: Iterable[QLineF]) -> None:
    for link in links:
        painter.save()
        painter.translate(link.center())
        painter.rotate(-link.angle())
        for each in (pen(WHITE, 4.5), pen(SNOW.ice, 2.2)):
            ink(painter, each)
            painter.drawRoundedRect(QRectF(-11, -4, 13, 8), 4, 4)
            painter.drawRoundedRect(QRectF(-2, -4, 13, 8), 4, 4)
        painter.restore()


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


def draw_rulers(
    painter: QPainter,
    area: QRectF,
    spans: tuple[range, range],
    place: Callable[[QPointF], QPointF],
    lit: dict[Cell, str],
) -> None:
    """Coordinates along the edges of the view. `place` maps the board to the view."""
    theme = colors()
    pitch = (place(QPointF(CELL, 0)) - place(QPointF())).x()
    every = max(1, round(26 / pitch + 0.49))
    painter.fillRect(QRectF(0, 0, area.width(), RULER_HEIGHT), QColor(theme.window))
    painter.fillRect(QRectF(0, 0, RULER_WIDTH, area.height()), QColor(theme.window))
    columns, rows = {cell.x: color for cell, color in lit.items()}, {cell.y: color for cell, color in lit.items()}
    marks = [
        (QPointF(place(centre_of(Cell(x, 0))).x(), RULER_HEIGHT / 2), column_name(x), columns.get(x))
        for x in spans[0]
        if x % every == 0 or x in columns
    ]
    marks += [
        (QPointF(RULER_WIDTH / 2, place(centre_of(Cell(0, y))).y()), str(y + 1), rows.get(y))
        for y in spans[1]
        if y % every == 0 or y in rows
    ]
    for centre, words, color in sorted(marks, key=lambda mark: bool(mark[2])):
        box = QRectF(centre.x() - 12, centre.y() - 9, 24, 18)
        if color:
            ink(painter, None, color)
            painter.drawRoundedRect(box, 4, 4)
        painter.setFont(sans(13, bold=bool(color)))
        painter.setPen(QColor(WHITE if color else theme.muted))
        painter.drawText(box, CENTRED, words)
    painter.fillRect(QRectF(0, 0, RULER_WIDTH, RULER_HEIGHT), QColor(theme.window))
