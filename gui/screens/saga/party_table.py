"""The whole party in one table."""

from gui.screens.saga.page import Part


class PartyTable(Part):
    def refresh(self) -> None:
        pass
