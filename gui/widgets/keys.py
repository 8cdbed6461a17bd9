"""Commands, and shortcuts that work on a Russian keyboard layout too."""

from dataclasses import dataclass

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from gui.widgets.basics import Action

_RUSSIAN = dict(zip("QWERTYUIOPASDFGHJKLZXCVBNM", "ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ", strict=True))


@dataclass(frozen=True, slots=True)
class Command:
    words: str  # in English; they are translated when shown
    action: Action
    keys: str = ""


def bind(owner: QWidget, keys: str, action: Action) -> None:
    """`keys` is as in `Ctrl+Z`. Some systems report the Latin letter of the key, some the Russian, and some both."""
    modifiers, plus, key = keys.rpartition("+")
    twins = [keys, *([modifiers + plus + _RUSSIAN[key]] if key in _RUSSIAN else [])]
    shortcut = QShortcut(owner)
    shortcut.setKeys([QKeySequence(it) for it in twins])
    shortcut.activated.connect(action)
    shortcut.activatedAmbiguously.connect(action)
