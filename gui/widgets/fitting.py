"""Keeping a window within a small screen."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

_FRAME = QSize(16, 40)  # the borders and the title bar, which cannot be measured before a window is shown


def resize_within_screen(window: QWidget, wanted: QSize) -> None:
    window.resize(wanted.boundedTo(window.screen().availableSize() - _FRAME))


def fills_screen(window: QWidget) -> bool:
    return window.height() >= (window.screen().availableSize() - _FRAME).height()
