"""What is in sight and could be worked, found by its Qt class alone."""

import re
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QGraphicsView,
    QLineEdit,
    QPlainTextEdit,
    QTabBar,
    QTextEdit,
    QWidget,
)

import gui
from gui.widgets.dialogs import Dialog
from gui.widgets.screen import Screen

FIELDS = (QLineEdit, QPlainTextEdit, QTextEdit, QAbstractSpinBox)
_CONTROLS = (*FIELDS, QAbstractButton, QAbstractItemView, QAbstractSlider, QComboBox, QGraphicsView, QTabBar)


def controls(top):
    return [
        it
        for it in top.findChildren(QWidget)
        if it.isVisible()
        and (isinstance(it, _CONTROLS) or _takes_clicks(it))
        and it.isEnabled()
        and it.window() is top
        and not isinstance(it.parent(), QAbstractSpinBox)
    ]


def _takes_clicks(widget):
    own = (kind for kind in type(widget).__mro__ if kind.__module__.startswith("gui."))
    return any("mousePressEvent" in vars(kind) for kind in own) or (
        widget.contextMenuPolicy() == Qt.ContextMenuPolicy.CustomContextMenu
    )


def called(thing):
    """A widget or a menu's entry, in the list of inputs."""
    words = thing.accessibleName() if isinstance(thing, QWidget) else thing.text()
    return f"{type(thing).__name__} {thing.objectName() or words[:40]}"


def kind_of(thing):
    """The same for controls that differ only in whom or what they are about."""
    name = re.sub(r"\d+", "", called(thing))
    return name if name.count(":") != 1 or " go:" in name or " page:" in name else name.partition(":")[0]


def all_places():
    """The class of every screen and dialog."""
    root = Path(gui.__file__).parent
    for file in root.rglob("[!_]*.py"):
        import_module(".".join(file.relative_to(root.parent).with_suffix("").parts))

    def family(kind):
        return {kind}.union(*map(family, kind.__subclasses__()))

    return {it for it in family(Screen) | family(Dialog) if it.__module__.startswith("gui.")}
