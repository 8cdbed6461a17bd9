"""Reading and writing pictures."""

from PySide6.QtCore import QBuffer, QIODevice, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter

LONGEST_SIDE = 4096  # nothing is ever drawn larger
_MOST_MEGABYTES = 1024  # decoded; Qt's own limit would refuse an ordinary 40×40 map of 256 px cells


def picture_from(data: bytes, longest_side: int = LONGEST_SIDE) -> QImage | None:
    """Turned upright, and shrunk if it is too large. None if it cannot be read."""
    buffer = QBuffer()
    buffer.setData(data)
    QImageReader.setAllocationLimit(_MOST_MEGABYTES)
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    image = reader.read()
    if max(image.width(), image.height()) > longest_side:
        image = image.scaled(
            longest_side, longest_side, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        )
    return None if image.isNull() else image


def encoded(image: QImage, kind: str) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, kind.encode()).write(image)
    return bytes(buffer.data().data())


def png_of(image: QImage) -> bytes:
    return encoded(image, "PNG")
