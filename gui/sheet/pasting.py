"""Pasting stat blocks, with a preview of what is understood and what stays text."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QWidget

from gui.desk import Desk
from gui.language import tr
from gui.reports.character_text import numbers_text
from gui.reports.refusals import file_error_text
from gui.widgets.basics import STRETCH, button, card, column, grown, row, scrolling, styled, text
from gui.widgets.dialogs import Dialog
from gui.widgets.section import Section
from models.errors import FileError
from models.exchange.stat_block import stat_blocks
from models.exchange.stat_block_foe import PastedFoe, foe_from

_A_PAUSE_IN_TYPING = 150  # ms


class PasteDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, tr("Paste a stat block"))
        self._desk = desk
        self._foes: list[PastedFoe] = []
        self._pasted = styled(QPlainTextEdit(), name="pasted")
        self._pasted.setPlaceholderText(tr("One or several, in English or Russian"))
        self._pasted.setTabChangesFocus(True)
        self._preview = Section()
        self._ok = button(tr("Add"), self._add, "main", name="ok")
        pause = QTimer(self, singleShot=True, interval=_A_PAUSE_IN_TYPING)
        pause.timeout.connect(self._read)
        self._pasted.textChanged.connect(pause.start)
        preview = scrolling(column(self._preview, STRETCH, margins=(0, 0, 8, 0)))
        self.lay_out(
            [grown(row(grown(self._pasted), grown(preview), gap=16))], button(tr("Cancel"), self.reject), self._ok
        )
        self.resize(1040, 620)
        self._pasted.setFocus()
        self._read()

    def _read(self) -> None:
        why = tr("A stat block needs all five attributes with their dice, such as “Agility d6”.")
        try:
            source = Path(tr("New foe"))  # names a block that has no name
            blocks = stat_blocks(self._pasted.toPlainText(), source)
            self._foes = [foe_from(block, self._desk.campaign.catalogue, source) for block in blocks]
        except FileError as error:
            self._foes, why = [], file_error_text(error)
        self._ok.setEnabled(bool(self._foes))
        self._preview.show_for(
            object(),
            lambda: column(*map(_card, self._foes)) if self._foes else text(why, "muted", wrap=True, name="why"),
        )

    def _add(self) -> None:
        self._read()
        try:
            if self._foes:
                self._desk.admit([foe.newcomer for foe in self._foes])
                self._desk.choose_newest()
                self.accept()
        except FileError as error:
            self._preview.show_for(error, partial(text, file_error_text(error), tone="blood", wrap=True))


def _card(foe: PastedFoe) -> QFrame:
    profile = foe.profile
    shield = tr("The shield follows the house rules, so Parry is {bonus}.", bonus=profile.parry.total)
    kept = tr("Only text, in the notes: {entries}", entries="".join(f"\n• {words}" for words in foe.only_text))
    return card(
        text(numbers_text(profile), wrap=True),
        text(shield, "bold", wrap=True) if profile.shield else None,
        text(kept, "muted", wrap=True) if foe.only_text else None,
        name="foe",
    )
