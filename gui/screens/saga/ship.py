"""The ship."""

from gui.screens.saga.page import Part


class ShipPage(Part):
    def refresh(self) -> None:
        pass
