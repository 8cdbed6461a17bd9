"""Starting the window."""

import gc
import platform
import signal
import sys
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from gui.app.window import MainWindow
from gui.language import tr
from gui.settings import Settings
from gui.theme.icons import app_picture


def run_window(campaign: Path | None, language: str | None) -> int:
    app = QApplication(["skjaldborg"])
    app.setApplicationName("Skjaldborg")
    app.setDesktopFileName("skjaldborg")
    app.setWindowIcon(QIcon(app_picture(128)))
    settings = Settings()
    window = MainWindow(settings, language)
    report_unexpected(window, settings.folder / "errors.log")
    if platform.system() == "Darwin":
        app.installEventFilter(_DoubleClicks(window))
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.start(campaign)
    gc.freeze()
    gc.enable()
    return app.exec()


class _DoubleClicks(QObject):
    """macOS hands over a double-clicked file as an event, not as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.open_campaign(Path(event.file()))
        return False


def report_unexpected(window: MainWindow, log: Path) -> None:
    """Every change is already stored, so the app can go on after an error."""

    def unexpected(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        try:
            log.parent.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8") as file:
                traceback.print_exception(kind, error, trace, file=file)
        except OSError:
            traceback.print_exception(kind, error, trace)
        window.complain(
            tr("Something went wrong: {error}. The details are in {path}.", error=repr(error), path=str(log))
        )

    sys.excepthook = unexpected
