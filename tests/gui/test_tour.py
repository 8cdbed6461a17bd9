"""Every screen and dialog, checked for clipped text, raw ids and nameless controls.

`packaging/dev.py screenshots` runs this too, with SHOTS naming a folder for the pictures.
"""

import json
import os
import re
from itertools import product
from pathlib import Path

import pytest
import tomli_w
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtPrintSupport import QPrintPreviewWidget
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QCheckBox,
    QComboBox,
    QDialog,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QScrollBar,
    QWidget,
)

from gui.language import language
from gui.screens.board.pointing.card import Card
from gui.settings import Settings
from models.exchange.characters.writer import character_table
from rules.catalogue.catalogue import shipped
from rules.state.hazards import Hazard
from rules.state.journey import Route
from tests.gui.checks_tour import checks_tour
from tests.models.outside import HALL
from tests.models.test_stat_blocks import GUARD, TROLL

SHOTS = os.environ.get("SHOTS")
# What a screen of 1366×768 leaves between a title bar and a taskbar, at 100% and at 125%.
LAPTOP, SCALED = (1366, 697), (1093, 543)
SIZES = [tuple(map(int, os.environ["SIZE"].split("x")))] if "SIZE" in os.environ else [LAPTOP, SCALED]
CONTROLS = (QAbstractButton, QAbstractScrollArea, QAbstractSpinBox, QComboBox, QLabel, QLineEdit)
IDS = {key for _, key in shipped() if "-" in key}
SAGA_PAGES = {
    "subjects": ("add-person",),
    "party": (),
    "ship": ("buy-stores", "put-in", "chest-ledger", "share-spoils"),
    "entries": ("write", "post-saga", "set-date", "cast-power", "post-journey"),
}
_PAGE = """{} sova
14.03.2026 21:02
  =
{}
Результаты бросков:
1) 1D8E100: *11 # {}
2) 1D6E100: 2 # {}
3) 2D8E100: (5 + 4) = 9 # {}
{} bjorn
14.03.2026 22:40
  =
{}
"""
POSTS = {
    "ru": _PAGE.format(
        "Хельги", "Снег скрипит под ногами. Хельги шагает вперёд и рубит второго налётчика.", "Драка", "дикий", "урон",
        "Гуннар", "Бросаюсь на налётчика и бью секирой!",
    ),
    "en": _PAGE.format(
        "Helgi", "Snow creaks underfoot. Helgi steps up and hews at the second raider.", "Fighting", "wild", "damage",
        "Gunnar", "I rush at a raider and swing my axe!",
    ),
}  # fmt: skip


def lacks_room(widget):
    if (
        widget.height() < min(widget.minimumSizeHint().height(), widget.maximumHeight()) - 4
        and not widget.minimumHeight()
    ):
        return "squashed"
    holder = widget.parentWidget()
    while not isinstance(holder.parentWidget(), QAbstractScrollArea):  # what scrolls may reach past its viewport
        if not holder.rect().contains(QRect(widget.mapTo(holder, QPoint()), widget.size()).adjusted(2, 2, -2, -2)):
            return "cut off"
        if holder.isWindow():
            break
        holder = holder.parentWidget()
    return None


