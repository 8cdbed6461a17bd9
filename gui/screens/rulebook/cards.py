"""A page of cards under chapters, which a search thins out."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QWidget

from gui.widgets.basics import STRETCH, Piece, column, frame, grown, row, scrolling, text
from gui.widgets.entry_table import nothing_found

_READABLE_WIDTH = 900
_ABOVE_THE_CHOSEN = 60


class Cards(QWidget):
    """`chapters` gives the title that goes above a card, under that card's key."""

    def __init__(self, preface: str, cards: Mapping[str, QFrame], chapters: Mapping[str, str]) -> None:
        super().__init__()
        self._cards = cards
        self._preface, self._nothing = text(preface, "muted", wrap=True), text(nothing_found(), "muted", name="nothing")
        self._chapters = {key: text(title, "title") for key, title in chapters.items()}
        pieces: list[Piece] = [self._preface, self._nothing]
        for key, card in cards.items():
            pieces += [self._chapters.get(key), card]
        self._list = column(STRETCH, gap=10, margins=16)
        page = frame(self._list)
        page.setMaximumWidth(_READABLE_WIDTH)
        self._scroll = scrolling(row(STRETCH, grown(page, 100), STRETCH))
        self.setLayout(column(self._scroll))
        self._pieces = [piece for piece in pieces if isinstance(piece, QWidget)]
        self._shown: list[str] | None = None

    def show_only(self, keys: Collection[str]) -> None:
        """In the order given. The chapters stay only while the page is whole and in its own order."""
        if list(keys) == self._shown:
            return
        if self._shown is None:  # only now that the page is in its place, since each new parent restyles them all
            for at, piece in enumerate(self._pieces):
                self._list.insertWidget(at, piece)
        self._shown = list(keys)
        whole = self._shown == list(self._cards)
        shown = self._pieces if whole else [self._preface, self._nothing, *(self._cards[key] for key in keys)]
        for at, piece in enumerate(shown):
            if self._list.indexOf(piece) != at:
                self._list.removeWidget(piece)
                self._list.insertWidget(at, piece)
        hidden = self._nothing if keys else self._preface
        for piece in self._pieces:
            piece.setVisible(piece in shown and piece is not hidden)
        self._scroll.verticalScrollBar().setValue(0)

    def point_at(self, wanted: str) -> None:
        for key, card in self._cards.items():
            card.setProperty("look", "chosen" if key == wanted else "card")
            card.style().polish(card)
        if found := self._cards.get(wanted):
            # After the page has been laid out.
            QTimer.singleShot(0, self, lambda: self._scroll.verticalScrollBar().setValue(found.y() - _ABOVE_THE_CHOSEN))
