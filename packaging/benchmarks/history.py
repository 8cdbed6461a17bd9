"""Undo, Post, Correct and the quick search, in the window, on a fight's tenth round. Prints the times as JSON.

history.py CAMPAIGN
"""

import json
import os
import shutil
import sys
from collections import defaultdict
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TypeVar

from board import Board, settle, until_painted, wait
from campaigns import LONG_FIGHT
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QDialog, QLineEdit, QWidget

from gui.widgets.entry_table import EntryTable

W = TypeVar("W", bound=QWidget)

_TO_PICK_AN_ENTRY = 500  # ms, for a quick GM. The dialog plays the uncorrected fight meanwhile.
_SEARCHES = ("hold", "Хельги", "щитов", "бой 17", "топор", "налётчики", "руна льда")


def _found(within: QWidget, kind: type[W], name: str = "") -> W:
    return next(it for it in within.findChildren(kind) if it.isVisible() and name in ("", it.objectName()))


class Past:
    def __init__(self, board: Board) -> None:
        self._window, self._desk = board.window, board.desk
        self.times = defaultdict[str, list[float]](list)

    def _press(self, name: str, within: QWidget | None = None) -> float:
        return until_painted(_found(within or self._window, QAbstractButton, name).click)

    def _dialog(self, button: str, called: str) -> QDialog:
        self.times[called].append(self._press(button))
        return _found(self._window, QDialog)

    def undo(self) -> None:
        """Of a blow. It comes before each of the others too, so that none finds the fight as it last saw it."""
        before = self._desk.campaign
        self.times["undo"].append(self._press("undo"))
        assert self._desk.campaign != before
        self.times["redo"].append(self._press("redo"))

    def post(self) -> None:
        dialog = self._dialog("post-round", "post")
        stretch = _found(dialog, QComboBox, "stretch")
        self.times["whole post"].append(until_painted(partial(stretch.setCurrentIndex, stretch.count() - 1)))
        dialog.reject()

    def correct(self, share: float) -> None:
        """Remove the entry with dice that is that far through the fight."""
        dialog = self._dialog("correct", "correct")
        table = _found(dialog, EntryTable, "entries")
        rolled = [it.key for it in table.rows[1:] if it.cells[1]]
        table.select(rolled[int(share * len(rolled))])
        wait(_TO_PICK_AN_ENTRY)
        self.times["preview"].append(self._press("remove-entry", dialog))
        assert _found(dialog, QAbstractButton, "ok").isEnabled()
        dialog.reject()

    def search(self, words: str) -> None:
        dialog = self._dialog("find", "search")
        box = _found(dialog, QLineEdit)

        def type_in(letter: str) -> None:
            QTest.sendKeyEvent(QTest.KeyAction.Click, box, Qt.Key.Key_unknown, letter, Qt.KeyboardModifier.NoModifier)

        self.times["letter"].append(max(until_painted(partial(type_in, letter)) for letter in words))
        assert box.text() == words
        dialog.reject()


def main(campaign: str) -> None:
    _app, path = QApplication([]), Path(shutil.copy(campaign, os.environ["SKJALDBORG_HOME"]))
    os.sync()
    with closing(Board(path, 1366, 768, LONG_FIGHT)) as board:
        past = Past(board)
        for at, words in enumerate(_SEARCHES):
            for job in (past.post, partial(past.correct, at / len(_SEARCHES)), partial(past.search, words)):
                past.undo()
                job()
                settle()
    print(json.dumps(past.times))


if __name__ == "__main__":
    main(sys.argv[1])
