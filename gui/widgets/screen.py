"""What the screens share: the top bar with Undo, and redrawing only while in sight."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from gui.desk import Desk
from gui.language import tr
from gui.widgets.basics import STRETCH, Piece, button, column, frame, grown, no_mnemonic, row, tip
from gui.widgets.unavailable import enable_if
from gui.wording.log import headline
from gui.wording.terms import short_name
from models.errors import FileError

_NARROW = 1240


class Screen(QWidget):
    undo_width = 320
    narrow = False

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._undo = button(tr("Undo"), partial(desk.travel, back=True), "quiet", glyph="undo", name="undo")
        self._redo = button("", partial(desk.travel, back=False), "quiet", glyph="redo", name="redo", hint=tr("Redo"))
        desk.changed.connect(self.redraw)

    def lay_out(self, left: list[Piece], right: list[Piece], body: QLayout) -> None:
        bar = row(*left, STRETCH, self._undo, self._redo, *right, gap=10, margins=(16, 0, 16, 0))
        self.setLayout(column(frame(bar, "bar", height=56), grown(body), gap=0))
        self.setSizePolicy(
            QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored
        )  # it follows the window, and fits itself

    def refresh(self) -> None:
        """Show the campaign as it now is."""
        raise NotImplementedError

    def take_text(self, pasted: str) -> bool:
        """Returns whether it had a use of its own for text that was pasted or dropped."""
        return False

    def reveal(self, what: object) -> None:
        """Bring into view what another screen pointed at."""

    def fit_width(self, *, narrow: bool) -> None:
        """Narrow is a laptop's screen at 125%."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (narrow := self.width() < _NARROW) != self.narrow:
            self.narrow = narrow
            self.fit_width(narrow=narrow)
            self.redraw()

    def prepare(self) -> None:
        """Before it is first shown: widgets are laid out quicker all at once than as they come."""
        with suppress(FileError):  # `redraw` meets it again, and tells
            self.refresh()

    def redraw(self) -> None:
        if self.isVisible():
            try:
                self.refresh()
                self._name_undo()
            except FileError as error:
                self.desk.report(error)

    def showEvent(self, event: QShowEvent) -> None:
        self.redraw()

    def _name_undo(self) -> None:
        back, forth = self.desk.file.titles()
        words = tr("Undo: {what}", what=headline(back)) if back else tr("Undo")
        brief = (
            tr("Undo: {what}", what=headline(back.with_figures(lambda it: it._replace(name=short_name(it.name)))))
            if back
            else words
        )
        shown = self._undo.fontMetrics().elidedText(
            " ".join(brief.split()), Qt.TextElideMode.ElideRight, self.undo_width
        )
        self._undo.setText("" if self.narrow else f" {no_mnemonic(shown)}")
        self._undo.setAccessibleName(words)
        enable_if(self._undo, back, tr("Nothing to undo."))
        enable_if(self._redo, forth, tr("Nothing to redo."))
        if back:
            self._undo.setToolTip(tip(f"{words} (Ctrl+Z)"))
        if forth:
            self._redo.setToolTip(tip(tr("Redo: {what}", what=headline(forth))))
