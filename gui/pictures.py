"""Reading and writing pictures."""

from math import ceil
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QSize, Qt
from PySide6.QtGui import QImage, QImageIOHandler, QImageReader, QImageWriter, QPainter

from models.errors import FileError
from rules.core import limits

LONGEST_SIDE = 4096  # nothing is ever drawn larger
_BAND_PIXELS = 2**22
_SMOOTHLY = (Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation)


class _Reader(QImageReader):
    def __init__(self, data: bytes) -> None:
        super().__init__()
        self._buffer = QBuffer()
        self._buffer.setData(data)
        self.setDevice(self._buffer)
        # Qt's own limit would refuse an ordinary 40×40 map of 256 px cells.
        self.setAllocationLimit(limits.PICTURE_SIDE**2 * 4 // 2**20)


def check_size(data: bytes, source: Path) -> None:
    """Raises `FileError` for a picture that is past the limit. Only its header is read."""
    reader = _Reader(data)
    size, depth = reader.size(), QImage.toPixelFormat(reader.imageFormat()).bitsPerPixel()
    side = limits.PICTURE_SIDE if depth <= 32 else limits.DEEP_PICTURE_SIDE
    if size.isValid() and size.width() * size.height() > side**2:
        raise FileError(source, "picture-too-large", size=f"{size.width()}×{size.height()}", most=f"{side}×{side}")


def picture_from(data: bytes, longest_side: int = LONGEST_SIDE) -> QImage | None:
    """Turned upright, and shrunk if it is too large. None if it cannot be read."""
    reader = _Reader(data)
    size = reader.size()
    if max(size.width(), size.height()) <= longest_side:
        reader.setAutoTransform(True)
        return None if (image := reader.read()).isNull() else image
    size = size.scaled(longest_side, longest_side, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
    # These two shrink as they are decoded, and only a photograph needs turning.
    if reader.format() in (b"jpeg", b"svg") or reader.transformation() != QImageIOHandler.Transformation(0):
        reader.setAutoTransform(True)
        reader.setScaledSize(size)
    return None if (image := reader.read()).isNull() else image if reader.autoTransform() else _shrunk(image, size)


def _shrunk(image: QImage, size: QSize) -> QImage:
    """A band at a time: to scale it whole, Qt would first copy it at four bytes a pixel."""
    kind = QImage.Format.Format_ARGB32_Premultiplied if image.hasAlphaChannel() else QImage.Format.Format_RGB32
    shrunk, scale = QImage(size, kind), image.height() / size.height()
    rows = ceil(_BAND_PIXELS / image.width() / scale)
    with QPainter(shrunk) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        for top in range(0, size.height(), rows):
            bottom = min(top + rows, size.height())
            band = image.copy(0, round(top * scale), image.width(), round(bottom * scale) - round(top * scale))
            painter.drawImage(0, top, band.scaled(size.width(), bottom - top, *_SMOOTHLY))
    return shrunk


def encoded(image: QImage, kind: str) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, kind.encode()).write(image)
    return bytes(buffer.data().data())


def png_of(image: QImage) -> bytes:
    return encoded(image, "PNG")
