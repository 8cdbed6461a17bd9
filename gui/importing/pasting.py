"""Pasting stat blocks, or the text of any file that can be imported."""

from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from gui.desk import Desk
from gui.importing.preview import Preview
from gui.language import tr
from gui.widgets.basics import button, grown, row, scrolling_column, styled
from gui.widgets.dialogs import Dialog
from gui.widgets.unavailable import enable_if
from gui.wording.numbers import capital
from gui.wording.refusals import FILE_ERRORS
from gui.wording.terms import say
from models.errors import FileError
from models.exchange.any_file import found_in
from rules.core.refusal import Refusal

_A_PAUSE_IN_TYPING = 150  # ms


class PasteDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, pasted: str = "") -> None:
        super().__init__(parent, tr("Paste a stat block"))
        self._desk = desk
        self._pasted = styled(QPlainTextEdit(pasted), name="pasted")
        self._pasted.setPlaceholderText(tr("One or several, in English or Russian"))
        self._pasted.setAccessibleName(self.windowTitle())
        self._pasted.setTabChangesFocus(True)
        self._preview = Preview(desk)
        self._ok = button(tr("Add"), self._add, "main", name="ok")
        self._pause = QTimer(self, singleShot=True, interval=_A_PAUSE_IN_TYPING)
        self._pause.timeout.connect(self._read)
        self._pasted.textChanged.connect(self._pause.start)
        preview = scrolling_column(self._preview)
        self.lay_out(
            [grown(row(grown(self._pasted), grown(preview, 2), gap=16))], button(tr("Cancel"), self.reject), self._ok
        )
        self.fit_to(1280, 700)
        self._pasted.setFocus()
        self._read()

    def _read(self) -> None:
        self._pause.stop()
        enable_if(self._ok, False, tr("No stat block has been read yet."))
        pasted = self._pasted.toPlainText()
        if not pasted.strip():
            self._preview.show_why_not(
                tr("A stat block needs all five attributes with their dice, such as “Agility d6”.")
            )
            return
        try:
            # The path names a block that has no name.
            self._preview.show_found(found_in(pasted, Path(tr("New foe")), self._desk.campaign.catalogue))
        except FileError as error:
            self._preview.show_why_not(capital(say(FILE_ERRORS, error.why)) + ".")
        else:
            enable_if(self._ok, True, "")

    def _add(self) -> None:
        if self._pause.isActive():
            self._read()
        if self._ok.isEnabled() and self._preview.accept():
            self.accept()


def can_be_imported(pasted: str, desk: Desk) -> bool:
    """A forum's page is none of that, even if somebody has posted a stat block on it."""
    from models.exchange.posts.pages.reader import posts_in  # only now: its patterns are slow to compile

    try:
        found_in(pasted, Path(tr("New foe")), desk.campaign.catalogue)
        return not any(post.header and post.header.time for post in posts_in(pasted))
    except FileError:
        return False
    except Refusal:  # too long for a page
        return True
