"""Copying a stretch of the fight as a forum post, and its board as a picture."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from gui.desk import Desk
from gui.language import tr
from gui.posts.post import STRETCHES, Post, post_of, stretch_of
from gui.screens.board.public import board_picture, save_board_picture
from gui.theme.icons import icon
from gui.widgets.basics import button, grown
from gui.widgets.inputs import Choice, check_box
from gui.widgets.post_dialog import PostDialog
from rules.combat.setup.encounters import MarkPosted
from rules.derived.scene import Scene


class FightPostDialog(PostDialog):
    def __init__(self, parent: QWidget, desk: Desk, encounter: str) -> None:
        super().__init__(parent, desk)
        record = desk.file.record(encounter)
        self._encounter, self._record = encounter, record.entries if record else ()
        self._scene = Scene(record.as_it_stands(desk.campaign) if record else desk.campaign, encounter)
        self._stretch = Choice([(key, tr(words)) for key, words in STRETCHES.items()], name="stretch")
        self._stretch.on_change(self.write).setAccessibleName(tr("What to post"))
        self._secrets = check_box(tr("With the GM's secrets"), False, self.write, "secrets")
        self._copy_picture = button(
            tr("Copy the board as a picture"), self._copy_board, glyph="picture", name="copy-board"
        )
        save = button(tr("Save it") + "…", self._save_board, name="save-board")
        self.furnish([grown(self._stretch), self._secrets], [self._copy_picture, save])

    def post(self) -> Post:
        told = stretch_of(self._record, self._encounter, self._stretch.value)
        return post_of(told, self._scene, for_players=not self._secrets.isChecked())

    def copied(self) -> None:
        is_news = not self._secrets.isChecked() and stretch_of(self._record, self._encounter, "new")
        if not is_news or self.desk.do(MarkPosted(self._encounter)):
            super().copied()

    def _copy_board(self) -> None:
        picture = board_picture(self.desk, self._encounter, secrets=self._secrets.isChecked())
        QGuiApplication.clipboard().setImage(picture)
        self._copy_picture.setIcon(icon("check"))

    def _save_board(self) -> None:
        save_board_picture(self, self.desk, self._encounter, secrets=self._secrets.isChecked())
