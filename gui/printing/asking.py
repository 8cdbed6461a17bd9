"""The way to the print dialog from any screen."""

from PySide6.QtWidgets import QWidget

from gui.desk import Desk


def ask_print(parent: QWidget, desk: Desk, what: str = "sheet", encounter: str = "") -> None:
    from gui.printing.dialog import PrintDialog  # only now, since print support is slow to load

    PrintDialog(parent, desk, what, encounter).open()
