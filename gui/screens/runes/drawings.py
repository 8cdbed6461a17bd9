"""Runes on bone: a single tile, and a stave with a whole inscription."""

from collections.abc import Sequence
from textwrap import wrap

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF

from gui.theme.fonts import sans
from gui.theme.icons import draw_icon, has_icon, smooth_painter
from gui.theme.palette import BONE, BONE_EDGE, RUNE_RED, colors
from gui.widgets.marks import CENTRED, ink, pen, square
from rules.runes.script import Carving, carve

_HANDOUT_LINE = 24  # letters
_HANDOUT_PITCH, _HANDOUT_HEIGHT = 72, 150


def _draw_rune(painter: QPainter, box: QRectF, rune: str, pixels: float) -> None:
    """A digit, or a letter of another script, is set in type."""
    if has_icon(rune):
        draw_icon(painter, rune, square(box.center(), pixels), RUNE_RED)
    else:
        painter.setFont(sans(max(1, round(pixels * 0.8))))
        painter.setPen(QColor(RUNE_RED))
        painter.drawText(box, CENTRED, rune)


def draw_tile(painter: QPainter, box: QRectF, glyph: str) -> None:
    face = box.adjusted(0, 0, 0, -4)
    for color, place in ((BONE_EDGE, box.adjusted(0, 4, 0, 0)), (BONE, face)):
        ink(painter, None, color)
        painter.drawRoundedRect(place, 13, 13)
    _draw_rune(painter, face, glyph, box.height() * 0.7)


def draw_stave(painter: QPainter, box: QRectF, carvings: Sequence[Carving], *, letters: bool = False) -> None:
    """With `letters`, each stands under its rune, in amber where it was respelled."""
    stave = box.adjusted(0, 0, 0, -22 * letters)
    point = stave.height() * 0.38
    inner = stave.adjusted(point, 0, -point, 0)
    tips = QPointF(stave.right(), stave.center().y()), QPointF(stave.left(), stave.center().y())
    ink(painter, None, BONE)
    painter.drawPolygon(
        QPolygonF([inner.topLeft(), inner.topRight(), tips[0], inner.bottomRight(), inner.bottomLeft(), tips[1]])
    )
    ink(painter, pen(BONE_EDGE))
    painter.drawRect(inner.adjusted(4, 5, -4, -5))
    count = sum(len(carving.runes) for carving in carvings)
    pitch = min(stave.height() * 0.6, (inner.width() - 16) / max(1, count))
    x = inner.center().x() - pitch * count / 2
    for carving in carvings:
        width = pitch * len(carving.runes)
        for index, rune in enumerate(carving.runes):
            _draw_rune(painter, QRectF(x + index * pitch, stave.top(), pitch, stave.height()), rune, pitch * 1.3)
        if letters and pitch > 10:
            painter.setFont(sans(13))
            painter.setPen(QColor(colors().amber if carving.read_as else colors().muted))
            painter.drawText(QRectF(x, stave.bottom(), width, 22), CENTRED, carving.letter if carving.runes else "")
        x += width


def handout(text: str) -> QImage:
    """The inscription alone, for the players: a stave for each line, on a clear ground."""
    lines = [carve(line) for line in wrap(text, _HANDOUT_LINE)] or [[]]
    longest = max(sum(len(carving.runes) for carving in line) for line in lines)
    image = QImage(
        longest * _HANDOUT_PITCH + _HANDOUT_HEIGHT, len(lines) * _HANDOUT_HEIGHT, QImage.Format.Format_ARGB32
    )
    image.fill(0)
    with smooth_painter(image) as painter:
        for index, line in enumerate(lines):
            draw_stave(painter, QRectF(0, index * _HANDOUT_HEIGHT + 15, image.width(), _HANDOUT_HEIGHT - 30), line)
    return image
