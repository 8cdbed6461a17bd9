"""The saga's people and places: a list, and the card of the chosen one."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from gui.desk import Desk
from gui.language import tr
from gui.screens.saga.page import Part
from gui.screens.saga.subject_card import SubjectCard
from gui.widgets.basics import button, column, empty_state, frame, grown, row, scrolling
from gui.widgets.dialogs import CommandDialog, form
from gui.widgets.entry_table import Column, EntryTable, Listed
from gui.widgets.inputs import check_box, line_edit, search_box
from gui.widgets.section import Section
from gui.wording.saga_text import SUBJECT_KINDS
from rules.catalogue.names import folded
from rules.saga.subjects import SetSubject
from rules.state.saga import Subject, SubjectKind


class SubjectsPage(Part):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._search = search_box(tr("A name"), self.refresh)
        self._list = EntryTable([Column("")], "subjects")
        self._list.setHeaderHidden(True)
        self._list.setAccessibleName(tr("People and places"))
        self._list.steer_from(self._search)
        self._list.picked.connect(self.refresh)
        self._chosen = Section()
        self._card: SubjectCard | None = None
        adding = (
            button(words, partial(self._ask, kind, words), "link", glyph="plus", name=f"add-{kind}")
            for kind, words in ((SubjectKind.PERSON, tr("Person")), (SubjectKind.PLACE, tr("Place", "geographic")))
        )
        left = frame(column(self._search, grown(self._list), row(*adding), margins=12), "left", width=240)
        self.setLayout(row(left, grown(scrolling(column(grown(self._chosen), margins=(16, 12, 16, 14)))), gap=0))

    def refresh(self) -> None:
        subjects, asked = self.desk.campaign.subjects, folded(self._search.text())
        self._list.show_rows(
            [
                Listed(str(it.id), (it.name,), tr(words), "lock" if it.secret else "")
                for kind, words in SUBJECT_KINDS.items()
                for it in sorted(subjects.values(), key=lambda it: folded(it.name))
                if it.kind is kind and any(asked in folded(name) for name in (it.name, *it.other_names))
            ]
        )
        self._chosen.show_for((self._list.key, bool(subjects)), self._build)
        if self._card:
            self._card.refresh()

    def _build(self) -> QWidget | QLayout:
        self._card = SubjectCard(self.desk, int(key)) if (key := self._list.key) else None
        if self._card:
            return self._card
        if self.desk.campaign.subjects:
            return empty_state("", tr("Nothing has such a name."))
        advice = tr("Add a person or a place, and the name becomes a link wherever the saga has it.")
        return empty_state(tr("Nobody is met yet"), advice)

    def _ask(self, kind: SubjectKind, title: str) -> None:
        name, secret = (
            line_edit(self._search.text(), name="name"),
            check_box(tr("Secret from the players"), name="secret"),
        )
        CommandDialog(
            self,
            self.desk,
            title,
            [form((tr("Name", "person") if kind is SubjectKind.PERSON else tr("Name"), name), ("", secret))],
            tr("Add"),
            lambda: SetSubject(Subject(0, kind, name.text(), secret=secret.isChecked())),
            lambda: self.show_subject(max(self.desk.campaign.subjects)),
        ).open()

    def show_subject(self, subject: int) -> None:
        self._search.clear()
        self._list.select(str(subject))
