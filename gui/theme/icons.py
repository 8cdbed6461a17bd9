"""Icons and the emblem, drawn as vectors in any colour."""

from functools import cache
from math import ceil

import rtoml
from PySide6.QtCore import QByteArray, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPaintDevice, QPainter, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer

from gui.theme.palette import SNOW, WHITE, colors
from resources import ROOT

_LARGEST = 24  # pixels


@cache
def _paths() -> dict[str, str]:
    return rtoml.loads((ROOT / "icons.toml").read_text("utf-8"))


def has_icon(name: str) -> bool:
    return name in _paths()


def icon_svg(name: str, color: str, fill: str = "none") -> bytes:
    """An unknown name, which a campaign's own gear may have, gives a sack."""
    path = _paths().get(name) or _paths()["sack"]
    stroke = f'stroke="{color}" stroke-width="1.7" stroke-linecap="round" stroke-linejoin="round"'
    shape = f'<path d="{path}" fill="{fill}" {stroke}/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{shape}</svg>'.encode()


@cache
def _renderer(name: str, color: str, fill: str) -> QSvgRenderer:
    return QSvgRenderer(QByteArray(icon_svg(name, color, fill)))


def draw_icon(painter: QPainter, name: str, box: QRectF, color: str, fill: str = "none") -> None:
    _renderer(name, color, fill).render(painter, box)


def blank_pixmap(width: int, height: int) -> QPixmap:
    pixmap = QPixmap(width, height)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def smooth_painter(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    return painter


@cache
def _pixmap(name: str, color: str) -> QPixmap:
    side = _LARGEST * max(2, *(ceil(screen.devicePixelRatio()) for screen in QGuiApplication.screens()))
    pixmap = blank_pixmap(side, side)
    with smooth_painter(pixmap) as painter:
        draw_icon(painter, name, QRectF(pixmap.rect()), color)
    return pixmap


def icon(name: str, color: str = "", checked: str = "") -> QIcon:
    return _icon(name, color or colors().text, checked)


@cache
def _icon(name: str, color: str, checked: str) -> QIcon:
    made = QIcon(_pixmap(name, color))
    made.addPixmap(_pixmap(name, color), QIcon.Mode.Selected)
    if checked:
        made.addPixmap(_pixmap(name, checked), QIcon.Mode.Normal, QIcon.State.On)
    return made


def draw_round_shield(painter: QPainter, centre: QPointF, radius: float, paint: str, rim: str) -> None:
    box = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    painter.setPen(Qt.PenStyle.NoPen)
    for quarter in range(4):
        painter.setBrush(QColor(WHITE if quarter % 2 else paint))
        painter.drawPie(box, quarter * 90 * 16, 90 * 16)
    painter.setPen(QPen(QColor(rim), radius / 8))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(box)
    painter.setBrush(QColor(WHITE))
    painter.drawEllipse(centre, radius / 4, radius / 4)


def draw_emblem(painter: QPainter, box: QRectF, ink: str = "") -> None:
    """Three overlapping shields, in colour or in one ink."""
    radius = box.height() / 2.2
    for index, paint in enumerate(("#3F92C9", "#3F92C9", "#D23A46")):
        centre = box.center() + QPointF((index - 1) * radius * 1.1, 0)
        draw_round_shield(painter, centre, radius, ink or paint, ink or SNOW.rail)


def app_picture(side: int) -> QPixmap:
    pixmap = blank_pixmap(side, side)
    with smooth_painter(pixmap) as painter:
        draw_round_shield(painter, QPointF(side / 2, side / 2), side * 0.45, SNOW.blood, SNOW.rail)
    return pixmap
