"""The board's measures, taken in a real window through real clicks."""

import gc
import os
import sys
import threading
import traceback
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import ParamSpec, TypeVar

from campaigns import FIGHT
from PySide6.QtCore import QEvent, QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QLinearGradient, QMouseEvent, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.app.start import collect_seldom
from gui.app.window import MainWindow
from gui.drawing.geometry import bounds_of
from gui.pictures import png_of
from gui.screens.board.map.aim import Aiming
from gui.screens.board.map.orders import Orders
from gui.screens.board.map.view import BoardView
from gui.screens.board.pointing.card import Card
from gui.settings import Settings
from rules.board.cells import Cell, Facing
from rules.derived.scene import Scene
from rules.state.encounter import Figure, Side

P = ParamSpec("P")
T = TypeVar("T")


def milliseconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return (perf_counter() - start) * 1000


def settle() -> None:
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.processEvents()


def wait(for_ms: int) -> None:
    """In a real event loop: `QTest.qWait` sleeps through most timers."""
    QTimer.singleShot(for_ms, (loop := QEventLoop()).quit)
    loop.exec()


def until_painted(work: Callable[[], object]) -> float:
    """In milliseconds, with any dialog that it opens."""

    def whole() -> None:
        work()
        while (dialog := QApplication.activeModalWidget()) and not dialog.windowHandle().isExposed():
            QApplication.processEvents()
        settle()

    return milliseconds(whole)


def _wait_for_the_first_backup() -> None:
    """It is made once, a second after the opening, and would fall on some measures and not on others."""
    wait(1200)
    for thread in threading.enumerate()[1:]:
        thread.join()


def _give_up(_kind: object, error: BaseException, _trace: object) -> None:
    """Qt would go on after an error in a slot or in painting, and what was left undone would count as speed."""
    traceback.print_exception(error)
    os._exit(1)


def background(side: int) -> bytes:
    image = QImage(side, side, QImage.Format.Format_RGB32)
    shades = QLinearGradient(0, 0, side, side)
    shades.setStops([(0, QColor("#9DB8C7")), (1, QColor("#F2EFE4"))])
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), shades)
    return png_of(image)


class Board:
    def __init__(self, path: Path, width: int, height: int, fight: str = "") -> None:
        sys.excepthook = _give_up
        self.window = MainWindow(Settings(), "ru")
        self.window.resize(width, height)
        self.window.start(path)
        self.window.go_to("board", fight or FIGHT)
        QTest.qWaitForWindowExposed(self.window)
        view, desk = self.window.findChild(BoardView), self.window.desk
        assert view
        assert desk
        self.view, self.desk = view, desk
        self.placing_names = list[float]()
        self.parts = defaultdict[str, list[float]](list)  # of each click that is stored
        self._painting = 0.0
        desk.attempt = self._timed(desk.attempt, "storing")  # type: ignore[method-assign]
        _wait_for_the_first_backup()
        settle()
        gc.collect()
        collect_seldom()  # as `run_window` does

    def _timed(self, work: Callable[P, T], part: str) -> Callable[P, T]:
        def timed(*arguments: P.args, **keywords: P.kwargs) -> T:
            start, result = perf_counter(), work(*arguments, **keywords)
            self.parts[part].append((perf_counter() - start) * 1000)
            return result

        return timed

    def _spot(self, cell: Cell) -> QPoint:
        return self.view.place_of(cell).center()

    def click(self, cell: Cell) -> float:
        at, left = self._spot(cell), Qt.MouseButton.LeftButton
        handling = milliseconds(partial(QTest.mouseClick, self.view.viewport(), left, pos=at))
        self._painting = milliseconds(settle)
        return handling + self._painting

    def point(self, cell: Cell) -> None:
        at, none = QPointF(self._spot(cell)), Qt.MouseButton.NoButton
        QApplication.sendEvent(
            self.view.viewport(), QMouseEvent(QEvent.Type.MouseMove, at, at, none, none, Qt.KeyboardModifier.NoModifier)
        )

    def _ranks(self) -> Iterator[Figure]:
        figures = self.desk.campaign.encounters[FIGHT].figures.values()
        return (figure for figure in list(figures) if figure.side is Side.PARTY)

    def actions(self) -> Iterator[float]:
        """Each man is chosen, steps up and strikes. Yields the time of each click that is stored."""
        for figure in self._ranks():
            self.click(figure.cell)
            for cell in (ahead := figure.cell.toward(Facing.N), ahead.toward(Facing.N)):
                self.point(cell)
                settle()
                before, took = self.desk.campaign, self.click(cell)
                assert self.desk.campaign is not before
                self.parts["painting"].append(self._painting)
                yield took

    def pointings(self) -> Iterator[float]:
        """All that choosing a man and pointing at a foe take to work out, and the card built, but not the painting."""
        scene = Scene(self.desk.campaign, FIGHT)
        for figure in self._ranks():
            self.click(figure.cell)
            target = Cell(figure.cell.x + (1 if figure.cell.x < 5 else -3), figure.cell.y - 2)
            orders = Orders(FIGHT, figure.id)
            yield milliseconds(partial(Aiming, scene, orders)) + milliseconds(partial(self.point, target))
            assert any(line.name == "odds" for it in self.window.findChildren(Card) for line in it.lines)
            settle()

    def frames(self) -> Iterator[float]:
        """From the whole board in to a few cells and out again, panning at each zoom."""
        across, middle = (
            self.view.horizontalScrollBar(),
            bounds_of(self.desk.campaign.encounters[FIGHT].terrain).center(),
        )

        def frame(factor: float, shift: int) -> None:
            if factor != 1:
                self.view.zoom_by(factor)
                self.view.centerOn(middle)
            across.setValue(across.value() + shift)
            self.view.viewport().repaint()

        for factor in (*[1.1] * 28, *[1 / 1.1] * 28):
            yield milliseconds(partial(frame, factor, 0))
            self.placing_names.append(until_painted(self.view.place_names))
            for shift in (40, -40):
                yield milliseconds(partial(frame, 1, shift))
                settle()

    def close(self) -> None:
        self.window.close()
        self.window.deleteLater()
        settle()
