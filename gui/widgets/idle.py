"""Work that is done ahead, while the GM is reading."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer

_UNTIL_SHOWN, _BETWEEN_PIECES = 100, 1  # ms
_DONE = object()


def when_idle(owner: QObject, pieces: Iterator[object]) -> None:
    """Take one piece at a time, with the window's input in between, for as long as the owner lives."""

    def take_one() -> None:
        if next(pieces, _DONE) is not _DONE:
            QTimer.singleShot(_BETWEEN_PIECES, owner, take_one)

    QTimer.singleShot(_UNTIL_SHOWN, owner, take_one)
