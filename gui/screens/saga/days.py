"""The date, and what runs on it."""

from gui.screens.saga.page import Part


class DaysPanel(Part):
    def refresh(self) -> None:
        pass
