"""Choosing how much of the saga to post."""

from PySide6.QtWidgets import QWidget

from gui.desk import Desk
from gui.language import tr
from gui.posts.post import Post
from gui.posts.saga import saga_post, subject_post
from gui.widgets.basics import grown, text
from gui.widgets.inputs import Choice, check_box
from gui.widgets.post_dialog import PostDialog
from gui.wording.saga_text import heading_of
from rules.saga.entries import in_order
from rules.state.saga import SagaEntry, Subject


class _SagaPostDialog(PostDialog):
    def __init__(self, parent: QWidget, desk: Desk, entry: SagaEntry | None) -> None:
        super().__init__(parent, desk)
        self._entries = in_order(desk.campaign, for_players=True)
        headings = [(it, heading_of(desk.campaign, it)) for it in reversed(self._entries)]
        self._first = Choice(headings, entry, "from", tr("Entry")).on_change(self.write)
        self._later = check_box(tr("and all after it"), False, self.write, "later")
        self._note = text(tr("Add the pictures on the forum yourself."), "muted", name="pictures")
        self.furnish([grown(self._first, 3), self._later], [self._note])

    def post(self) -> Post:
        first = self._entries.index(self._first.value)
        entries = self._entries[first : None if self._later.isChecked() else first + 1]
        self._note.setVisible(any(it.pictures for it in entries))
        return saga_post(self.desk.campaign, entries)


class SubjectPostDialog(PostDialog):
    def __init__(self, parent: QWidget, desk: Desk, subject: int) -> None:
        super().__init__(parent, desk)
        self._subject: Subject = desk.campaign.subjects[subject]
        self.furnish()

    def post(self) -> Post:
        return subject_post(self._subject)


def ask_saga_post(parent: QWidget, desk: Desk, entry: SagaEntry | None = None) -> None:
    _SagaPostDialog(parent, desk, entry).open()
