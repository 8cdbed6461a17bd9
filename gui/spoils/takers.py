"""One line for each who takes a part of the spoils."""

from collections.abc import Iterable
from decimal import Decimal

from PySide6.QtGui import QDragEnterEvent, QDragLeaveEvent, QDropEvent
from PySide6.QtWidgets import QFrame

from gui.language import number, tr
from gui.spoils.heap import DRAGGED
from gui.widgets.basics import Action, Elided, Piece, column, grown, row, styled, text
from gui.widgets.inputs import AmountBox
from rules.core import limits

DIGIT_WIDTH, SHARES_WIDTH, SILVER_WIDTH = 12, 64, 64


class TakerLine(QFrame):
    """With `take`, things can be dropped on it."""

    def __init__(
        self, key: str, digit: str, name: str, shares: Decimal | None, take: Action | None, below: Iterable[Piece] = ()
    ) -> None:
        super().__init__()
        styled(self, "tile", f"taker:{key}").setAcceptDrops(bool(take))
        self._take = take
        self.shares = AmountBox(shares or Decimal(0), f"shares:{key}")
        self.shares.setMaximum(limits.NUMBER)
        self.shares.setFixedWidth(SHARES_WIDTH)
        self.shares.setAccessibleName(tr("Shares: {name}", name=name))
        self._silver = Elided("", "bold", right=True)
        styled(self._silver, name=f"silver:{key}").setFixedWidth(SILVER_WIDTH)
        self._things, self._warning = text("", tone="ice", wrap=True), text("", tone="amber", wrap=True)
        badge = text(digit, "muted")
        badge.setFixedWidth(DIGIT_WIDTH)
        self.setLayout(
            column(
                row(badge, grown(Elided(name, "bold")), self.shares, self._silver),
                column(*below, self._things, self._warning, gap=2, margins=(DIGIT_WIDTH + 8, 0, 0, 0)),
                gap=0,
                margins=(10, 4, 10, 4),
            )
        )
        self.setMinimumHeight(40)
        if shares is None:
            self.shares.hide()

    def show_part(self, silver: Decimal, things: str = "", warning: str = "") -> None:
        self._silver.setText(number(silver))
        for label, words in ((self._things, things), (self._warning, warning)):
            label.setText(words)
            label.setVisible(bool(words))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasFormat(DRAGGED):
            event.acceptProposedAction()
            self._look("chosen")

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._look("tile")

    def dropEvent(self, event: QDropEvent) -> None:
        self._look("tile")
        if self._take:
            event.acceptProposedAction()
            self._take()

    def _look(self, look: str) -> None:
        self.setProperty("look", look)
        self.style().polish(self)
        self.update()
