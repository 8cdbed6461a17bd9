"""A seeded monkey at the window: what it does next, and what is checked after each input."""

import shutil
from itertools import count
from random import Random

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QGraphicsView, QMenu, QPushButton
from shiboken6 import isValid

from gui.app.start import report_unexpected
from gui.settings import Settings
from gui.widgets.dialogs import Dialog
from gui.widgets.screen import Screen
from tests.gui.driver import GameMaster
from tests.gui.monkey import checks
from tests.gui.monkey.fence import fence_in, lay_out_files
from tests.gui.monkey.hands import CTRL, Hands, Key
from tests.gui.monkey.sight import called, controls

_KEYS = (
    Key.Key_Tab,
    Key.Key_Space,
    Key.Key_Return,
    Key.Key_Delete,
    Key.Key_Up,
    Key.Key_Down,
    Key.Key_Left,
    Key.Key_Right,
)
_NEVER = 10**9  # ms


class Monkey(Hands):
    """`reached` gathers the classes of the screens and dialogs shown, and of the events told in fights."""

    def __init__(self, seed, qtbot, folder, monkeypatch, request, reached=None):
        chance = Random(seed)
        fence_in(monkeypatch, request, folder, chance)
        self.seed, self.reached = seed, set() if reached is None else reached
        for kind in (Dialog, Screen):
            monkeypatch.setattr(kind, "showEvent", self._noting_place(kind.showEvent))
        self._files, self._names = lay_out_files(folder), count(1)
        self._errors = Settings().folder / "errors.log"
        self._starts, self._seen, self._record_ends, self._in_sight, self._fresh = {}, None, {}, set(), set()
        super().__init__(GameMaster(qtbot, folder, ("ru", "en")[seed % 2]), chance)
        request.addfinalizer(lambda: isValid(self.gm.window) and self.gm.quit())  # a check may fail mid-restart
        report_unexpected(self.gm.window, self._errors)
        self.gm.click("sample")
        self._home, self._hero = self._file.path, None
        self._check()

    def _noting_place(self, show):
        def shown(widget, event):
            self.reached.update(type(widget).__mro__)
            show(widget, event)

        return shown

    @property
    def _file(self):
        return self.gm.window.desk.file

    def become_a_player(self):
        self.gm.person("heroes", self.campaign.characters["orm"].name)
        self.gm.click("send")
        self._hero = self.gm.file(self.gm.folder / "for the player.toml")
        self._go_home()
        assert self.gm.window.desk.for_player
        self._home = self._file.path
        self._check()

    def _go_home(self):
        if self._hero:
            self.note("open the player's hero")
            self.gm.menu("file", "open-hero")
            self.gm.file(self._hero)
        else:
            self._drop(self._home)

    def run(self, inputs):
        try:
            while self.count < inputs:
                self._act()
                self._check()
            self._undo_it_all()
        except Exception as error:
            error.add_note("\n".join([f"The monkey's seed was {self.seed}. Its last inputs:", *self.inputs]))
            raise

    # What to do next

    def _act(self):
        gm, popup = self.gm, QApplication.activePopupWidget()
        if isinstance(popup, QMenu):
            self.menu(popup)
        elif popup:
            self.note("close the popup")
            popup.close()
        elif isinstance(gm.front, QFileDialog):
            self._answer(gm.front)
        elif not gm.window.isVisible():
            self._restart()
        elif dialog := self._dialog():
            self.chance.choices((self._control, self._key, self._escape), (20, 1, 1))[0](dialog)
        elif self._file.path != self._home and self.often(0.5 if self._hero else 0.1):
            self._go_home()
        elif self.often(0.85):
            self.chance.choices((self._control, self._shortcut, self._key), (16, 2, 1))[0](gm.window)
        else:
            moves = {self._paste: 20, self._drop: 6, self._to_the_board: 12, self._restart: 1, self._upset: 1}
            self.chance.choices(list(moves), list(moves.values()))[0]()
        self._let_time_pass()

    def _dialog(self):
        shown = [it for it in self.gm.window.findChildren(QDialog) if it.isVisible()]
        return QApplication.activeModalWidget() or next(reversed(shown), None)

    def _control(self, top):
        """It prefers what has just appeared, so that it carries a thing through."""
        found = controls(top)
        names = {called(it) for it in found}
        self._fresh, self._in_sight = names - self._in_sight or self._fresh, names

        def liking(widget):
            main = isinstance(widget, QPushButton) and (widget.isDefault() or widget.property("look") == "main")
            return (40 if isinstance(widget, QGraphicsView) else 3 if main else 1) * (
                4 if called(widget) in self._fresh else 1
            )

        self.work(self.pick(found, liking)) if found else self._escape(top)

    def _shortcut(self, top):
        keys = self.chance.choice([it for it in top.findChildren(QShortcut) if it.parent().isVisible()]).key()
        self.note(f"press {keys.toString()}")
        self.press(keys[0].key(), keys[0].keyboardModifiers())

    def _key(self, _top):
        self.note(f"press {(key := self.chance.choice(_KEYS)).name}")
        self.press(key)

    def _escape(self, dialog):
        self.note(f"press Escape in {called(dialog)}")
        QTest.keyClick(dialog, Key.Key_Escape)

    def _paste(self):
        self.gm.window.setFocus()
        self.paste()

    def _to_the_board(self):
        """Most of the app is behind a running fight."""
        self.work(self.gm.find("go:party" if self.gm.window.desk.for_player else "go:board"))

    def _drop(self, path=None):
        path = path or self.chance.choice(self.chance.choice(self._files))
        self.note(f"drop {path.relative_to(self.gm.folder)}")
        self.gm.drop(path)

    def _answer(self, dialog):
        """Only ever with a path in its own folder. Qt's own questions would block, so it gives cause for none."""
        if self.often(0.15):
            self.note("cancel the file dialog")
            dialog.reject()
            return
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            path = self.gm.folder / f"saved {next(self._names)}.{dialog.defaultSuffix()}"
        else:
            files = [*sorted(self.gm.folder.glob("saved *")), *map(self.chance.choice, self._files), *self._files[-1]]
            fitting = [it for it in files if f"*{it.suffix}" in dialog.selectedNameFilter()]
            path = self.chance.choice(fitting if fitting and self.often(0.8) else files)
        self.note(f"answer with {path.relative_to(self.gm.folder)}")
        self.gm.file(path)

    def _upset(self):
        """What comes from outside: a campaign of an older format, or a sync tool's older copy over the open one."""
        older = self.gm.folder / f"older {self._file.path.name}"
        if older.exists() and not (self._file.storage.trouble or self.gm.window.desk.for_player):
            self.note("an older copy takes the file's place")
            shutil.copyfile(older, self._file.path)
            older.unlink()
            self._drop(self._file.path)
        else:
            old = self.chance.choice(sorted(self.gm.folder.glob("models/frozen/*.skjald")))
            self._drop(shutil.copyfile(old, self.gm.folder / f"old {next(self._names)}.skjald"))

    def _restart(self):
        self.note("restart")
        desk = self.gm.window.desk
        troubled = desk.file.storage.trouble
        self.gm.quit()
        if not troubled:
            checks.stored_as_shown(desk.file.path, desk.campaign)
        self.gm.start()
        report_unexpected(self.gm.window, self._errors)
        if not troubled:
            checks.same(self.campaign, desk.campaign, "The campaign that reopens differs from the window's")

    def _let_time_pass(self):
        """The seed, and not the clock, says whether a pause in typing is long enough."""
        timers = self.gm.window.findChildren(QTimer)
        pauses = [it for it in timers if it.isSingleShot() and type(it.parent()).__module__.startswith("gui.")]
        for pause in pauses:
            if pause.isActive() or not pause.interval():
                pause.setInterval(0 if pause.isActive() and self.often(0.6) else _NEVER)
        self.gm.settle()
        if not QApplication.activePopupWidget() and not (top := self._dialog() or self.gm.window).isActiveWindow():
            top.activateWindow()  # as a window manager would
            self.gm.settle()

    # Checking

    def _check(self):
        if self._errors.exists():
            raise AssertionError(f"errors.log:\n{self._errors.read_text('utf-8')}")
        file, seen = self._file, self._seen
        if file.storage.trouble:
            return
        self._seen = file, file.campaign
        if not seen or seen[0] is not file:
            self._meet(file)
        elif seen[1] is not file.campaign:
            for key, encounter in file.campaign.encounters.items():
                if encounter != seen[1].encounters.get(key) and (record := file.record(key)):
                    last = record.entries[-1]
                    played = last.number > self._record_ends.get(key, last.number) and not file.titles()[1]
                    self._record_ends[key] = last.number
                    checks.record_ends_at_present(record, file.campaign, just_played=played)
                    self.reached.update(map(type, last.entry.events))

    def _meet(self, file):
        self._record_ends.clear()
        if not (older := self.gm.folder / f"older {file.path.name}").exists():
            file.copy_to(older)
        if file.path not in self._starts:
            self._starts[file.path] = checks.undone(older)

    def _undo_it_all(self):
        """With Ctrl+Z in the campaign where it began, and in the files of any others that it has opened."""
        while popup := QApplication.activePopupWidget():
            popup.close()
        self._restart()
        self._go_home()
        self._check()
        for key in self._file.fights_begun():
            if record := self._file.record(key):
                checks.record_ends_at_present(record, self.campaign, just_played=False)
        self.note("undo everything")
        while self._file.titles()[0]:
            before, titles = self.campaign, self._file.titles()  # a correction may change only the log
            self.gm.window.setFocus()
            self.gm.key(Key.Key_Z, CTRL)
            assert self.campaign is not before or self._file.titles() != titles, "Ctrl+Z does nothing"
            self._check()
        fault = "Undoing everything does not give back the starting campaign"
        checks.same(self.campaign, self._starts.pop(self._home), fault)
        checks.stored_as_shown(self._home, self.campaign)
        for path, start in self._starts.items():
            checks.same(checks.undone(path), start, f"{fault} in {path.name}")
