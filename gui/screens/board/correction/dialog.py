"""Correcting an old entry of a fight, with a preview of all that would change."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from gui.desk import Desk
from gui.language import tr
from gui.posts.turn_line import entry_line
from gui.screens.board.correction.fields import entry_fields
from gui.screens.board.correction.late_turn import LateTurn
from gui.screens.board.correction.preview import consequences
from gui.widgets.basics import button, column, frame, grown, row, scrolling_column, text
from gui.widgets.dialogs import Dialog
from gui.widgets.entry_table import Column, EntryTable, Listed
from gui.widgets.idle import when_idle
from gui.widgets.section import Section
from gui.widgets.unavailable import enable_if
from gui.wording.refusals import file_error_text, refusal_text
from models.errors import FileError
from rules.core.refusal import Refusal
from rules.dice.faces import written
from rules.history.correction import Amendment, Correction, correct
from rules.history.posting import AboutThePost
from rules.history.record import Record, Recorded
from rules.history.rerun import rolls_of
from rules.history.today import Today
from rules.sheet.edits import SetPlayer
from rules.state.encounter import Stage


def ask_correction(parent: QWidget, desk: Desk, encounter: str) -> None:
    if record := desk.file.record(encounter):
        _CorrectionDialog(parent, desk, record).open()
    else:
        desk.informed.emit(tr("The fight has not begun. Until it has, use Undo."))


class _CorrectionDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, record: Record) -> None:
        super().__init__(parent, tr("Correct the past"))
        self._desk, self.record = desk, record
        self._today, self.amendment = Today(record, desk.campaign), Amendment()
        self._unfolded: set[str] = set()
        self._correction: Correction | None = None
        self._editor, self._preview = Section(), Section()
        self._own = {
            str(it.number): it
            for it in record.entries
            if it.entry.command and not isinstance(it.entry.command, AboutThePost | SetPlayer)
        }
        self._table = EntryTable([Column(tr("Entry")), Column(tr("Dice"), 120, right=True)], "entries")
        self._table.show_rows(
            [
                Listed(key, (entry_line(it.entry), " · ".join(map(written, rolls_of(0, it.entry).values()))))
                for key, it in self._own.items()
            ]
        )
        self._table.select(list(self._own)[-1])
        self._table.picked.connect(self._start_over)
        self._ok = button(tr("Correct"), self._submit, "main", name="ok")
        # Side by side, so that what a change leads to is in sight as it is made.
        fields, preview = (frame(column(scrolling_column(it))) for it in (self._editor, self._preview))
        panes = row(grown(self._table, 4), grown(fields, 3), grown(preview, 3), gap=16)
        self.lay_out([grown(panes)], button(tr("Cancel"), self.reject), self._ok)
        self.fit_to(1300, 660)
        self._start_over()
        when_idle(self, self._today.playing_ahead())  # it halves the wait for a preview

    def _start_over(self) -> None:
        if recorded := self._own.get(self._table.key or ""):
            self._editor.show_for(recorded.number, partial(self._fields, recorded))
            self._unfolded.clear()
            self.amend(Amendment())

    def _fields(self, recorded: Recorded) -> QLayout:
        running = recorded.before.encounters[self.record.encounter].stage is Stage.RUNNING
        late = LateTurn(self, self._today.restated(recorded)) if running else None
        post = text(recorded.entry.post, "muted", wrap=True, name="its-post") if recorded.entry.post else None
        return column(entry_fields(self, recorded), late, post)

    def amend(self, amendment: Amendment) -> None:
        """One that is refused is not kept, so that the next change starts from the last good one."""
        if amendment == Amendment():
            advice = tr(
                "Retype a roll and press Enter, change the action, remove the entry, or put a late turn before it. "
                "What it affects is played again with its own dice."
            )
            self.amendment = amendment
            self._show(None, text(advice, "muted", wrap=True))
            return
        try:
            correction = correct(self._today, amendment)
        except Refusal as refusal:
            self.complain(refusal_text(refusal))
        else:
            self.amendment = amendment
            self._show(correction, frame(consequences(self, self._desk.campaign, correction, self._unfolded)))

    def complain(self, why: str) -> None:
        self._show(None, text(why, tone="blood", wrap=True, name="why"))

    def _show(self, correction: Correction | None, preview: QWidget) -> None:
        self._correction = correction
        enable_if(self._ok, correction, tr("There is no correction to apply yet."))
        self._preview.show_for(object(), lambda: preview)

    def _submit(self) -> None:
        if self._correction:
            try:
                self._desk.correct(self._correction, self._correction.told(self.record))
            except FileError as error:
                self.complain(file_error_text(error))
            else:
                self.accept()
