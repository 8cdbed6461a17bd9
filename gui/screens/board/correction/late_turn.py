"""Putting a late turn before an entry of the record, from its post or a typed order."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QLayout, QPlainTextEdit

from gui.language import tr
from gui.screens.board.correction.fields import Amending
from gui.screens.board.drafts.post_rows import draft_row
from gui.widgets.basics import STRETCH, button, column, row, styled, text
from gui.widgets.section import Section
from gui.wording.refusals import refusal_text
from models.exchange.posts.drafts.draft import Ruling, Status
from models.exchange.posts.drafts.reader import drafts
from rules.core.refusal import Refusal
from rules.derived.scene import Scene
from rules.dice.sources import AppDice
from rules.history.record import Recorded

_A_PAUSE_IN_TYPING = 300  # ms


class LateTurn(QFrame):
    def __init__(self, dialog: Amending, restated: Recorded) -> None:
        super().__init__()
        self._dialog, self._number = dialog, restated.number
        self._scene = Scene(restated.before, dialog.record.encounter)
        self._typed, self._drafts = styled(QPlainTextEdit(tabChangesFocus=True), name="late"), Section()
        self._typed.setPlaceholderText(tr("Paste the post, or type the order with its dice"))
        self._typed.setAccessibleName(tr("The late turn"))
        self._typed.setFixedHeight(72)
        self._typed.hide()
        self._pause = QTimer(self, singleShot=True, interval=_A_PAUSE_IN_TYPING)
        self._pause.timeout.connect(partial(self._read, {}))
        self._typed.textChanged.connect(self._pause.start)
        self._add = button(tr("Put a late turn before it"), self._open, "link", glyph="plus", name="add-late")
        self.setLayout(column(row(self._add, STRETCH), self._typed, self._drafts))

    def _open(self) -> None:
        self._typed.show()
        self._typed.setFocus()

    def _read(self, rulings: dict[int, Ruling]) -> None:
        dialog, seen = self._dialog, (it.entry.post for it in self._dialog.record.entries)
        try:
            found = drafts(self._typed.toPlainText(), self._scene, AppDice(), seen, rulings)
        except Refusal as refusal:
            dialog.complain(refusal_text(refusal))
            return

        def settle(place: int, ruling: Ruling) -> None:
            self._read({**rulings, place: ruling})

        def listed() -> QLayout:
            wanted = [(at, it) for at, it in enumerate(found) if it.status in (Status.PLAYED, Status.UNSURE)]
            rows = (draft_row(self._scene, str(at), it, partial(settle, at)) for at, it in wanted)
            nothing = text(tr("No new order is in this text."), "muted", wrap=True) if found and not wanted else None
            return column(nothing, *(column(text(it.title, "bold"), *it.below, gap=0) for it in rows))

        self._drafts.show_for(object(), listed)
        outcomes = [outcome for draft in found for outcome in draft.outcomes]
        dialog.amend(replace(dialog.amendment, late=(self._number, outcomes) if outcomes else None))
