"""The real start, in a process of its own, and the About box."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtWidgets import QCheckBox

from gui.widgets.dialogs import CommandDialog
from models.campaign_file import CampaignFile, new_campaign
from models.sample import sample_campaign

ROOT = Path(__file__).parents[2]
# Runs the window, and `script` once it is up. Each `yield` lets the event loop turn.
STARTER = """
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QWidget
from gui.app import start

def script(app, window):
{script}

def go_on(steps):
    if next(steps, True):
        start.QApplication.quit()
    else:
        QTimer.singleShot(50, lambda: go_on(steps))

start.report_unexpected = lambda window, _: QTimer.singleShot(
    0, lambda: go_on(script(start.QApplication.instance(), window))
)
start.run_window(None, "en")
"""


def started(folder, *lines, screen=(1920, 1040)):
    screens = {"screens": [{"name": "only", "width": screen[0], "height": screen[1]}]}
    (folder / "screen.json").write_text(json.dumps(screens))
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen:configfile=screen.json", "PYTHONPATH": str(ROOT)}
    code = STARTER.format(script="".join(f"    {line}\n" for line in lines))
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=folder, env=environment, capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


@pytest.mark.parametrize(
    ("screen", "maximised", "size"),
    [((1366, 728), True, (1350, 688)), ((1093, 566), True, (1080, 540)), ((1920, 1040), False, (1366, 768))],
)
def test_the_first_window_fits_above_the_taskbar(tmp_path, screen, maximised, size):
    shown = started(
        tmp_path, "print(window.isMaximized(), window.normalGeometry().size().toTuple())", "yield", screen=screen
    )
    assert shown == [f"{maximised} {size}"]


def test_a_file_double_clicked_on_macos_opens_once_no_dialog_is_in_the_way(tmp_path):
    for name in ("First", "Second"):
        CampaignFile.create(tmp_path / f"{name}.skjald", new_campaign(name)).close()
    titles = started(
        tmp_path,
        "from gui.app.about import show_about",
        "for name in ('script.py', 'First.skjald', 'Second.skjald'):",
        "    app.sendEvent(app, QFileOpenEvent(name))",
        "    yield",
        "    print(window.windowTitle().split()[0], window.findChild(QWidget, 'notice'))",
        "    if name == 'First.skjald': show_about(window)",
        "app.activeModalWidget().accept()",
        "yield",
        "print(window.windowTitle().split()[0])",
    )
    assert titles == ["Skjaldborg None", "First None", "First None", "Second"]


def test_about_leads_to_the_licences(newcomer):
    gm = newcomer
    gm.menu("help", "about")
    gm.click("licences")
    parts, texts = gm.find("parts"), {}
    for at in range(parts.count()):
        gm.row("parts", at)
        texts[parts.item(at).text()] = " ".join(gm.find("licence").toPlainText().split())
    wanted = {
        "Skjaldborg": "MIT License",
        "Noto": "SIL Open Font License",
        "GNU LGPL 3": "GNU LESSER GENERAL PUBLIC LICENSE Version 3",
        "GNU GPL 3": "GNU GENERAL PUBLIC LICENSE Version 3",
        "OpenSSL": "Apache License Version 2.0",
        "Qt": "https://code.qt.io",
    }
    assert [title for title, words in wanted.items() if words not in texts[title]] == []


@pytest.mark.parametrize("at_first", [40, 2], ids=["from the start", "once it has grown"])
def test_a_dialog_too_tall_for_the_screen_scrolls_and_keeps_its_buttons_in_sight(gm, at_first):
    gm.window.resize(1093, 543)
    boxes = [QCheckBox(str(number), objectName=f"box:{number}") for number in range(40)]
    dialog = CommandDialog(gm.window, gm.window.desk, "Long", boxes, "Go", lambda: dialog.complain("No."))
    for box in boxes[at_first:]:
        box.hide()
    dialog.open()
    gm.settle()
    for box in boxes:
        box.show()
    gm.settle()
    assert dialog.height() <= 543 - 16
    gm.click("box:39")
    gm.click("box:0")
    gm.click("ok")
    assert (boxes[39].isChecked(), gm.find("why").visibleRegion().isEmpty()) == (True, False)


def test_a_start_loads_no_attacks_and_neither_a_change_nor_a_screen_loads_sqlmodel(tmp_path):
    CampaignFile.create(path := tmp_path / "saga.skjald", *sample_campaign("en", 1)).close()
    script = (
        "import pathlib, sys; from PySide6.QtWidgets import QApplication; app = QApplication([]);"
        "from gui.app.window import MainWindow, Settings; from rules.sheet.edits import Describe;"
        "window = MainWindow(Settings()); window.start(pathlib.Path(sys.argv[1]));"
        "assert window.desk.do(Describe('helgi', 'notes', 'Cold.')); print('rules.combat.attack' in sys.modules);"
        "from gui.app.rail import SCREENS; [*map(window.go_to, SCREENS)]; print('sqlalchemy' in sys.modules);"
        "window.close()"
    )
    environment = os.environ | {"SKJALDBORG_HOME": str(tmp_path), "QT_QPA_PLATFORM": "offscreen"}
    done = subprocess.run(
        [sys.executable, "-c", script, path], env=environment, capture_output=True, text=True, check=True
    )
    assert done.stdout.split() == ["False", "False"]
