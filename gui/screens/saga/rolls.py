"""Checks and the rolls that are awaited."""

from gui.screens.saga.page import Part


class RollsPanel(Part):
    def refresh(self) -> None:
        pass
