"""The small drawings that sheet, board and paper share: dice, wounds, Bennies and badges."""

from enum import Enum, auto
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF

from gui.theme.fonts import sans, serif
from gui.theme.icons import draw_icon
from gui.theme.palette import SHAKEN, SNOW, WHITE, Palette

CENTRED = Qt.AlignmentFlag.AlignCenter
_DIE_SHAPES = {
    4: ((0, -0.95), (1, 0.85), (-1, 0.85)),
    6: ((-0.78, -0.78), (0.78, -0.78), (0.78, 0.78), (-0.78, 0.78)),
    8: ((0, -1), (1, 0), (0, 1), (-1, 0)),
    10: ((0, -1), (0.95, 0.25), (0, 1), (-0.95, 0.25)),
    12: ((0, -0.98), (0.98, -0.26), (0.6, 0.88), (-0.6, 0.88), (-0.98, -0.26)),
}


def pen(color: str | QColor, width: float = 1, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QColor(color), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def ink(painter: QPainter, outline: QPen | None, fill: str | QColor | None = None) -> None:
    painter.setPen(outline or Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def draw_die(painter: QPainter, box: QRectF, sides: int, outline: QPen | None, fill: str | None, figure: str) -> None:
    half = box.width() / 2
    ink(painter, outline, fill)
    painter.drawPolygon(QPolygonF([box.center() + QPointF(x, y) * half for x, y in _DIE_SHAPES[sides]]))
    painter.setPen(QColor(figure))
    painter.setFont(sans(round(half * (0.9 if sides < 10 else 0.8)), bold=fill is not None))
    painter.drawText(box.translated(0, half * {4: 0.28, 10: 0.08}.get(sides, 0)), CENTRED, str(sides))


def draw_body(painter: QPainter, centre: QPointF, radius: float, *, foe: bool, outline: QPen | None = None) -> None:
    """A hero is an ice circle and a foe a blood octagon, so that colour is never the only sign."""
    ink(painter, outline, SNOW.blood if foe else SNOW.ice)
    if foe:
        corners = (pi / 8 + index * pi / 4 for index in range(8))
        painter.drawPolygon(QPolygonF([centre + QPointF(cos(angle), sin(angle)) * radius * 1.06 for angle in corners]))
    else:
        painter.drawEllipse(centre, radius, radius)


def draw_badge(painter: QPainter, box: QRectF, name: str, *, foe: bool) -> None:
    draw_body(painter, box.center(), box.width() / 2, foe=foe)
    painter.setPen(QColor(WHITE))
    painter.setFont(serif(round(box.width() * 0.45)))
    painter.drawText(box, CENTRED, name.strip()[:1].upper())


def draw_portrait(painter: QPainter, box: QRectF, image: QImage) -> None:
    """Cropped to a square, from the top: that is where a face is."""
    side = min(image.width(), image.height())
    outline = QPainterPath()
    outline.addRoundedRect(box, 8, 8)
    painter.save()
    painter.setClipPath(outline)
    painter.drawImage(box, image, QRectF((image.width() - side) / 2, 0, side, side))
    painter.restore()


class Mark(Enum):
    WOUND = auto()
    WAITING = auto()
    FATIGUE = auto()
    BENNY = auto()
    SHAKEN = auto()
    POWER = auto()


def draw_mark(painter: QPainter, mark: Mark, box: QRectF, theme: Palette, *, filled: bool = True) -> None:
    centre, radius = box.center(), box.width() / 2
    match mark:
        case Mark.WOUND:
            draw_icon(painter, "drop", box, theme.blood if filled else theme.edge, theme.blood if filled else "none")
        case Mark.WAITING:
            draw_icon(painter, "drop", box, theme.blood, theme.panel)
            ink(painter, pen(theme.blood, radius / 6))
            hub = centre + QPointF(0, radius * 0.25)
            painter.drawPolyline([hub - QPointF(0, radius * 0.4), hub, hub + QPointF(radius * 0.28, 0)])
        case Mark.SHAKEN:
            ink(painter, pen(SNOW.text if filled else theme.edge), SHAKEN if filled else None)
            painter.drawEllipse(centre, radius - 0.5, radius - 0.5)
            bolt = SNOW.text if filled else theme.edge
            draw_icon(painter, "bolt", square(centre, radius * 1.4), bolt, bolt)
        case Mark.BENNY:
            ink(painter, None if filled else pen(theme.edge, 1, Qt.PenStyle.DotLine), theme.ice if filled else None)
            painter.drawEllipse(centre, radius - 1, radius - 1)
            if filled:
                ink(painter, pen(theme.on_ice))
                painter.drawEllipse(centre, radius * 0.55, radius * 0.55)
        case Mark.FATIGUE | Mark.POWER:
            color = theme.amber if mark is Mark.FATIGUE else theme.ice
            ink(painter, pen(color if filled else theme.edge, 1.2), color if filled else None)
            painter.drawRoundedRect(box.adjusted(2, 2, -2, -2), 3, 3)
