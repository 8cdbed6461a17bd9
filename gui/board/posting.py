"""Copying a stretch of the fight as a forum post."""

from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from gui.desk import Desk
from gui.language import tr
from gui.reports.markup import FORUMS, messages_of
from gui.reports.post import STRETCHES, Told, post_of, stretch_of
from gui.settings import Settings
from gui.widgets.basics import button, grown, row, styled
from gui.widgets.dialogs import Dialog
from gui.widgets.inputs import Choice, check_box
from rules.fight.prepare import MarkPosted
from rules.fight.scene import Scene


def _record_of(desk: Desk, encounter: str) -> list[Told]:
    record = desk.file.record(encounter)
    reruns = record.played_again(desk.campaign, encounter) if record else []
    return [
        Told(rerun.was.events, rerun.before, rerun.outcome.campaign if rerun.outcome else rerun.before)
        for rerun in reruns
    ]


class PostDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, encounter: str) -> None:
        super().__init__(parent, tr("Forum post"))
        self._desk, self._encounter, self._settings = desk, encounter, Settings()
        self._record = _record_of(desk, encounter)
        self._messages: list[str] = []
        self._copied = 0
        forums = [(key, forum.name or tr("Plain text")) for key, forum in FORUMS.items()]
        self._forum = Choice(forums, self._settings.get("forum"), "forum").on_change(self._write)
        self._stretch = Choice([(key, tr(words)) for key, words in STRETCHES.items()], name="stretch")
        self._stretch.on_change(self._write)
        self._secrets = check_box(tr("With the GM's secrets"), False, self._write, "secrets")
        self._preview = styled(QPlainTextEdit(readOnly=True), name="post")
        self._preview.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))  # for the map's columns
        self._copy = button("", self._copy_next, "main", glyph="copy", name="ok")
        choices = row(grown(self._stretch), grown(self._forum), self._secrets, gap=12)
        self.lay_out([choices, grown(self._preview)], button(tr("Cancel"), self.reject), self._copy)
        self.resize(820, 640)
        self._write()

    def _write(self, _changed: object = None) -> None:
        told = stretch_of(self._record, self._encounter, self._stretch.value)
        post = post_of(told, Scene(self._desk.campaign, self._encounter), for_players=not self._secrets.isChecked())
        self._messages, self._copied = messages_of(post, FORUMS[self._forum.value]), 0
        self._show_next()

    def _show_next(self) -> None:
        self._preview.setPlainText(self._messages[self._copied])
        several = tr("Copy part {number} of {total}", number=self._copied + 1, total=len(self._messages))
        self._copy.setText(several if len(self._messages) > 1 else tr("Copy"))

    def _copy_next(self) -> None:
        QGuiApplication.clipboard().setText(self._messages[self._copied])
        self._settings.set("forum", self._forum.value)
        self._copied += 1
        if self._copied < len(self._messages):
            self._show_next()
            return
        self.accept()
        is_news = not self._secrets.isChecked() and stretch_of(self._record, self._encounter, "new")
        if not is_news or self._desk.do(MarkPosted(self._encounter)):
            self._desk.informed.emit(tr("The post is copied."))
