"""People and places."""

from gui.screens.saga.page import Part


class SubjectsPage(Part):
    def refresh(self) -> None:
        pass
