"""A person or a place, changed where it stands."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gui.checks.dialog import ask_parley
from gui.checks.tasks import ask_social_conflict
from gui.desk import Desk
from gui.language import tr
from gui.screens.saga.pictures import PICTURE_PIXELS, Picture
from gui.screens.saga.posting import SubjectPostDialog
from gui.widgets.basics import STRETCH, Elided, Piece, add_action, button, column, grown, menu_button, row, styled, text
from gui.widgets.dialogs import add_field, choose_picture, form
from gui.widgets.inputs import Choice, Notes, check_box, committing, line_edit
from gui.widgets.named import lot_button
from gui.widgets.section import Section
from gui.wording.hero_state import fate_text
from gui.wording.saga_text import ATTITUDES, heading_of, whole_text
from models.mentions import mentions_in, names_in
from models.storage.blobs import blob_hash
from rules.saga.entries import in_order
from rules.saga.subjects import DeleteSubject, SetSubject
from rules.state.character import Fate, Role
from rules.state.saga import SagaEntry, Subject, SubjectKind

_MOST_ENTRIES = 12


class SubjectCard(QWidget):
    """Its texts are built anew only when they change under the GM's hands, as by undo: he may be typing in them."""

    def __init__(self, desk: Desk, subject: int) -> None:
        super().__init__()
        self._desk, self._id = desk, subject
        self._head, self._texts, self._entries = Section(), Section(), Section()
        self._editors: dict[str, Notes] = {}
        self.setLayout(column(self._head, self._texts, self._entries, STRETCH, gap=10))

    @property
    def _subject(self) -> Subject:
        return self._desk.campaign.subjects[self._id]

    @property
    def _can_be_persuaded(self) -> bool:
        sheet = self._desk.campaign.characters.get(self._subject.character)
        is_person = self._subject.kind is SubjectKind.PERSON
        return is_person and not (sheet and (sheet.role is Role.HERO or sheet.fate is Fate.DEAD))

    def refresh(self) -> None:
        campaign, subject = self._desk.campaign, self._subject
        sheets = [(it.id, it.name) for it in campaign.characters.values() if it.role in (Role.HERO, Role.FOE)]
        key = replace(subject, text="", notes=""), sheets, campaign.characters.get(subject.character)
        self._head.show_for(key, partial(self._build_head, sheets))
        for field, editor in self._editors.items():
            if editor.toPlainText() != getattr(subject, field) and not editor.document().isModified():
                self._texts.forget()
        self._texts.show_for(self._id, self._build_texts)
        names = names_in(campaign)
        self._entries.show_for((names, campaign.saga, campaign.calendar), self._build_entries)

    def _set(self, field: str, value: Any) -> None:
        if self._id in self._desk.campaign.subjects and not self._desk.do(
            SetSubject(replace(self._subject, **{field: value}))
        ):
            self._head.forget()
            self.refresh()

    def _build_head(self, sheets: list[tuple[str, str]]) -> QLayout:
        desk, subject = self._desk, self._subject
        name = committing(line_edit(subject.name, tr("Name"), "name", "name"), partial(self._set, "name"))
        others = line_edit(
            ", ".join(subject.other_names), tr("Other names, with commas between"), "other-names", "inline"
        )
        committing(others, lambda typed: self._set("other_names", tuple(typed.split(","))))
        secret = check_box(tr("Secret"), subject.secret, partial(self._set, "secret"), "secret")
        more = menu_button("", self._fill, "quiet", glyph="more", name="more", hint=tr("More"))
        image = desk.picture(subject.picture)
        fields = self._persons_fields(sheets) if subject.kind is SubjectKind.PERSON else None
        names = column(row(grown(name), secret, more), others, 4, fields, STRETCH, gap=2)
        return row(column(Picture(image, 120), STRETCH) if image else None, grown(names), gap=14)

    def _persons_fields(self, sheets: list[tuple[str, str]]) -> QLayout:
        subject = self._subject
        attitudes = [(key, tr(words)) for key, words in ATTITUDES.items()]
        attitude = Choice(attitudes, subject.attitude, "attitude", tr("Attitude")).on_change(
            partial(self._set, "attitude")
        )
        sheet = Choice([("", "—"), *sheets], subject.character, "sheet", tr("Sheet")).on_change(
            partial(self._set, "character")
        )
        opener = button(tr("Open"), self._open_sheet, "link", name="open-sheet") if sheet.value else None
        parley = button(
            tr("Parley") + "…", partial(ask_parley, self, self._desk, self._id), glyph="dice", name="parley"
        )
        fields = form(
            (tr("Attitude"), row(grown(attitude), parley if self._can_be_persuaded else None)),
            (tr("Sheet"), row(grown(sheet), opener)),
        )
        if (character := self._desk.campaign.characters.get(subject.character)) and character.is_named:
            hurts = Elided(fate_text(replace(character, lot=None)) * (character.fate is not Fate.DEAD), "muted")
            add_field(fields, tr("Fate"), row(lot_button(self._desk, character), grown(hurts)))
        return fields

    def _open_sheet(self) -> None:
        self._desk.choose(self._subject.character)
        self._desk.asked_for.emit("party", None)

    def _fill(self, menu: QMenu) -> None:
        desk, subject = self._desk, self._subject
        if self._can_be_persuaded:
            conflict = partial(ask_social_conflict, self, desk, self._id)
            add_action(menu, tr("Social Conflict") + "…", conflict, "social-conflict")
        add_action(
            menu,
            tr("Choose a picture") + "…",
            partial(choose_picture, self, desk, PICTURE_PIXELS, self._take),
            "picture",
        )
        if subject.picture:
            add_action(menu, tr("Remove the picture"), partial(self._set, "picture", ""), "no-picture")
        if not subject.secret:
            add_action(menu, tr("Forum post") + "…", lambda: SubjectPostDialog(self, desk, self._id).open(), "post")
        add_action(menu, tr("Delete"), partial(desk.do, DeleteSubject(self._id)), "delete")

    def _take(self, picture: bytes) -> None:
        self._desk.do(SetSubject(replace(self._subject, picture=blob_hash(picture))), [picture])

    def _build_texts(self) -> QLayout:
        pieces: list[Piece] = []
        for field, words in (("text", tr("What the party knows")), ("notes", tr("The GM's notes, never posted"))):
            editor = self._editors[field] = styled(Notes(getattr(self._subject, field), ""), name=field)
            editor.setAccessibleName(words)
            editor.setFixedHeight(110)
            editor.committed.connect(partial(self._set, field))
            pieces += [text(words, "muted"), editor, 4]
        return column(*pieces, gap=4)

    def _build_entries(self) -> QLayout:
        campaign = self._desk.campaign
        names = names_in(campaign)
        naming = [
            entry
            for entry in reversed(in_order(campaign))
            if any(it.key == self._id for it in mentions_in(whole_text(campaign, entry), names))
        ]
        if not naming:
            return column(text(tr("No entry has this name yet."), "muted"))
        title = text(tr("In %n entry(s)", count=len(naming)), "section")
        return column(title, *map(self._line_for, naming[:_MOST_ENTRIES]), gap=2)

    def _line_for(self, entry: SagaEntry) -> QLayout:
        go = partial(self._desk.asked_for.emit, "saga", entry)
        opener = button(tr("Open"), go, "link", name=f"open-entry:{entry.id}")
        return row(Elided(heading_of(self._desk.campaign, entry)), opener, STRETCH)
