"""Writing an entry of the saga, or changing one."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLayout, QPlainTextEdit, QWidget

from gui.desk import Desk
from gui.language import tr
from gui.pictures import picture_from
from gui.screens.saga.pictures import PICTURE_PIXELS, Picture
from gui.widgets.basics import STRETCH, Piece, button, grown, row, styled, text
from gui.widgets.dialogs import CommandDialog, choose_picture, form
from gui.widgets.inputs import check_box, line_edit, spin_box
from gui.widgets.keys import bind
from gui.widgets.section import Section
from gui.wording.saga.dates import date_text
from gui.wording.saga_text import title_of, told_lines
from models.storage.blobs import blob_hash
from rules.core import limits
from rules.saga.entries import WriteInSaga
from rules.state.calendar import HOURS_A_DAY
from rules.state.saga import SagaEntry

_MOST_PICTURES = 4


class EntryDialog(CommandDialog):
    def __init__(self, parent: QWidget, desk: Desk, entry: SagaEntry | None = None) -> None:
        self._was = self._entry = entry = entry or SagaEntry(0, desk.campaign.hour)
        self._added: dict[str, bytes] = {}
        self._warned_of: SagaEntry | None = None
        self._title = line_edit(entry.title, title_of(entry), "title")
        self._day = spin_box(desk.campaign.calendar.day_of(entry.hour), 1, limits.COUNT // HOURS_A_DAY, "day")
        self._day.setFixedWidth(90)
        self._day.valueChanged.connect(self._show_date)
        self._date = text("", "muted", name="date")
        self._secret = check_box(tr("Secret from the players"), entry.secret, name="secret")
        self._text = styled(QPlainTextEdit(entry.text, tabChangesFocus=True), name="text")
        self._text.setPlaceholderText(tr("What happened. Names of people and places become links."))
        self._text.setAccessibleName(tr("Text"))
        self._rest = Section()
        fields = form(
            (tr("Title"), self._title),
            (tr("Day of the saga"), row(self._day, self._date, STRETCH, self._secret)),
        )
        title = tr("Change the entry") if entry.id else tr("A new entry")
        super().__init__(parent, desk, title, [fields, grown(self._text), self._rest], tr("Save"), self._write)
        bind(self, "Ctrl+Return", self.submit)
        self.fit_to(760, 600)
        (self._text if entry.id else self._title).setFocus()
        self._show_date()
        self._show_rest()

    def _written(self) -> SagaEntry:
        day, hour = self._day.value(), self._entry.hour
        return replace(
            self._entry,
            hour=hour if day == self._desk.campaign.calendar.day_of(hour) else (day - 1) * HOURS_A_DAY,
            title=self._title.text(),
            text=self._text.toPlainText(),
            secret=self._secret.isChecked(),
        )

    def _write(self) -> WriteInSaga:
        self.pictures = [self._added[it] for it in self._entry.pictures if it in self._added]
        return WriteInSaga(self._written())

    def reject(self) -> None:
        """One slip on Esc must not lose a page of prose."""
        if (written := self._written()) in (self._was, self._warned_of):
            super().reject()
        else:
            self._warned_of = written
            self.complain(tr("This is not saved yet. Cancel again to drop it."))

    def _show_date(self) -> None:
        self._date.setText(date_text(self._desk.campaign, self._written().hour))

    def _show_rest(self) -> None:
        self._rest.show_for(self._entry, self._told_and_pictures)

    def _change(self, entry: SagaEntry) -> None:
        self._entry = entry
        self._show_rest()

    def _told_and_pictures(self) -> QLayout:
        entry, pieces = self._entry, list[Piece]()
        for key in entry.pictures:
            if image := picture_from(self._added[key]) if key in self._added else self._desk.picture(key):
                pieces.append(Picture(image, 64))
            without = replace(entry, pictures=tuple(it for it in entry.pictures if it != key))
            hint = tr("Remove the picture")
            pieces.append(
                button("", partial(self._change, without), "quiet", glyph="close", name="no-picture", hint=hint)
            )
        if len(entry.pictures) < _MOST_PICTURES:
            choose = partial(choose_picture, self, self._desk, PICTURE_PIXELS, self._add_picture)
            pieces.append(button(tr("Add a picture") + "…", choose, "link", glyph="picture", name="add-picture"))
        hint = "\n".join(told_lines(self._desk.campaign, entry))
        reword = button(tr("Reword the app's lines"), self._reword, "link", glyph="pencil", name="reword", hint=hint)
        return row(*pieces, STRETCH, reword if entry.told else None, gap=4)

    def _add_picture(self, picture: bytes) -> None:
        self._added[key := blob_hash(picture)] = picture
        self._change(replace(self._entry, pictures=tuple(dict.fromkeys((*self._entry.pictures, key)))))

    def _reword(self) -> None:
        self._title.setText(self._title.text() or title_of(self._entry))
        self._text.appendPlainText("\n".join(told_lines(self._desk.campaign, self._entry)))
        self._change(replace(self._entry, told=()))
