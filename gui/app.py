"""Starting the window."""

import gc
import signal
import sys
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QApplication

from gui.language import tr
from gui.settings import Settings
from gui.theme.icons import app_icon
from gui.window import MainWindow


def run_window(campaign: Path | None, language: str | None) -> int:
    app = QApplication(["skjaldborg"])
    app.setApplicationName("Skjaldborg")
    app.setWindowIcon(app_icon())
    settings = Settings()
    window = MainWindow(settings, language)
    report_unexpected(window, settings.folder / "errors.log")
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.start(campaign)
    gc.freeze()
    gc.enable()
    return app.exec()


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
