"""What the parts of the Saga screen have in common."""

from PySide6.QtWidgets import QWidget

from gui.desk import Desk


class Part(QWidget):
    """A page of the screen, or a block of its side panel. Only those in sight are refreshed."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk

    def refresh(self) -> None:
        raise NotImplementedError

    def take_text(self, pasted: str) -> bool:
        """Returns whether it had a use for text that was pasted or dropped."""
        return False