def faults(top, language):
    for widget in (it for it in top.findChildren(QWidget) if it.isVisible()):
        if isinstance(widget, Card) and not widget.lines:  # put away
            continue
        words = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
        where = f"{type(widget).__name__} {widget.objectName()} {words!r}"
        if isinstance(widget, QScrollArea) and widget.widget().minimumSizeHint().width() > widget.viewport().width():
            yield f"too wide by {widget.widget().minimumSizeHint().width() - widget.viewport().width()}: {where}"
        fixed = isinstance(widget, QPushButton | QCheckBox) or (type(widget) is QLabel and not widget.wordWrap())
        if fixed and words and widget.width() < widget.sizeHint().width() - 2:
            yield f"clipped: {where}"
        if (
            isinstance(widget, QLabel)
            and words
            and not widget.wordWrap()
            and widget.height() < widget.fontMetrics().ascent()
        ):
            yield f"squashed: {where}"
        if IDS & set(words.split()) or re.search(r"\{\w+\}|\b[ce]\d\d+\b|None", words):
            yield f"raw id: {where}"
        if language == "ru" and widget.objectName() != "only-text" and re.search(r"\b(?:the|of|to|and)\b", words):
            yield f"in English: {where}"
        inner = isinstance(
            widget.parent(), QAbstractScrollArea | QAbstractSpinBox | QComboBox | QLineEdit | QPrintPreviewWidget
        ) or isinstance(widget, QHeaderView | QScrollBar)
        if isinstance(widget, CONTROLS) and not inner and (fault := lacks_room(widget)):
            yield f"{fault}: {where}"
        takes_keys = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not inner
        if takes_keys and not (widget.accessibleName() or words):
            yield f"nameless: {where}"
        if not widget.isEnabled() and widget.parentWidget().isEnabled() and not inner and not widget.toolTip():
            yield f"disabled with no reason: {where}"
        if isinstance(widget, QPushButton) and not takes_keys:
            yield f"out of the keyboard's reach: {where}"
    if top.minimumSizeHint().height() > top.window().height() and isinstance(top, QDialog):
        yield "taller than its window"


