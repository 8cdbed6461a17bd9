"""Keeps the monkey in its folder and in one process, and makes a seed repeat."""

import json
import shutil
import sys
import threading
from concurrent.futures import Executor, Future
from types import SimpleNamespace

from PySide6.QtCore import QObject, QUrl, Slot
from PySide6.QtGui import QDesktopServices

from resources import ROOT
from tests.gui.monkey.words import TESTS
from tests.models.outside import HALL
from tests.models.test_stat_blocks import TROLL

_SCHEMES = ("http", "https", "file", "mailto")


class _FirstBatchOnly(Executor):
    """In place of the forecast's workers. The other batches stay unplayed."""

    def __init__(self, *_):
        pass

    def submit(self, play, numbers):
        batch = Future()
        if 1 in numbers:
            batch.set_result(play(numbers[:2]))
        return batch


class _NoBrowser(QObject):
    @Slot(QUrl)
    def ignore(self, url):
        pass


def fence_in(monkeypatch, request, folder, chance):
    monkeypatch.chdir(folder)
    monkeypatch.setattr("gui.printing.dialog.QPrinterInfo", SimpleNamespace(availablePrinterNames=list))
    monkeypatch.setattr("models.forecasting.ProcessPoolExecutor", _FirstBatchOnly)
    monkeypatch.setattr("models.campaign_file.randbits", chance.getrandbits)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)  # the app sets its own
    monkeypatch.setattr(sys, "unraisablehook", _to_the_log)
    monkeypatch.setattr(threading, "excepthook", _to_the_log)
    browser = _NoBrowser()
    for scheme in _SCHEMES:
        QDesktopServices.setUrlHandler(scheme, browser, "ignore")
    request.addfinalizer(lambda kept=browser: list(map(QDesktopServices.unsetUrlHandler, _SCHEMES)))


def _to_the_log(raised):
    sys.excepthook(raised.exc_type, raised.exc_value, raised.exc_traceback)


def lay_out_files(folder):
    """Files to open and to drop, a list for each kind."""
    for name in ("cases", "posts/scenes", "posts/figures", "models/frozen"):
        shutil.copytree(TESTS / name, folder / name)
    (other := folder / "other").mkdir()
    shutil.copy(next((ROOT / "guide").rglob("*.png")), other / "picture.png")
    for name, text in {"hall.dd2vtt": json.dumps(HALL), "troll.txt": TROLL, "junk.toml": "x = [", "0.png": ""}.items():
        (other / name).write_text(text, "utf-8")
    kinds = ("cases/characters/*", "cases/fights/*", "cases/deluxe/*", "posts/scenes/*", "posts/figures/*", "other/*")
    return [sorted(it for it in folder.glob(kind) if it.is_file()) for kind in kinds]
