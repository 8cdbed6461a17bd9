"""One start, to be timed: the app's on a campaign, or with `--bare` the least that Qt and SQLModel allow."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QListWidget, QWidget


class Painted(QObject):
    def __init__(self, widget: QWidget) -> None:
        super().__init__()
        self._seen = False
        widget.installEventFilter(self)
        while not self._seen:
            QApplication.processEvents()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self._seen |= event.type() == QEvent.Type.Paint
        return False


def click_and_report(*_: object) -> int:
    """In place of the event loop: wait for the list to be painted, click its first row, and tell the memory used."""
    (window,) = (it for it in QApplication.topLevelWidgets() if it.isVisible())
    people = window if isinstance(window, QListWidget) else window.findChild(QListWidget, "heroes")
    assert people
    Painted(people.viewport())
    left, at = Qt.MouseButton.LeftButton, QPointF(20, 8)
    for kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease):
        QApplication.sendEvent(people.viewport(), QMouseEvent(kind, at, at, left, left, Qt.KeyboardModifier.NoModifier))
    QApplication.processEvents()
    assert people.currentRow() == 0
    # Not `getrusage`, which carries the parent's peak over.
    print(int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024, flush=True)
    return 0


def bare(path: str) -> None:
    from sqlmodel import Field, Session, SQLModel, create_engine, select

    class Character(SQLModel, table=True):
        id: str = Field(primary_key=True)
        name: str

    _app, window = QApplication([]), QListWidget()
    with Session(create_engine(f"sqlite:///{path}")) as session:
        window.addItems([it.name for it in session.exec(select(Character))])
    window.resize(1366, 768)
    window.show()
    click_and_report()


if __name__ == "__main__":
    if sys.argv[1] == "--bare":
        bare(sys.argv[2])
    else:
        from gui.cli.main import main

        QApplication.exec = click_and_report  # type: ignore[method-assign]
        main(sys.argv[1:])
