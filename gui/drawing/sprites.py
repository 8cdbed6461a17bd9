"""Small drawings kept as pixmaps at the size they are shown, since copying one is far quicker than drawing it."""

from collections.abc import Callable, Hashable, Iterable
from math import ceil
from typing import ClassVar, Self

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap

from gui.theme.icons import blank_pixmap, smooth_painter
from rules.board.walls import Point

_MOST_PIXELS = 12_000_000


class Stamper:
    """Stamps sprites on a painter that shows the board, one device pixel to one."""

    _kept: ClassVar[dict[Hashable, tuple[QPixmap, float, float]]] = {}
    _pixels = 0

    def __init__(self, painter: QPainter) -> None:
        self._painter, self._to_view = painter, painter.transform()
        self._left, self._top = self._to_view.dx(), self._to_view.dy()
        self.zoom, self._density = self._to_view.m11(), painter.device().devicePixelRatioF()

    def __enter__(self) -> Self:
        self._painter.resetTransform()
        return self

    def __exit__(self, *_: object) -> None:
        self._painter.setTransform(self._to_view)

    def stamp(
        self,
        key: Hashable,
        box: QRectF,
        draw: Callable[[QPainter], object],
        places: Iterable[Point],
        scale: float = 0,
    ) -> None:
        """`draw` paints within `box`, around the origin, and `key` is all that it depends on."""
        zoom, scale, copy = self.zoom, scale or self.zoom, self._painter.drawPixmap
        pixmap, left, top = self._kept.get((key, scale, self._density)) or self._make(key, box, draw, scale)
        left, top = left + self._left, top + self._top
        for x, y in places:  # in plain numbers: each of Qt's values costs as much as the copy
            copy(round(x * zoom + left), round(y * zoom + top), pixmap)

    def _make(
        self, key: Hashable, box: QRectF, draw: Callable[[QPainter], object], scale: float
    ) -> tuple[QPixmap, float, float]:
        pixmap = blank_pixmap(ceil(box.width() * scale * self._density), ceil(box.height() * scale * self._density))
        pixmap.setDevicePixelRatio(self._density)
        with smooth_painter(pixmap) as painter:
            painter.scale(scale, scale)
            painter.translate(-box.topLeft())
            draw(painter)
        if Stamper._pixels > _MOST_PIXELS:
            self._kept.clear()
            Stamper._pixels = 0
        Stamper._pixels += pixmap.width() * pixmap.height()
        made = self._kept[key, scale, self._density] = pixmap, box.left() * scale, box.top() * scale
        return made
