"""Copying a stretch of the fight as a forum post, and its board as a picture."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from gui.desk import Desk
from gui.language import tr
from gui.posts.post import STRETCHES, Post, post_of, start_of
from gui.screens.board.players.window import board_picture, save_board_picture
from gui.theme.icons import icon
from gui.widgets.basics import button, column, grown, styled, text
from gui.widgets.inputs import Choice, check_box
from gui.widgets.post_dialog import PostDialog
from rules.derived.scene import Scene
from rules.history.posting import KeepWords, MarkPosted
from rules.state.encounter import OwnWords


class FightPostDialog(PostDialog):
    def __init__(self, parent: QWidget, desk: Desk, encounter: str) -> None:
        super().__init__(parent, desk)
        record = desk.file.record(encounter)
        self._encounter, self._record = encounter, record.entries if record else ()
        self._stands = record.as_it_stands(desk.campaign) if record else desk.campaign
        self._words = desk.campaign.encounters[encounter].own_words
        self._stretch = Choice([(key, tr(words)) for key, words in STRETCHES.items()], name="stretch")
        self._stretch.on_change(self._start_over).setAccessibleName(tr("What to post"))
        self._secrets = check_box(tr("With the GM's secrets"), False, self._start_over, "secrets")
        self._copy_picture = button(
            tr("Copy the board as a picture"), self._copy_board, glyph="picture", name="copy-board"
        )
        save = button(tr("Save it") + "…", self._save_board, name="save-board")
        self._story, self._advice = (
            styled(QPlainTextEdit(tabChangesFocus=True), name="story"),
            text("", "muted", wrap=True),
        )
        self._story.setAccessibleName(tr("What the post tells"))
        self._story.textChanged.connect(self._edited)
        self._tell()
        beside = grown(column(self._advice, grown(self._story)))
        self.furnish([grown(self._stretch), self._secrets], [self._copy_picture, save], beside)

    @property
    def _is_the_next_post(self) -> bool:
        return self._stretch.value == "new" and not self._secrets.isChecked()

    def _post_with(self, words: OwnWords | None) -> Post:
        scene = Scene(self._stands, self._encounter)
        encounters = {self._encounter: replace(scene.encounter, own_words=words)}
        scene = Scene(replace(self._stands, encounters=encounters), self._encounter)
        return post_of(self._record, scene, self._stretch.value, for_players=not self._secrets.isChecked())

    def _start_over(self, _changed: object = None) -> None:
        self._tell()
        self.write()

    def _tell(self) -> None:
        plain = self._post_with(None)
        self._given, self._post = plain.story.lines, self._post_with(self._words) if self._words else plain
        with QSignalBlocker(self._story):
            self._story.setPlainText("\n".join(self._post.story.lines))
        self._story.setReadOnly(not self._is_the_next_post)
        self._advice.setText(
            tr("Change any line, and add your own. They are kept with the fight.")
            if self._is_the_next_post
            else tr("Only the players' next post can be edited.")
        )

    def _edited(self) -> None:
        written = tuple(self._story.toPlainText().splitlines())
        self._words = OwnWords(self._given, written) if written != self._given else None
        self._post = replace(self._post, story=replace(self._post.story, lines=written))
        self.write()

    def post(self) -> Post:
        return self._post

    def copied(self) -> None:
        unposted = self._record[start_of(self._record, "new") :]
        is_news = not self._secrets.isChecked() and (unposted or self._words)
        if self.desk.do(MarkPosted(self._encounter, self._words)) if is_news else self._keep_words():
            super().copied()

    def reject(self) -> None:
        self._keep_words()
        super().reject()

    def _keep_words(self) -> bool:
        kept = self.desk.campaign.encounters[self._encounter].own_words
        return kept == self._words or self.desk.do(KeepWords(self._encounter, self._words))

    def _copy_board(self) -> None:
        picture = board_picture(self.desk, self._encounter, secrets=self._secrets.isChecked())
        QGuiApplication.clipboard().setImage(picture)
        self._copy_picture.setIcon(icon("check"))

    def _save_board(self) -> None:
        save_board_picture(self, self.desk, self._encounter, secrets=self._secrets.isChecked())
