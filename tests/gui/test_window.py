import gc
import weakref

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from gui.app.rail import SCREENS
from gui.theme.palette import NIGHT, colors
from rules.state.character import Role

HOSTILE = "<b>Ulf</b> & {0} %n <img src=x>"


def test_language_and_theme_switch_and_are_remembered(gm):
    gm.click("language")
    gm.click("theme")
    gm.restart()
    assert ("Характеристики" in gm.reads(), colors()) == (True, NIGHT)


def test_a_closed_window_is_freed_with_its_campaign(gm):
    for screen in SCREENS:
        gm.click(f"go:{screen}")
    held = [weakref.ref(gm.window), weakref.ref(gm.window.desk.file)]
    gm.restart()
    gc.collect()
    assert [it() for it in held] == [None, None]


def test_a_last_campaign_that_is_gone_leads_to_the_welcome_page(gm):
    path = gm.window.desk.file.path
    gm.quit()
    path.unlink()
    gm.start()
    assert f"{path.name}: there is no such file" in gm.reads("notice")
    gm.click("sample")
    assert len(gm.campaign.cast(Role.HERO)) == 4


def test_a_second_sample_leaves_the_first_alone(gm):
    gm.type("name", "Changed", enter=True)
    first = gm.window.desk.file.path
    gm.menu("file", "sample")
    assert gm.find("name").text() == "Ragna Þórsdóttir"
    gm.menu("file", "open-campaign")
    gm.file(first)
    assert gm.find("name").text() == "Changed"


def test_users_text_stays_text(gm):
    gm.type("name", HOSTILE, enter=True)
    gm.click("go:board")
    gm.menu("encounter-menu", "ambush:party")
    gm.cell("D7", "Raider 1")
    assert f"{HOSTILE} moves" in gm.log
    for screen in SCREENS:
        gm.click(f"go:{screen}")
        widgets = [widget for widget in gm.window.findChildren(QWidget) if widget.isVisible()]
        assert all(it.textFormat() == Qt.TextFormat.PlainText for it in widgets if isinstance(it, QLabel))
        assert not any("<b>Ulf" in it.toolTip() for it in widgets)
        assert not any(" & " in it.text() for it in widgets if isinstance(it, QPushButton))
