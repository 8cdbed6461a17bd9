"""The saga's entries."""

from gui.screens.saga.page import Part


class EntriesPage(Part):
    def refresh(self) -> None:
        pass
