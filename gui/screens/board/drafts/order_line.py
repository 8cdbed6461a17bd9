"""The line in which the GM types an order, and through which pasted posts come to the Board."""

from functools import partial
from itertools import accumulate
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFrame, QLayout, QLineEdit

from gui.language import tr
from gui.screens.board.drafts import POSTS
from gui.screens.board.steering import Steering
from gui.widgets.basics import STRETCH, button, column, grown, row, styled, text
from gui.widgets.section import Section
from gui.wording.refusals import refusal_text
from rules.core.refusal import Refusal
from rules.derived.scene import Scene
from rules.engine.at_the_table import AtTheTable
from rules.state.encounter import Stage

if TYPE_CHECKING:
    from gui.screens.board.drafts.pasted_posts import PastedPosts

_A_PAUSE_IN_TYPING = 250  # ms
_MOST_OFFERS, _ROOM = 4, 42  # and the characters that fit in their line


class OrderLine(QFrame):
    """The reader and its dictionary are loaded on first use. `drafts` is the place where its list appears."""

    def __init__(self, steering: Steering) -> None:
        super().__init__()
        self._steering, self._desk, self.drafts = steering, steering.desk, Section()
        self._posts: PastedPosts | None = None
        self._line = styled(_Line(self), name="order")
        self._line.setPlaceholderText(tr("Type an order") + " (O)")
        self._line.setAccessibleName(tr("Type an order"))
        self._line.returnPressed.connect(self._give)
        self._reading = text("", "muted", wrap=True, name="reading")
        self._reading.hide()
        self._pause = QTimer(self, singleShot=True, interval=_A_PAUSE_IN_TYPING)
        self._pause.timeout.connect(self._show_reading)
        self._line.textChanged.connect(self._pause.start)
        self._line.textChanged.connect(self._offer)
        self._offers, self._offered = Section(), list[tuple[str, int]]()
        hint = tr("Copy the forum's page or the chat, and paste it here") + " (Ctrl+V)"
        paste = button(tr("Paste posts"), self.paste_clipboard, glyph="speech", name="paste-posts", hint=hint)
        self._line.textChanged.connect(lambda typed: paste.setVisible(not typed))  # an order needs the room
        styled(self, "foot").setLayout(
            column(self._reading, self._offers, row(grown(self._line), paste, gap=6), gap=4, margins=(14, 8, 12, 8))
        )

    def refresh(self, scene: Scene) -> None:
        self.setVisible(scene.encounter.stage is Stage.RUNNING)
        if POSTS in self._desk.unfinished:
            self._list.refresh(scene)

    @property
    def is_drafting(self) -> bool:
        return POSTS in self._desk.unfinished and self._list.is_open

    def take_focus(self) -> None:
        if self.isVisible():
            self._line.setFocus()

    @property
    def _list(self) -> "PastedPosts":
        if not self._posts:
            from gui.screens.board.drafts.pasted_posts import PastedPosts

            self._posts = posts = PastedPosts(self._steering)
            self.drafts.show_for(True, lambda: posts)
        return self._posts

    # Pasting

    def paste_clipboard(self) -> None:
        if not self.paste(QGuiApplication.clipboard().text()):
            self._desk.informed.emit(tr("This is a character, a fight or a map. Ctrl+V imports it."))

    def paste_page(self) -> bool:
        """Drafts the clipboard if it holds players' posts: a dice field would keep one roll, and lose the rest."""
        from models.exchange.posts.pages.post import Role
        from models.exchange.posts.pages.reader import posts_in

        if not self.isVisible():
            return False
        pasted = QGuiApplication.clipboard().text()
        try:
            return any(it.header and it.header.role is Role.PLAYER for it in posts_in(pasted)) and self.paste(pasted)
        except Refusal as refusal:
            self._desk.refused.emit(refusal_text(refusal), None)
            return True

    def paste(self, pasted: str) -> bool:
        """Returns False for what is rather to be imported. Any other text gets its drafts, or an answer."""
        from gui.importing.pasting import can_be_imported

        if can_be_imported(pasted, self._desk):
            return False
        try:
            if not self._list.paste(pasted):
                self._desk.informed.emit(tr("No post or order is in this text. Copy the page with its posts' headers."))
        except Refusal as refusal:
            self._desk.refused.emit(refusal_text(refusal), None)
        return True

    # Typing

    def _offer(self, typed: str) -> None:
        from models.exchange.posts.drafts.completions import completions

        found = completions(typed, self._steering.scene, self._steering.orders.chosen, _MOST_OFFERS)
        self._offered = [] if typed.endswith(" ") else [(it.text, it.start) for it in found]
        self._offers.show_for(self._offered, self._chips)

    def _chips(self) -> QLayout | None:
        widths = accumulate(len(words) + 3 for words, _ in self._offered)
        chips = [
            button(words[:_ROOM], partial(self.complete, at), "chip", name=f"offer:{at}", hint="" if at else "Tab")
            for at, ((words, _), width) in enumerate(zip(self._offered, widths, strict=True))
            if width <= _ROOM or not at
        ]
        return row(*chips, STRETCH, gap=4) if chips else None

    def complete(self, offer: int = 0) -> bool:
        """Returns whether there was anything to complete."""
        for words, start in self._offered[offer : offer + 1]:
            self._line.setText(f"{self._line.text()[:start]}{words} ")
            return True
        return False

    def _show_reading(self) -> None:
        from gui.screens.board.drafts.post_rows import order_text
        from gui.wording.drafts import reason_text
        from models.exchange.posts.drafts.reader import typed_order

        typed, scene, words = self._line.text().strip(), self._steering.scene, ""
        if typed:
            try:
                draft = typed_order(typed, scene, AtTheTable(scene.campaign), self._steering.orders.chosen)
            except Refusal as refusal:
                words = refusal_text(refusal)
            else:
                read = [f"{scene.name(draft.who)}: {order_text(scene, draft.commands)}"] if draft.commands else []
                words = " ".join([*read, *map(reason_text, draft.reasons)])
        self._reading.setText(words)
        self._reading.setVisible(bool(words))

    def _give(self) -> None:
        if not (typed := self._line.text().strip()):
            return
        view = self._steering.view
        view.setFocus()  # a question takes the keyboard from the map, and never from a line being typed in
        try:
            if self._list.type(typed):
                self._line.clear()
                self._show_reading()
            else:
                self._desk.informed.emit(tr("That is no order. Try: Helgi goes to E5 and attacks Raider 2."))
        except Refusal as refusal:
            self._desk.refused.emit(refusal_text(refusal), None)
        if view.hasFocus():
            self._line.setFocus()


class _Line(QLineEdit):
    def __init__(self, owner: OrderLine) -> None:
        super().__init__()
        self._owner = owner

    def focusNextPrevChild(self, forward: bool) -> bool:
        return (forward and self._owner.complete()) or super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste) and "\n" in QGuiApplication.clipboard().text().strip():
            self._owner.paste_clipboard()
        else:
            super().keyPressEvent(event)
