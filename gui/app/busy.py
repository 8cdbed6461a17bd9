"""Work that takes seconds, with the window alive and saying so."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from gui.widgets.basics import styled, text
from gui.widgets.dialogs import Dialog

T = TypeVar("T")

_LOOK_EVERY = 20  # ms


class _Busy(Dialog):
    def reject(self) -> None:
        """The work cannot be stopped."""


def patiently(window: QWidget, title: str, note: str, work: Callable[[], T]) -> T:
    """The work runs in a thread, so it must touch no widget and no open file. It raises here what it raises there."""
    dialog = styled(_Busy(window, title), name="busy")
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    dialog.setWindowFlag(Qt.WindowType.WindowCloseButtonHint, False)
    bar = QProgressBar(minimum=0, maximum=0, textVisible=False)
    bar.setAccessibleName(title)
    dialog.lay_out([text(note, wrap=True), bar])
    dialog.show()
    loop, looking = QEventLoop(), QTimer(dialog, interval=_LOOK_EVERY)
    with ThreadPoolExecutor(1) as thread:
        done = thread.submit(work)
        looking.timeout.connect(lambda: loop.quit() if done.done() else None)
        looking.start()
        loop.exec()
    looking.stop()
    dialog.hide()
    dialog.deleteLater()
    return done.result()
