"""Where typing goes: to the search box, whatever has the focus."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget


def search_box_in(parent: QWidget) -> QLineEdit | None:
    return next((box for box in parent.findChildren(QLineEdit, "search") if box.isVisibleTo(parent)), None)


def type_into(box: QLineEdit | None, event: QKeyEvent) -> bool:
    """Moves the focus there too, so that a space further on presses no button. Returns whether it was typing."""
    erased = event.key() == Qt.Key.Key_Backspace
    if box is None or not (erased or (event.text().isprintable() and event.text().strip())):
        return False
    box.setFocus()
    box.backspace() if erased else box.insert(event.text())
    return True