def tour(gm):
    """Yields the name of each place once it is in sight. A dialog is then closed."""
    desk = gm.window.desk
    yield "party"
    for opener in ("add-skill", "add-edge", "add-hindrance", "print"):
        gm.click(opener)
        yield opener
    for entry in ("tend", "injure", "tweaks", "post-hero", "delete"):
        gm.menu("character-menu", entry)
        yield entry
    gm.menu("party-menu", "time")
    yield "time"
    gm.menu("party-menu", "award-xp:3")
    gm.menu("party-menu", "award-xp:3")
    gm.click("advance")
    yield "advance"
    gm.person("heroes", gm.campaign.characters["orm"].name)
    gm.click("roll:smarts")
    yield "caster"
    gm.menu("add-foe", "ready")
    yield "ready-foe"
    gm.drop(text=TROLL + GUARD)
    yield "paste"
    table = character_table(gm.campaign, "ragna") | {"earned": 50, "edges": ["block"]}
    for name, text in (("ragna.toml", tomli_w.dumps(table)), ("hall.dd2vtt", json.dumps(HALL))):
        (gm.folder / name).write_text(text, "utf-8")
        gm.drop(gm.folder / name)
        yield f"import-{name.partition('.')[0]}"
    gm.row("foes", 0)
    yield "foe"
    desk.choose("gunnar")
    gm.click("go:shop")
    gm.entry("shelves", "large-shield")
    yield "shop"
    for opener in ("borrow", "ledger", "own-item"):
        gm.click(opener)
        yield opener
    gm.click("go:saga")
    for page, openers in SAGA_PAGES.items():
        gm.click(f"page:{page}")
        yield "saga" if page == "entries" else f"saga-{page}"
        for opener in openers:
            gm.click(opener)
            yield opener
    gm.click("journey")
    gm.choose("way", Route.SEA)
    gm.choose("frost", 15)
    gm.type("days", "12")
    for hardship in ("storm", "sleepless", "no-fire"):
        gm.click(hardship)
    yield "journey"
    gm.click("face-hazard")
    gm.choose("hazard", Hazard.FALLING)
    yield "hazard"
    gm.click("face-hazard")
    gm.choose("hazard", Hazard.SLEEP)
    gm.click("numbers")
    yield "hazard-numbers"
    gm.click("thrown")
    gm.click("ok")
    yield "days"
    gm.click("undo")
    gm.click("go:runes")
    yield "runes"
    gm.click("go:rules")
    yield "rules"
    gm.click("page:reference")
    yield "reference"
    gm.click("page:catalogue")
    yield "catalogue"
    gm.click("edit-entry")
    yield "edit-entry"
    yield from checks_tour(gm)
    gm.click("go:board")
    gm.click("place")
    yield "placing"
    gm.click("tool:play")
    gm.menu("encounter-menu", "change-encounter")
    yield "change-encounter"
    gm.click("forecast")
    gm.choose("runs", 100)
    gm.qtbot.waitUntil(lambda: gm.find("progress").value() >= (100 if SHOTS else 1), timeout=120_000)
    yield "forecast"
    gm.click("forecast")
    gm.click("balance")
    gm.qtbot.waitUntil(lambda: bool(gm.all("try:even")) or not SHOTS, timeout=240_000)
    yield "how-many-foes"
    gm.click("cancel")
    gm.ambush("party", "foes")
    QGuiApplication.clipboard().setText(POSTS[language()])
    gm.key(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    assert (gm.find("accept-posts").isEnabled(), bool(gm.all("reading:1:1"))) == (True, True)
    yield "posts"
    gm.click("close-posts")
    gm.cell("C7", "B4")
    gm.faces("7, 2", "3, 4")
    gm.cell("E7", "E4")
    yield "question"
    gm.faces("=13", "=15")
    gm.cell("F7")
    gm.point("I5")
    assert gm.all("odds")
    yield "board"
    for entry in ("modifiers", "declare", "add-effect"):
        gm.figure_menu("F7", entry)
        yield entry
    for opener in ("post-round", "correct"):
        gm.click(opener)
        yield opener
    gm.click("correct")
    gm.click("add-late")
    yield "late-turn"
    gm.click("play-foes")
    if gm.all("ok"):  # questions are open
        gm.click("ok")
    assert gm.all("foes-draft")
    yield "foes"
    gm.menu("sight", "fog")
    gm.menu("sight", "fog-by-hand")
    yield "fog"
    gm.click("leave-sight-tools")
    gm.menu("encounter-menu", "loot")
    yield "spoils"
    gm.click("find")
    gm.type("search", "щит" if language() == "ru" else "shield")
    yield "find"
    for entry in ("guide", "about"):
        gm.menu("help", entry)
        yield entry
    gm.menu("help", "about")
    gm.click("licences")
    yield "licences"
    gm.menu("file", "restore")
    yield "restore"
    gm.click("go:party")
    gm.click("send")
    sent = gm.file(gm.folder / "sent.toml")
    gm.menu("file", "open-hero")
    gm.file(sent)
    yield "own-hero"
    gm.click("take-from-gm")
    gm.file(sent)
    yield "from-the-gm"


@pytest.mark.parametrize("size", SIZES, ids=lambda size: f"{size[0]}x{size[1]}")
@pytest.mark.parametrize(
    ("tongue", "theme"), list(product(("ru", "en"), ("snow", "night"))) if SHOTS else [("ru", "snow"), ("en", "night")]
)
def test_every_screen_and_dialog(newcomer, tongue, theme, size):
    gm, found = newcomer, {}
    Settings().set("theme", theme)
    gm.restart(tongue)
    gm.window.resize(*size)

    def look(place):
        gm.settle()
        dialogs = [it for it in gm.window.findChildren(QDialog) if it.isVisible()]
        top = dialogs[-1] if dialogs else gm.window
        found.update((f"{place}: {fault}", None) for fault in faults(top, tongue))
        frame = 8 if dialogs else 0  # a window that is not maximised has a taller title bar, and borders
        if top.width() > size[0] - frame or top.height() > size[1] - frame:
            found[f"{place}: larger than the screen, {top.width()}×{top.height()}"] = None
        if SHOTS:
            (folder := Path(SHOTS, f"{size[0]}x{size[1]}-{tongue}-{theme}")).mkdir(parents=True, exist_ok=True)
            assert top.grab().save(str(folder / f"{place}.png"))
        if dialogs:
            top.reject()
            gm.window.activateWindow()
            gm.settle()

    look("welcome")
    gm.click("sample")
    for place in tour(gm):
        look(place)
    assert not found, "\n".join(found)
