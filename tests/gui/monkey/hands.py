"""How the monkey works each kind of control. Every input is noted before it is made."""

from collections import Counter, deque

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QCheckBox,
    QComboBox,
    QListView,
    QRadioButton,
    QScrollArea,
    QTableView,
    QTreeView,
)
from shiboken6 import isValid

from gui.screens.board.map.view import BoardView
from rules.board.cells import Cell
from tests.gui.driver import LEFT, PLAIN
from tests.gui.monkey import words
from tests.gui.monkey.sight import FIELDS, called, kind_of

Key, CTRL, SHIFT = Qt.Key, Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


class Hands:
    def __init__(self, gm, chance):
        self.gm, self.chance = gm, chance
        self.inputs, self.count, self.tried = deque(maxlen=40), 0, Counter()

    @property
    def campaign(self):
        return self.gm.window.desk and self.gm.campaign

    def note(self, what):
        self.count += 1
        self.inputs.append(f"{self.count}. {what:.400}")

    def often(self, share):
        return self.chance.random() < share

    def pick(self, things, liking=lambda thing: 1):
        """Rather one of a kind that has seldom been tried."""
        kinds = [kind_of(it) for it in things]
        alike = Counter(kinds)
        weights = [
            liking(it) * (0.1 + 1 / (1 + self.tried[kind])) / alike[kind] ** 0.7
            for it, kind in zip(things, kinds, strict=True)
        ]
        (at,) = self.chance.choices(range(len(things)), weights)
        self.tried[kinds[at]] += 1
        return things[at]

    def work(self, widget):
        holder = widget
        while holder := holder.parentWidget():
            if isinstance(holder, QScrollArea):
                holder.ensureWidgetVisible(widget)
        if isinstance(widget, BoardView):
            self._map(widget)
        elif isinstance(widget, FIELDS) and not widget.isReadOnly():
            self._field(widget)
        elif isinstance(widget, QComboBox):
            self._choice(widget)
        elif isinstance(widget, QListView | QTableView | QTreeView) and widget.model().rowCount():
            self._row(widget)
        elif isinstance(widget, QAbstractButton):
            self.note(f"click {called(widget)}")
            boxed = isinstance(widget, QCheckBox | QRadioButton)
            self._mouse(QTest.mouseClick, widget, QPoint(8, widget.height() // 2) if boxed else widget.rect().center())
        else:
            at = QPoint(self.chance.randint(0, widget.width()), self.chance.randint(0, widget.height()))
            self._any_click(widget, at, f"{called(widget)} at {at.toTuple()}")

    def _mouse(self, act, widget, at, modifiers=PLAIN):
        """Through the window, so that the focus moves and whatever lies on top gets the click."""
        top = widget.window()
        act(top.windowHandle(), LEFT, modifiers, widget.mapTo(top, at))

    def _any_click(self, widget, at, where):
        how = self.chance.choices(("click", "double-click", "right-click"), (7, 1, 2))[0]
        self.note(f"{how} {where}")
        if how == "right-click":
            QApplication.sendEvent(
                widget, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, widget.mapToGlobal(at))
            )
        else:
            self._mouse(QTest.mouseClick if how == "click" else QTest.mouseDClick, widget, at)

    def press(self, key, modifiers=PLAIN):
        QTest.keyClick(QApplication.focusWidget() or self.gm.front, key, modifiers)

    def paste(self):
        self.note(f"paste {(text := words.pasted(self.chance, self.campaign))!r}")
        QApplication.clipboard().setText(text)
        self.press(Key.Key_V, CTRL)

    def _field(self, field):
        name = called(field)  # leaving another field may build this one anew
        text = words.typed(self.chance, self.campaign, name)
        if isinstance(field, QAbstractSpinBox) and self.often(0.7):
            text = str(self.chance.randint(0, 12))
        last = self.chance.choice((Key.Key_Return, Key.Key_Return, Key.Key_Tab, Key.Key_End))
        field.setFocus()
        self.gm.settle()
        if self.often(0.1):
            self.note(f"focus {name}")
            self.paste()
            return
        self.note(f"type {text!r} and {last.name} in {name}")
        self.press(Key.Key_A, CTRL)
        self.press(Key.Key_Backspace)
        for run in (text[:1], text[1:-1], text[1:][-1:]):  # a key at a time would spend the run on searches
            if run and (focus := QApplication.focusWidget()):
                QApplication.sendEvent(focus, QKeyEvent(QEvent.Type.KeyPress, 0, PLAIN, run))
        self.press(last)

    def _choice(self, box):
        wanted = self.chance.randrange(box.count() or 1)
        self.note(f"choose {box.itemText(wanted)!r} in {called(box)}")
        self._mouse(QTest.mouseClick, box, box.rect().center())
        if isValid(box) and (view := box.view()).isVisible():  # leaving a field may have rebuilt its card
            for key in (Key.Key_Home, *[Key.Key_Down] * wanted, Key.Key_Return):
                QTest.keyClick(view, key)

    def _row(self, view):
        place = view.model().index(self.chance.randrange(view.model().rowCount()), 0)
        view.scrollTo(place)
        at = view.visualRect(place).intersected(view.viewport().rect()).center()
        self._any_click(view.viewport(), at, f"row {place.row()} of {called(view)}")

    def menu(self, menu):
        entries = [it for it in menu.actions() if it.isEnabled() and it.isVisible() and not it.isSeparator()]
        if not entries or self.often(0.04):
            self.note("leave the menu")
            QTest.keyClick(menu, Key.Key_Escape)
            return
        entry = self.pick(entries)
        self.note(f"choose {called(entry)}")
        for _ in entries:  # the keys reach what a long menu has scrolled away
            if menu.activeAction() is not entry:
                QTest.keyClick(menu, Key.Key_Down)
        if self.often(0.5) and entry.menu() is None and menu.rect().contains(at := menu.actionGeometry(entry).center()):
            QTest.mouseClick(menu, LEFT, pos=at)
        else:
            QTest.keyClick(menu, Key.Key_Return)

    def _cell(self, encounter):
        """Mostly a figure's, or one near it."""
        figures = list(encounter.figures.values())
        if not figures or self.often(0.15):
            return Cell(
                self.chance.randint(0, encounter.terrain.width), self.chance.randint(0, encounter.terrain.height)
            )
        cell, off = self.chance.choice(figures).cell, self.chance.choice((0, 0, 1, 2))
        return Cell(*(max(0, it + self.chance.randint(-off, off)) for it in (cell.x, cell.y)))

    def _map(self, view):
        encounters = self.campaign.encounters
        encounter = encounters.get(self.gm.window.desk.recall("encounter")) or list(encounters.values())[-1]
        cells, port, top = (self._cell(encounter), self._cell(encounter)), view.viewport(), view.window()
        start, end = (view.place_of(it).center() for it in cells)
        if not (port.rect().contains(start) and port.rect().contains(end)):
            start, end = port.rect().center(), port.rect().center() + QPoint(60, 30)
            cells = ("the middle", "beside it")
        self.note(f"point at {cells[0]}")
        QTest.mouseMove(top.windowHandle(), port.mapTo(top, start))
        self.gm.settle()
        if self.often(0.15):
            self.note(f"drag to {cells[1]}")
            self._mouse(QTest.mousePress, port, start)
            QTest.mouseMove(top.windowHandle(), port.mapTo(top, end))
            self._mouse(QTest.mouseRelease, port, end)
        elif self.often(0.1):
            self.note(f"click there with {(held := self.chance.choice((CTRL, SHIFT))).name}")
            self._mouse(QTest.mouseClick, port, start, held)
        else:
            self._any_click(port, start, "there")
