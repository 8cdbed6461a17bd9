"""A post in the chosen forum's markup, copied a message at a time."""

from collections.abc import Sequence

from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from gui.desk import Desk
from gui.language import tr
from gui.posts.markup import FORUMS, messages_of
from gui.posts.post import Post
from gui.widgets.basics import Piece, button, grown, row, styled
from gui.widgets.dialogs import Dialog
from gui.widgets.inputs import Choice
from gui.widgets.keys import bind


class PostDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, tr("Forum post"))
        self.desk = desk
        self._messages: list[str] = []
        self._copied = 0
        forums = [(key, forum.name or tr("Plain text")) for key, forum in FORUMS.items()]
        self._forum = Choice(forums, desk.settings.get("forum"), "forum").on_change(self.write)
        self._forum.setAccessibleName(tr("Forum"))
        self._preview = styled(QPlainTextEdit(readOnly=True), name="post")
        self._preview.setAccessibleName(self.windowTitle())
        self._preview.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))  # for the map's columns
        self._copy = button("", self._copy_next, "main", glyph="copy", name="ok")

    def furnish(self, choices: Sequence[Piece] = (), buttons: Sequence[Piece] = (), beside: Piece = None) -> None:
        body: list[Piece] = [
            row(grown(self._forum), *choices, gap=12),
            grown(row(beside, grown(self._preview), gap=12)),
        ]
        self.lay_out(body, *buttons, button(tr("Cancel"), self.reject), self._copy)
        self._copy.setDefault(True)
        self._copy.setFocus()
        bind(self, "Ctrl+Return", self._copy_next)
        self.fit_to(1120 if beside else 820, 640)
        self.write()

    def post(self) -> Post:
        raise NotImplementedError

    def copied(self) -> None:
        """All of it has been."""
        self.desk.informed.emit(tr("The post is copied."))

    def write(self, _changed: object = None) -> None:
        self._messages, self._copied = messages_of(self.post(), FORUMS[self._forum.value]), 0
        self._show_next()

    def _show_next(self) -> None:
        self._preview.setPlainText(self._messages[self._copied])
        several = tr("Copy part {number} of {total}", number=self._copied + 1, total=len(self._messages))
        self._copy.setText(several if len(self._messages) > 1 else tr("Copy"))
        self._copy.setAccessibleName(self._copy.text())

    def _copy_next(self) -> None:
        QGuiApplication.clipboard().setText(self._messages[self._copied])
        self.desk.settings.set("forum", self._forum.value)
        self._copied += 1
        if self._copied < len(self._messages):
            self._show_next()
        else:
            self.accept()
            self.copied()


class ReadyPostDialog(PostDialog):
    """For a post that leaves nothing to choose but the forum."""

    def __init__(self, parent: QWidget, desk: Desk, post: Post) -> None:
        super().__init__(parent, desk)
        self._post = post
        self.furnish()

    def post(self) -> Post:
        return self._post
