"""The line in which the GM types an order, and through which pasted posts come to the Board."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QStringListModel, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCompleter, QFrame, QLineEdit

from gui.language import tr
from gui.screens.board.steering import Steering
from gui.widgets.basics import button, column, grown, row, styled, text
from gui.widgets.section import Section
from gui.wording.refusals import refusal_text
from rules.core.refusal import Refusal
from rules.derived.scene import Scene
from rules.engine.at_the_table import AtTheTable
from rules.state.encounter import Stage

if TYPE_CHECKING:
    from gui.screens.board.pasted_posts import PastedPosts

_A_PAUSE_IN_TYPING = 250  # ms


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
        self._line.textEdited.connect(self._offer)
        self._starts: dict[str, int] = {}
        self._offers = QStringListModel(self)
        self._completer = QCompleter(self._offers, self)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._completer.setWidget(self._line)
        self._completer.activated.connect(self._complete)
        hint = tr("Copy the forum's page or the chat, and paste it here") + " (Ctrl+V)"
        paste = button(tr("Paste posts"), self.paste_clipboard, glyph="speech", name="paste-posts", hint=hint)
        styled(self, "foot").setLayout(
            column(self._reading, row(grown(self._line), paste, gap=6), gap=4, margins=(14, 8, 12, 8))
        )

    def refresh(self, scene: Scene) -> None:
        self.setVisible(scene.encounter.stage is Stage.RUNNING)
        if self._posts:
            self._posts.refresh(scene)

    def take_focus(self) -> None:
        if self.isVisible():
            self._line.setFocus()

    @property
    def _list(self) -> "PastedPosts":
        if not self._posts:
            from gui.screens.board.pasted_posts import PastedPosts

            self._posts = posts = PastedPosts(self._steering)
            self.drafts.show_for(True, lambda: posts)
        return self._posts

    # Pasting

    def paste_clipboard(self) -> None:
        if not self.paste(QGuiApplication.clipboard().text()):
            self._desk.informed.emit(tr("This is a character, a fight or a map. Ctrl+V imports it."))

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

        found = completions(typed, self._steering.scene, self._steering.orders.chosen)
        self._starts = {it.text: it.start for it in found}
        self._offers.setStringList(list(self._starts))
        if found:
            self._completer.complete()
        elif popup := self._completer.popup():
            popup.hide()

    def _complete(self, chosen: str) -> None:
        self._line.setText(f"{self._line.text()[: self._starts[chosen]]}{chosen} ")

    def complete_by_key(self, key: int) -> bool:
        """Tab takes the first offer, and Enter only one that the arrows have picked. Returns whether one was taken."""
        popup = self._completer.popup()
        if not popup or not popup.isVisible():
            return False
        picked = popup.currentIndex().data() if popup.selectionModel().hasSelection() else None
        popup.hide()
        if chosen := picked or (next(iter(self._starts)) if key == Qt.Key.Key_Tab else None):
            self._complete(chosen)
        return bool(chosen)

    def _show_reading(self) -> None:
        from gui.screens.board.post_rows import order_text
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
        try:
            given = bool(typed := self._line.text().strip()) and self._list.type(typed)
        except Refusal as refusal:
            self._desk.refused.emit(refusal_text(refusal), None)
            return
        if given:
            self._line.clear()
            self._show_reading()
        elif typed:
            self._desk.informed.emit(tr("That is no order. Try: Helgi goes to E5 and attacks Raider 2."))


class _Line(QLineEdit):
    def __init__(self, owner: OrderLine) -> None:
        super().__init__()
        self._owner = owner

    def focusNextPrevChild(self, forward: bool) -> bool:
        return (forward and self._owner.complete_by_key(Qt.Key.Key_Tab)) or super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste) and "\n" in QGuiApplication.clipboard().text().strip():
            self._owner.paste_clipboard()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or not self._owner.complete_by_key(event.key()):
            super().keyPressEvent(event)
