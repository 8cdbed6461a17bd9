"""Starting the window."""

import gc
import signal
import sys
import traceback
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication, QDialog

from gui.app.window import MainWindow
from gui.language import tr
from gui.settings import Settings
from gui.theme.icons import app_picture
from gui.widgets.fitting import fills_screen
from models.campaign_file import SUFFIX
from models.errors import FileError


class _Application(QApplication):
    double_clicked = Signal(object)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):  # macOS hands over a file as an event, not as an argument
            self.double_clicked.emit(Path(event.file()))
            return True
        return super().event(event)


def run_window(campaign: Path | None, language: str | None) -> int:
    app = _Application(["skjaldborg"])
    app.setApplicationName("Skjaldborg")
    app.setDesktopFileName("skjaldborg")
    app.setWindowIcon(QIcon(app_picture(128)))
    settings = Settings()
    window = MainWindow(settings, language)
    report_unexpected(window, settings.folder / "errors.log")
    app.double_clicked.connect(partial(_open_double_clicked, window), Qt.ConnectionType.QueuedConnection)
    if settings.geometry.isEmpty() and fills_screen(window):  # the system then fits it exactly
        window.setWindowState(Qt.WindowState.WindowMaximized)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.start(campaign)
    collect_seldom()
    return app.exec()


def collect_seldom() -> None:
    """What is there by now lives on, and play makes many values and few cycles."""
    gc.freeze()
    gc.set_threshold(10_000, 3, 3)  # whole collections stay frequent: a screen that was dropped holds its pictures
    gc.enable()


def _open_double_clicked(window: MainWindow, path: Path) -> None:
    if path.suffix.lower() not in (
        SUFFIX,
        ".json",
        ".toml",
    ):  # started from a terminal, the app is handed its own script
        return
    if isinstance(dialog := QApplication.activeModalWidget(), QDialog):  # it belongs to the campaign that is open
        dialog.finished.connect(lambda: QTimer.singleShot(0, window, partial(_open_double_clicked, window, path)))
    else:
        window.open_campaign(path)


def report_unexpected(window: MainWindow, log: Path) -> None:
    """Every change is already stored, so the app can go on after an error."""

    def unexpected(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        try:
            log.parent.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8") as file:
                traceback.print_exception(kind, error, trace, file=file)
        except OSError:
            traceback.print_exception(kind, error, trace)
        if isinstance(error, FileError) and window.desk:
            window.desk.report(error)
            return
        window.complain(
            tr("Something went wrong: {error}. The details are in {path}.", error=repr(error), path=str(log))
        )

    sys.excepthook = unexpected
