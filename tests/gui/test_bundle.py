"""The evening, played on a built bundle. See docs/installing.md for the command.

The bundle runs on a display of its own, with no Python on its path. A window in this process plays the evening, and
xdotool repeats each click and key at the same place on the bundle's display.
"""

import os
import subprocess
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtTest import QTest

from tests.gui import driver
from tests.gui.evening import check_the_evening, play_the_evening
from tests.models.files import run_sql

BUNDLE, SIZE = os.environ.get("BUNDLE"), (1900, 1060)
_CHANGES = "SELECT count(*) FROM journal"


class Echo:
    def __init__(self, display):
        self._environment = os.environ | {"DISPLAY": display, "LC_ALL": "C.UTF-8"}

    def __call__(self, *arguments, pause=0.5):
        subprocess.run(["xdotool", *map(str, arguments)], env=self._environment, check=True, timeout=60)
        time.sleep(pause)

    def click(self, widget, pos):
        at = widget.mapToGlobal(pos)
        self("mousemove", at.x(), at.y(), "sleep", 0.1, "click", 1)


@pytest.mark.skipif(not BUNDLE, reason="BUNDLE names no built program")
def test_the_bundle_gets_through_the_evening_in_russian(newcomer, tmp_path_factory, monkeypatch):
    gm, folder = newcomer, tmp_path_factory.mktemp("bundle")
    gm.restart("ru")
    gm.window.setGeometry(0, 0, *SIZE)
    screen = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1920x1080x24"], stdout=subprocess.PIPE, text=True
    )
    echo, typing = Echo(display := f":{screen.stdout.readline().strip()}"), gm.type
    subprocess.run(["setxkbmap", "-display", display, "us,ru"], check=True)
    bare = {"PATH": "", "DISPLAY": display, "HOME": str(folder), "LANG": "ru_RU.UTF-8"}
    bundle = subprocess.Popen([Path(BUNDLE).resolve()], cwd=folder, env=bare)

    def keep_step():
        """Wait until the bundle has stored as many changes as we have."""
        files = [it / "Сага.skjald" for it in (gm.folder, folder)]
        if files[0].exists():
            gm.qtbot.waitUntil(
                lambda: files[1].exists() and len({run_sql(it, _CHANGES)[0] for it in files}) == 1, timeout=15_000
            )

    def click(widget, button, modifiers=driver.PLAIN, pos=None):
        keep_step()
        echo.click(widget, pos)
        QTest.mouseClick(widget, button, modifiers, pos)

    def type_(name, text, *, enter=False):
        echo.click(gm.find(name), gm.find(name).rect().center())
        echo("key", "ctrl+a", "BackSpace", pause=0.1)
        echo("type", "--delay", 40, text.replace(str(gm.folder), str(folder)))
        if enter or name == "fileNameEdit":
            echo("key", "Return")
        typing(name, text, enter=enter)

    monkeypatch.setattr(driver, "QTest", SimpleNamespace(mouseClick=click, keyClick=QTest.keyClick))
    monkeypatch.setattr(gm, "type", type_)
    try:
        echo(
            "search",
            "--sync",
            "--onlyvisible",
            "--name",
            "Skjaldborg",
            "windowmove",
            0,
            0,
            "windowsize",
            *SIZE,
            pause=2,
        )
        play_the_evening(gm)
        gm.qtbot.waitUntil((folder / "Партия.pdf").exists, timeout=15_000)
    finally:
        for process in (bundle, screen):
            process.terminate()
            process.wait()
    assert list(folder.rglob("errors.log")) == []
    check_the_evening(folder)
