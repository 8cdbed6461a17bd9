"""A figure's token: name, facing, shield, and what ails him."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetrics, QImage, QPainter, QPainterPath, QPolygonF, QTransform

from gui.theme.fonts import sans
from gui.theme.icons import draw_icon
from gui.theme.palette import SNOW, WHITE, WOOD, WOOD_EDGE
from gui.widgets.marks import CENTRED, Mark, draw_body, draw_mark, ink, pen, square
from gui.wording.terms import short_name
from rules.board.cells import Facing
from rules.derived import arms
from rules.derived.scene import Scene
from rules.state.encounter import Figure, Side

_ORIGIN = QPointF()
_BODY, _POINT, _SHIELD = 17.5, 28, 23
_ARC_START, _ARC_SWEEP = 22.5, 180  # anticlockwise from east, for one who faces north
_CRACK_ANGLES = (-45, 30, -90)
_SHAFT_ANGLES = (20, -25, -70, 50, -100)
PLATE_HEIGHT, WIDEST_NAME = 18, 68
_ROOM_FOR_A_SIGN = 44
_PLATE_BOX = QRectF(-36, -10, 72, 20)
_OUT, _HIDDEN, _FAINT_NAME = 0.35, 0.55, 0.8  # opacity


class Body(NamedTuple):
    """All that a token shows but its name. Figures that are alike share one drawing."""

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
    signs: tuple[str, ...]  # icons for prone, on Hold, held, a light, and timed effects
    portrait: str = ""  # a picture's hash

    @property
    def box(self) -> QRectF:
        return square(_ORIGIN, 124 if self.stuck else 72)


class Plate(NamedTuple):
    name: str
    foe: bool
    sign: str  # that he waits or has acted
    above: bool
    hidden: bool
    chosen: bool
    room: int = WIDEST_NAME

    @property
    def box(self) -> QRectF:
        return _PLATE_BOX

    @property
    def width(self) -> int:
        return _fitted(self.name, bool(self.sign), self.room)[2]

    def draw(self, painter: QPainter) -> None:
        color, sign = SNOW.blood if self.foe else SNOW.ice, self.sign
        name, font, width = _fitted(self.name, bool(sign), self.room)
        sign = sign if self.room >= _ROOM_FOR_A_SIGN else ""
        painter.setFont(font)
        painter.setOpacity(_FAINT_NAME if self.hidden else 1)
        plate = QRectF(-width / 2, -PLATE_HEIGHT / 2, width, PLATE_HEIGHT).adjusted(0.5, 0, -0.5, 0)
        ink(
            painter,
            pen(color, 1, Qt.PenStyle.DashLine if self.hidden else Qt.PenStyle.SolidLine),
            color if self.chosen else WHITE,
        )
        painter.drawRoundedRect(plate, 4, 4)
        if sign:
            draw_icon(painter, sign, QRectF(plate.left() + 2, plate.top() + 3, 12, 12), WHITE if self.chosen else color)
        painter.setPen(QColor(WHITE if self.chosen else SNOW.text))
        painter.drawText(plate.adjusted(11 * bool(sign), 0, 0, 0), CENTRED, name)


@lru_cache(maxsize=2048)
def _fitted(whole: str, signed: bool, room: int) -> tuple[str, QFont, int]:
    """As much of a name as fits, its font, and the width of its plate. His number is the last thing to go."""
    font = sans(12, bold=True)
    font.setStretch(QFont.Stretch.SemiCondensed if len(whole) > 6 else QFont.Stretch.Unstretched)
    metrics, around = QFontMetrics(font), 7 + 11 * (signed and room >= _ROOM_FOR_A_SIGN)
    first, _, number = whole.partition(" ")
    tail = "\u200a" * bool(number) + number
    left = room - around - metrics.horizontalAdvance(tail)
    head = metrics.elidedText(first, Qt.TextElideMode.ElideRight, left)
    if len(head) < min(3, len(first) + 1) and head != first:
        head = first[: 1 if number else 2]
    name = metrics.elidedText(head + tail, Qt.TextElideMode.ElideRight, room - around + 4)
    return name, font, min(room, metrics.horizontalAdvance(name) + around)


class Look(NamedTuple):
    body: Body
    plate: Plate

    @classmethod
    def of(
        cls, scene: Scene, figure: Figure, *, chosen: bool = False, secrets: bool = True, unseen: bool = False
    ) -> "Look":
        """One who is `unseen` in the fog looks, to the GM, as one who is hidden."""
        hidden = figure.hidden or unseen
        profile = scene.profile(figure.id)
        character, shield, foe = profile.character, profile.shield, figure.side is Side.FOES
        arm = arms.ready_arms(profile)[0]
        signs = {
            "down": figure.prone,
            "pause": figure.on_hold,
            "fist": scene.holder_of(figure.id),
            "flame": scene.light_of(figure.id) > 0,
            "rune": (character.timed or figure.trance) and (secrets or not foe),
        }
        cracks = None
        if shield:
            share = profile.durability_left(shield) / profile.gear(shield).durability
            cracks = (share < 1) + (share <= 0.5) + (share <= 0.25)
        body = Body(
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
            hidden=hidden,
            portrait=character.portrait,
            signs=tuple(sign for sign, shown in signs.items() if shown),
        )
        waiting = scene.campaign.question_holding(figure.id) and (secrets or not foe)
        sign = "clock" if waiting else "check" if scene.in_phase(figure.id) and scene.has_acted(figure.id) else ""
        name = "★" * (foe and profile.build.wild_card) + short_name(character.name)
        return cls(body, Plate(name, foe, sign, figure.facing in (Facing.S, Facing.SE, Facing.SW), hidden, chosen))


def draw_token(painter: QPainter, body: Body, portrait: QImage | None = None) -> None:
    """Centred on the origin, in a 64 px cell. Tokens keep their colours at night."""
    painter.save()
    painter.rotate(45 * body.facing.eighths)
    if body.cracks is not None:
        _draw_shield(painter, body)
    ink(painter, pen(WHITE, 1.2), SNOW.blood if body.foe else SNOW.ice)
    painter.drawPolygon(QPolygonF([QPointF(0, -_POINT), QPointF(10, -13), QPointF(-10, -13)]))
    painter.restore()
    if portrait and not body.out:
        draw_face(painter, _ORIGIN, _BODY + 2, portrait, foe=body.foe)
    else:
        draw_body(painter, _ORIGIN, _BODY, foe=body.foe)
        draw_icon(painter, "close" if body.out else body.glyph, square(_ORIGIN, 22), WHITE)


def draw_face(painter: QPainter, centre: QPointF, radius: float, portrait: QImage, *, foe: bool) -> None:
    """In a rim of his side's colour and shape. It is cropped from the top, where a face is."""
    draw_body(painter, centre, radius, foe=foe)
    box, side = square(centre, 2 * radius - 5), min(portrait.width(), portrait.height())
    pixels = ceil(box.width() * painter.deviceTransform().m11())
    face = portrait.copy((portrait.width() - side) // 2, 0, side, side)
    face = face.scaledToWidth(max(1, pixels), Qt.TransformationMode.SmoothTransformation)
    face.setDevicePixelRatio(1)
    brush, scale = QBrush(face), box.width() / face.width()
    brush.setTransform(QTransform.fromTranslate(box.left(), box.top()).scale(scale, scale))
    ink(painter, None, WHITE)
    painter.drawEllipse(box)
    painter.setBrush(brush)
    painter.drawEllipse(box)


def _draw_shield(painter: QPainter, body: Body) -> None:
    outer, inner = square(_ORIGIN, 2 * _SHIELD + 8), square(_ORIGIN, 2 * _SHIELD - 8)
    arc = QPainterPath()
    arc.arcMoveTo(outer, _ARC_START)
    arc.arcTo(outer, _ARC_START, _ARC_SWEEP)
    arc.arcTo(inner, _ARC_START + _ARC_SWEEP, -_ARC_SWEEP)
    arc.closeSubpath()
    ink(
        painter,
        pen(WOOD_EDGE, 1.2, Qt.PenStyle.DotLine if body.hooked else Qt.PenStyle.SolidLine),
        None if body.hooked else WOOD,
    )
    painter.drawPath(arc)
    crack = [QPointF(-1, -28), QPointF(2, -24.5), QPointF(-2, -22), QPointF(1, -18)]
    shaft = [QPointF(0, -23), QPointF(0, -58)]
    strokes = [(angle, crack, (pen(WOOD_EDGE, 4), pen(WHITE, 2))) for angle in _CRACK_ANGLES[: body.cracks]]
    strokes += [(angle, shaft, (pen(WHITE, 5), pen(WOOD_EDGE, 3))) for angle in _SHAFT_ANGLES[: body.stuck]]
    for angle, points, pens in strokes:
        painter.rotate(angle)
        for each in pens:
            ink(painter, each)
            painter.drawPolyline(points)
        painter.rotate(-angle)


def draw_figure(painter: QPainter, *, body: Body, portrait: QImage | None = None) -> None:
    """His token, and what ails him."""
    painter.setOpacity(_OUT if body.out else _HIDDEN if body.hidden else 1)
    draw_token(painter, body, portrait)
    if body.out:
        return
    if body.shaken:
        draw_mark(painter, Mark.SHAKEN, square(QPointF(21, -14), 20), SNOW)
    drops = [Mark.WOUND] * body.wounds + [Mark.WAITING] * min(body.pending, 3)
    for index, mark in enumerate(drops):
        draw_mark(painter, mark, square(QPointF(24 - index * 10, 11), 18), SNOW)
    for index, sign in enumerate(body.signs):
        place = square(QPointF(-23, 12 - index * 13), 16)
        ink(painter, pen(WHITE), SNOW.text)
        painter.drawEllipse(place)
        draw_icon(painter, sign, place.adjusted(2, 2, -2, -2), WHITE)
