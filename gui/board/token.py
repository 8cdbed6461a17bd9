"""A figure's token: name, facing, shield, and what ails him."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from gui.reports.terms import short_name
from gui.theme.fonts import sans
from gui.theme.icons import draw_icon
from gui.theme.palette import SNOW, WHITE, WOOD, WOOD_EDGE
from gui.widgets.marks import CENTRED, Mark, draw_body, draw_mark, ink, pen, square
from rules.board.cells import Facing
from rules.character import arms
from rules.fight.encounter import Figure, Side
from rules.fight.scene import Scene

_ORIGIN = QPointF()
_BODY, _POINT, _SHIELD = 17.5, 28, 23
_ARC_START, _ARC_SWEEP = 22.5, 180  # anticlockwise from east, for one who faces north
_CRACK_ANGLES = (-45, 30, -90)
_SHAFT_ANGLES = (20, -25, -70, 50, -100)
_PLATE = 18


@dataclass(frozen=True, slots=True)
class Look:
    """All that a token shows, so that it is redrawn only when that changes."""

    name: str
    foe: bool
    facing: Facing
    glyph: str
    cracks: int | None  # None with no shield
    stuck: int
    hooked: bool
    shaken: bool
    wounds: int
    pending: int
    out: bool
    hidden: bool
    acted: bool
    waiting: bool
    chosen: bool
    signs: tuple[str, ...]  # icons for prone, on Hold, held, and timed effects

    @classmethod
    def of(cls, scene: Scene, figure: Figure, *, chosen: bool = False, secrets: bool = True) -> "Look":
        profile = scene.profile(figure.id)
        character, shield, foe = profile.character, profile.shield, figure.side is Side.FOES
        arm = arms.ready_arms(profile)[0]
        signs = {
            "down": figure.prone,
            "pause": figure.on_hold,
            "fist": scene.holder_of(figure.id),
            "rune": (character.timed or figure.trance) and (secrets or not foe),
        }
        cracks = None
        if shield:
            share = profile.durability_left(shield) / profile.gear(shield).durability
            cracks = (share < 1) + (share <= 0.5) + (share <= 0.25)
        return cls(
            name="★" * (foe and profile.build.wild_card) + short_name(character.name),
            foe=foe,
            facing=figure.facing,
            glyph=profile.gear(arm.item).icon if arm.item else "fist",
            cracks=cracks,
            stuck=len(shield.stuck) if shield else 0,
            hooked=figure.hooked,
            shaken=character.shaken,
            wounds=character.wounds,
            pending=figure.pending,
            out=character.out,
            hidden=figure.hidden,
            acted=scene.in_phase(figure.id) and scene.has_acted(figure.id),
            waiting=scene.campaign.question_holding(figure.id) is not None and (secrets or not foe),
            chosen=chosen,
            signs=tuple(sign for sign, shown in signs.items() if shown),
        )


def draw_token(painter: QPainter, look: Look) -> None:
    """Centred on the origin, in a 64 px cell. Tokens keep their colours at night."""
    painter.save()
    painter.rotate(45 * look.facing.eighths)
    if look.cracks is not None:
        _draw_shield(painter, look)
    ink(painter, pen(WHITE, 1.2), SNOW.blood if look.foe else SNOW.ice)
    painter.drawPolygon(QPolygonF([QPointF(0, -_POINT), QPointF(10, -13), QPointF(-10, -13)]))
    painter.restore()
    draw_body(painter, _ORIGIN, _BODY, foe=look.foe)
    draw_icon(painter, "close" if look.out else look.glyph, square(_ORIGIN, 22), WHITE)


def _draw_shield(painter: QPainter, look: Look) -> None:
    outer, inner = square(_ORIGIN, 2 * _SHIELD + 8), square(_ORIGIN, 2 * _SHIELD - 8)
    arc = QPainterPath()
    arc.arcMoveTo(outer, _ARC_START)
    arc.arcTo(outer, _ARC_START, _ARC_SWEEP)
    arc.arcTo(inner, _ARC_START + _ARC_SWEEP, -_ARC_SWEEP)
    arc.closeSubpath()
    ink(
        painter,
        pen(WOOD_EDGE, 1.2, Qt.PenStyle.DotLine if look.hooked else Qt.PenStyle.SolidLine),
        None if look.hooked else WOOD,
    )
    painter.drawPath(arc)
    crack = [QPointF(-1, -28), QPointF(2, -24.5), QPointF(-2, -22), QPointF(1, -18)]
    shaft = [QPointF(0, -23), QPointF(0, -58)]
    strokes = [(angle, crack, (pen(WOOD_EDGE, 4), pen(WHITE, 2))) for angle in _CRACK_ANGLES[: look.cracks]]
    strokes += [(angle, shaft, (pen(WHITE, 5), pen(WOOD_EDGE, 3))) for angle in _SHAFT_ANGLES[: look.stuck]]
    for angle, points, pens in strokes:
        painter.rotate(angle)
        for each in pens:
            ink(painter, each)
            painter.drawPolyline(points)
        painter.rotate(-angle)


class Token(QGraphicsItem):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look
        self.setOpacity(0.35 if look.out else 0.55 if look.hidden else 1)
        self.setZValue(0 if look.out else 2 if look.chosen else 1)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def boundingRect(self) -> QRectF:
        return square(_ORIGIN, 124)

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        look = self.look
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_token(painter, look)
        if look.out:
            return
        if look.shaken:
            draw_mark(painter, Mark.SHAKEN, square(QPointF(21, -14), 20), SNOW)
        drops = [Mark.WOUND] * look.wounds + [Mark.WAITING] * min(look.pending, 3)
        for index, mark in enumerate(drops):
            draw_mark(painter, mark, square(QPointF(24 - index * 10, 11), 18), SNOW)
        for index, sign in enumerate(look.signs):
            place = square(QPointF(-23, 12 - index * 13), 16)
            ink(painter, pen(WHITE), SNOW.text)
            painter.drawEllipse(place)
            draw_icon(painter, sign, place.adjusted(2, 2, -2, -2), WHITE)
        self._draw_plate(painter)

    def _draw_plate(self, painter: QPainter) -> None:
        look, color = self.look, SNOW.blood if self.look.foe else SNOW.ice
        sign = "clock" if look.waiting else "check" if look.acted else ""
        font = sans(12, bold=True)
        font.setStretch(QFont.Stretch.SemiCondensed if len(look.name) > 6 else QFont.Stretch.Unstretched)
        painter.setFont(font)
        metrics, room = painter.fontMetrics(), 60 - 11 * bool(sign)
        first, _, number = look.name.partition(" ")
        name = metrics.elidedText(first, Qt.TextElideMode.ElideRight, room - metrics.horizontalAdvance(number))
        name += "\u200a" * bool(number) + number
        width = metrics.horizontalAdvance(name) + 6 + 11 * bool(sign)
        above = look.facing in (Facing.S, Facing.SE, Facing.SW)
        plate = QRectF(-width / 2, -20 - _PLATE if above else 20, width, _PLATE)
        ink(
            painter,
            pen(color, 1, Qt.PenStyle.DashLine if look.hidden else Qt.PenStyle.SolidLine),
            color if look.chosen else WHITE,
        )
        painter.drawRoundedRect(plate, 4, 4)
        if sign:
            draw_icon(painter, sign, QRectF(plate.left() + 2, plate.top() + 3, 12, 12), WHITE if look.chosen else color)
        painter.setPen(QColor(WHITE if look.chosen else SNOW.text))
        painter.drawText(plate.adjusted(11 * bool(sign), 0, 0, 0), CENTRED, name)
