"""The evening, played on a built bundle. See docs/installing.md for the commands.

The bundle runs on a display of its own, with no Python on its path. A window in this process plays the evening, and
xdotool repeats each click and key at the same place on the bundle's display. A Windows bundle runs under Wine, on the
display that BUNDLE_DISPLAY names.
"""

import os
import re
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QFileDialog

from tests.gui import driver
from tests.gui.evening import check_the_evening, play_the_evening
from tests.models.files import run_sql

BUNDLE, SIZE = os.environ.get("BUNDLE", ""), (1900, 1060)
UNDER_WINE = BUNDLE.endswith(".exe")
_CHANGES = "SELECT count(*) FROM journal"
_PATIENCE = 180  # seconds


class Echo:
    """The bundle, and hands on its display."""

    def __init__(self, folder, stack):
        self._stack, self._dialog = stack, None
        if not (display := os.environ.get("BUNDLE_DISPLAY")):
            command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1920x1080x24"]
            display = f":{self._start(command, stdout=subprocess.PIPE, text=True).stdout.readline().strip()}"
        subprocess.run(["setxkbmap", "-display", display, "us,ru"], check=True)
        self._environment = os.environ | {"DISPLAY": display, "LC_ALL": "C.UTF-8"}
        bare = {"PATH": "", "DISPLAY": display, "HOME": str(folder), "LANG": "ru_RU.UTF-8"}
        bare["SKJALDBORG_HOME"] = self.path(folder)  # where the file dialog starts
        if UNDER_WINE:  # which hands no PATH on to Windows
            bare |= {key: value for key, value in os.environ.items() if key.startswith(("WINE", "PATH", "HOME"))}
            bare |= {"LC_CTYPE": "C.UTF-8"}
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) if UNDER_WINE else {}  # it takes no file
        self._bundle = self._start(["wine"] * UNDER_WINE + [Path(BUNDLE).resolve()], cwd=folder, env=bare, **pipes)

    def _start(self, command, **options):
        process = self._stack.enter_context(subprocess.Popen(command, **options))
        self._stack.callback(process.terminate)
        return process

    def __call__(self, *arguments, pause=0.1):
        command = ["xdotool", *map(str, arguments)]
        subprocess.run(command, env=self._environment, check=True, timeout=_PATIENCE)
        time.sleep(pause)
        self._wait_until_idle()

    def _wait_until_idle(self):
        """On a busy machine the bundle falls behind. It is idle once it sleeps on without waking."""
        deadline, seen = time.monotonic() + 30, []
        while time.monotonic() < deadline and not (len(seen) > 5 and len(set(seen[-6:])) == 1 and "S" in seen[-1][0]):
            status = Path(f"/proc/{self._bundle.pid}/status").read_text()
            seen.append(tuple(re.findall(r"(?:State|_ctxt_switches):\s+(\w+)", status)))
            time.sleep(0.04)

    def path(self, path):
        if UNDER_WINE:
            return subprocess.check_output(["winepath", "-w", path], env=self._environment, text=True).strip()
        return str(path)

    def window(self, title, *, shown=True):
        """Waits for it to come, or to go. Not by `search --sync`, which fails when a window closes under it."""
        search, deadline = ["xdotool", "search", "--onlyvisible", "--name", title], time.monotonic() + _PATIENCE
        while bool(found := subprocess.run(search, env=self._environment, capture_output=True).stdout.split()) != shown:
            assert time.monotonic() < deadline, f"The bundle's window {title} did not {'come' if shown else 'go'}"
            time.sleep(0.3)
        self._wait_until_idle()
        return int(found[-1]) if shown else None

    def in_front(self, top):
        """Waits for the bundle to have this dialog in front, or none. Gives the place that xdotool measures from."""
        before, self._dialog = self._dialog, f"^{top.windowTitle()}" if isinstance(top, QDialog) else None
        if before and before != self._dialog:
            self.window(before, shown=False)
        return ["--window", self.window(self._dialog)] if self._dialog else []

    def click(self, widget, pos):
        """Each system puts a dialog where it likes, and a menu by its button."""
        origin = self.in_front(top := widget.window())
        at = widget.mapTo(top, pos) if origin else widget.mapToGlobal(pos)
        self("mousemove", *origin, at.x(), at.y(), "sleep", 0.1, "click", 1)


@pytest.mark.skipif(not BUNDLE, reason="BUNDLE names no built program")
def test_the_bundle_gets_through_the_evening_in_russian(newcomer, tmp_path_factory, monkeypatch):
    gm, folder = newcomer, tmp_path_factory.mktemp("bundle")
    gm.restart("ru")
    gm.window.setGeometry(0, 0, *SIZE)
    typing = gm.type

    def keep_step():
        """Wait until the bundle has stored as many changes as we have."""
        files = [it / "Сага.skjald" for it in (gm.folder, folder)]
        if files[0].exists():
            gm.qtbot.waitUntil(
                lambda: files[1].exists() and len({run_sql(it, _CHANGES)[0] for it in files}) == 1,
                timeout=_PATIENCE * 1000,
            )

    def click(widget, button, modifiers=driver.PLAIN, pos=None):
        keep_step()
        echo.click(widget, pos)
        QTest.mouseClick(widget, button, modifiers, pos)

    def type_(name, text, *, enter=False):
        asks_for_a_file = isinstance(gm.front, QFileDialog)
        if asks_for_a_file:  # it may be the system's own, so just point at it: its name box has the focus
            echo("mousemove", *echo.in_front(gm.front), 20, 20, pause=2)
        else:
            keep_step()
            echo.click(gm.find(name), gm.find(name).rect().center())
        echo("key", *(("End", "shift+Home") if asks_for_a_file else ("ctrl+a",)), "BackSpace", pause=0.1)
        # Wine reads the keys that wait for it in the newest layout, so it must catch up before each change of layout.
        for run in re.findall(r"[А-Яа-яЁё]+|[a-z]+|.", Path(text).name if asks_for_a_file else text):
            echo("type", "--delay", 40, "--", run, pause=0)
        if enter or asks_for_a_file:
            echo("key", "Return")
        typing(name, text, enter=enter)

    monkeypatch.setattr(driver, "QTest", SimpleNamespace(mouseClick=click, keyClick=QTest.keyClick))
    monkeypatch.setattr(gm, "type", type_)
    with ExitStack() as stack:
        echo = Echo(folder, stack)
        window = echo.window("^Skjaldborg$")
        echo("windowmove", window, 0, 0, "windowsize", window, *SIZE, pause=2)
        play_the_evening(gm)
        gm.qtbot.waitUntil((folder / "Партия.pdf").exists, timeout=_PATIENCE * 1000)
    assert list(folder.rglob("errors.log")) == []
    check_the_evening(folder)
