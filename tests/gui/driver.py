"""A GM's hands: real clicks and keys on widgets that are in sight, found by name."""

from PySide6 import __version_info__
from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QContextMenuEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QDialog,
    QLabel,
    QMenu,
    QRadioButton,
    QScrollArea,
    QWidget,
)

from gui.app.window import MainWindow
from gui.screens.board.pointing.card import Card, Line
from gui.screens.party.dice_row import PITCH
from gui.settings import Settings
from rules.board.cells import Cell
from rules.derived.profiles import profile_of
from rules.derived.scene import Scene
from rules.dice.die import SIZES

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class GameMaster:
    def __init__(self, qtbot, folder, language=None):
        self.qtbot, self.folder = qtbot, folder
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
        self.start(language)

    def start(self, language=None):
        self.window = MainWindow(Settings(), language)
        self.window.resize(1366, 768)
        self.window.start()
        self.window.activateWindow()
        self.settle()

    def quit(self):
        for dialog in self.window.findChildren(QDialog):
            dialog.close()
        self.window.close()
        self.window.deleteLater()
        self.settle()

    def restart(self, language=None):
        self.quit()
        self.start(language)

    def settle(self):
        for _ in range(3):
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    # Looking

    @property
    def campaign(self):
        return self.window.desk.campaign

    @property
    def scene(self):
        return Scene(self.campaign, list(self.campaign.encounters)[-1])

    def id_of(self, name):
        return [it.id for it in self.campaign.characters.values() if it.name.startswith(name)][-1]

    def sheet_of(self, name):
        return profile_of(self.campaign, self.id_of(name))

    @property
    def front(self):
        return QApplication.activeModalWidget() or self.window

    def all(self, name):
        """The widgets of that name, and the lines of the pointing card."""
        lines = [line for card in self.front.findChildren(Card) if card.isVisible() for line in card.lines]
        widgets = [widget for widget in self.front.findChildren(QWidget, name) if widget.isVisible()]
        return [*(it for it in lines if it.name == name), *widgets]

    def find(self, name):
        found = self.all(name)
        assert found, f"{name} is not in sight"
        return found[0]

    def reads(self, name=None):
        """The text of a widget and of all the labels and buttons in it."""
        top = self.find(name) if name else self.front
        if isinstance(top, Line):
            return top.in_words
        widgets = [top, *top.findChildren(QWidget)]
        return "\n".join(
            it.text().strip() for it in widgets if isinstance(it, QLabel | QAbstractButton) and it.isVisible()
        )

    # Acting

    def click(self, name, at=None):
        widget = self.find(name)
        assert widget.isEnabled(), f"{name} is disabled"
        for area in self.front.findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        at = at or (
            QPoint(8, widget.height() // 2) if isinstance(widget, QCheckBox | QRadioButton) else widget.rect().center()
        )
        assert widget.visibleRegion().contains(at), f"{name} is cut off"
        QTest.mouseClick(widget, LEFT, pos=at)
        self._after_input()

    def _after_input(self):
        self.settle()
        if not QApplication.activePopupWidget() and not self.front.isActiveWindow():
            self.front.activateWindow()  # as a window manager would
            self.settle()

    def key(self, key, modifiers=PLAIN):
        QTest.keyClick(QApplication.focusWidget() or self.front, key, modifiers)
        self._after_input()

    def type(self, name, text, *, enter=False):
        widget = self.find(name)
        widget.setFocus()
        QTest.keyClick(widget, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        QTest.keyClick(widget, Qt.Key.Key_Backspace)
        for letter in text:  # QTest knows only Latin keys
            QApplication.sendEvent(widget, QKeyEvent(QEvent.Type.KeyPress, 0, PLAIN, letter))
        if enter:
            QTest.keyClick(widget, Qt.Key.Key_Return)
        self._after_input()

    def menu(self, opener, entry):
        if opener:
            self.click(opener)
        menu = QApplication.activePopupWidget()
        for inner in menu.findChildren(QMenu):
            if any(action.objectName() == entry for action in inner.actions()):
                QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(inner.menuAction()).center())
                self.qtbot.waitUntil(inner.isVisible)
                menu = inner
        (action,) = (action for action in menu.actions() if action.objectName() == entry)
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        self._after_input()

    def choose(self, name, value, index=0):
        box = self.all(name)[index]
        steps = box.values.index(value) - box.currentIndex()
        for _ in range(abs(steps)):
            QTest.keyClick(self.all(name)[index], Qt.Key.Key_Down if steps > 0 else Qt.Key.Key_Up)
        self._after_input()

    def row(self, name, index):
        view = self.find(name)
        place = view.model().index(index, 0)
        view.scrollTo(place)
        QTest.mouseClick(view.viewport(), LEFT, pos=view.visualRect(place).center())
        self._after_input()

    def entry(self, table, key):
        self.row(table, [listed.key for listed in self.find(table).rows].index(key))

    def person(self, people, name):
        self.row(people, next(at for at, person in enumerate(self.find(people).people) if person.name.startswith(name)))

    def pick(self, opener, search, detail=None):
        self.click(opener)
        self.type("search", search)
        if detail:
            self.choose("detail", detail)
        self.click("ok")

    def set_die(self, trait, sides):
        self.click(f"trait:{trait}", QPoint(SIZES.index(sides) * PITCH + PITCH // 2, PITCH // 2))

    def file(self, path):
        """Answer the file dialog."""
        self.type("fileNameEdit", str(path))
        if popup := QApplication.activePopupWidget():
            popup.hide()
        QTest.keyClick(self.find("fileNameEdit"), Qt.Key.Key_Return)
        self._after_input()
        return path

    # The board

    def ambush(self, side, dice="none"):
        self.click("go:board")
        self.menu("dice-menu", f"app_rolls:{dice}")
        self.menu("encounter-menu", f"ambush:{side}")

    def _spot(self, where):
        """A cell's name, or a figure's."""
        figures = {self.scene.name(who): figure.cell for who, figure in self.scene.encounter.figures.items()}
        cell = next((cell for name, cell in figures.items() if name.startswith(where)), None) or Cell.parse(where)
        view = self.find("map")
        return view.viewport(), view.place_of(cell).center()

    def cell(self, *places, modifiers=PLAIN):
        for where in places:
            viewport, at = self._spot(where)
            QTest.mouseClick(viewport, LEFT, modifiers, at)
            self._after_input()

    def point(self, where):
        viewport, at = self._spot(where)
        window = viewport.window()
        for off in (1, 0):  # Qt drops a move to where an earlier test left the pointer
            QTest.mouseMove(window.windowHandle(), viewport.mapTo(window, at) + QPoint(off, 0))
        self.settle()

    def drag(self, start, end):
        (viewport, first), (_, last) = self._spot(start), self._spot(end)
        QTest.mousePress(viewport, LEFT, pos=first)
        QTest.mouseMove(viewport, last)
        QTest.mouseRelease(viewport, LEFT, pos=last)
        self._after_input()

    def figure_menu(self, where, entry):
        viewport, at = self._spot(where)
        QApplication.sendEvent(
            viewport, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, viewport.mapToGlobal(at))
        )
        self.settle()
        self.menu(None, entry)

    def question(self, about=""):
        return [key for key, it in self.campaign.questions.items() if it.step.about.code.startswith(about)][-1]

    def faces(self, *rolls, about=""):
        """Type each in answer to the newest question. "keep" turns an offer down, and "roll" leaves it to the app."""
        for typed in rolls:
            question = self.question(about)
            if typed in ("keep", "roll"):
                self.click(f"{'decline' if typed == 'keep' else 'roll'}:{question}")
            else:
                self.type(f"faces:{question}", typed, enter=True)
            assert question not in self.campaign.questions, self.reads(f"question:{question}")

    @property
    def log(self):
        return self.find("log").toPlainText()

    def drop(self, *paths, text=""):
        mime = QMimeData()
        mime.setUrls([QUrl.fromLocalFile(path) for path in paths]) if paths else mime.setText(text)
        point = QPointF if __version_info__ >= (6, 12) else QPoint  # as QDragEnterEvent takes it
        facts = (point(600, 400), Qt.DropAction.CopyAction, mime, LEFT, PLAIN)
        for event in (QDragEnterEvent(*facts), QDropEvent(*facts)):
            QApplication.sendEvent(self.window, event)
        self._after_input()
