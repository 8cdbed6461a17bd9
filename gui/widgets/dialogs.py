"""Dialogs. None blocks the event loop, and a refused one stays open with what was typed."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QDialog,
    QFileDialog,
    QFormLayout,
    QLayout,
    QWidget,
)

from gui.desk import Desk
from gui.language import tr
from gui.pictures import check_size, encoded, picture_from
from gui.widgets.basics import STRETCH, Action, Piece, button, column, row, scroll_to, scrolling, text
from gui.widgets.search_focus import search_box_in, type_into
from gui.wording.refusals import file_error_text, refusal_text
from models.errors import FileError
from models.exchange.text import read_bytes, write_file
from rules.core import limits
from rules.core.refusal import Refusal
from rules.engine.steps import Step

_FIELD_HEIGHT = 32
_AROUND_THE_BODY = 3  # the title, a gap and the buttons


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(440)
        self._scrolls = False

    def lay_out(self, body: Iterable[Piece], *buttons: Piece) -> None:
        title = text(self.windowTitle(), "title", wrap=True)
        self.setLayout(column(title, *body, 4, row(STRETCH, *buttons), gap=10, margins=20))
        if self.hasHeightForWidth():
            self.fit_contents()

    def fit_contents(self) -> None:
        """Left to itself, Qt makes room for the text at its narrowest, and stops at two thirds of the screen."""
        width = max(self.minimumWidth(), self.sizeHint().width())
        self.resize(width, self.heightForWidth(width) if self.hasHeightForWidth() else self.sizeHint().height())

    def fit_to(self, width: int, height: int) -> None:
        """That size, or as much of it as the window has room for."""
        self.resize(QSize(width, height).boundedTo(self._room))

    @property
    def _room(self) -> QSize:
        """The main window fits the screen, so what is a little smaller does too."""
        window: QWidget = self
        while parent := window.parentWidget():
            window = parent
        return window.size() - QSize(16, 16)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._scroll_if_too_tall()
            self.fit_to(self.width(), self.height())
            if not self.focusWidget() and (search := search_box_in(self)):
                search.setFocus()
        super().showEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (isinstance(self.focusWidget(), QAbstractButton) and type_into(search_box_in(self), event)):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.isVisible() and self.height() > self._room.height():  # what it holds has grown
            QTimer.singleShot(0, self, self._scroll_if_too_tall)

    def _scroll_if_too_tall(self) -> None:
        """All between the title and the buttons then scrolls."""
        whole = self.layout()
        if self._scrolls or not isinstance(whole, QBoxLayout):
            return
        if max(self.minimumSizeHint().height(), whole.minimumHeightForWidth(self.width())) <= self._room.height():
            return
        self._scrolls, typing = True, self.focusWidget()
        body = column(gap=whole.spacing(), margins=(0, 0, 8, 0))
        while whole.count() > _AROUND_THE_BODY:
            share, item = whole.stretch(1), whole.takeAt(1)
            if item and (inner := item.layout()):
                body.addLayout(inner, share)
            elif item and (widget := item.widget()):
                body.addWidget(widget, share)
        whole.insertWidget(1, area := scrolling(body), 1)
        area.setMinimumWidth(body.minimumSize().width() + area.verticalScrollBar().sizeHint().width())
        area.show()
        whole.activate()
        self.resize(self.width(), self._room.height())
        if typing:
            typing.setFocus()


class CommandDialog(Dialog):
    """Asks for what a command needs, then does it."""

    def __init__(
        self,
        parent: QWidget,
        desk: Desk,
        title: str,
        body: Iterable[Piece],
        verb: str,
        command: Callable[[], Step | None],
        done: Action | None = None,
    ) -> None:
        super().__init__(parent, title)
        self._desk, self._command, self._done = desk, command, done
        self.pictures: list[bytes] = []
        self._why = text("", tone="blood", wrap=True, name="why")
        self._overrule = button(tr("Allow as GM"), partial(self.submit, overrule=True), name="overrule")
        self.ok = button(verb, self.submit, "main", name="ok")
        self.lay_out([*body, self._why], self._overrule, button(tr("Cancel"), self.reject, name="cancel"), self.ok)
        self.ok.setDefault(True)
        self._why.hide()
        self._overrule.hide()

    def submit(self, *, overrule: bool = False) -> None:
        try:
            if not (command := self._command()):
                return
            self._desk.attempt(command, self.pictures, overrule=overrule)
        except Refusal as refusal:
            self.complain(refusal_text(refusal))
            self._overrule.setVisible(self._desk.may_overrule(refusal))
        except FileError as error:
            self.complain(file_error_text(error))
        else:
            self.accept()
            if self._done:
                self._done()

    def complain(self, why: str) -> None:
        self._why.setText(why)
        self._why.show()
        QTimer.singleShot(0, self._why, partial(scroll_to, self._why))


def form(*fields: tuple[str, QWidget | QLayout], line_height: int = _FIELD_HEIGHT) -> QFormLayout:
    layout = QFormLayout()
    layout.setSpacing(8)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for words, field in fields:
        add_field(layout, words, field, line_height)
    return layout


def add_field(layout: QFormLayout, words: str, field: QWidget | QLayout, line_height: int = _FIELD_HEIGHT) -> None:
    label = text(words, "muted")
    label.setMinimumHeight(line_height if words else 0)
    layout.addRow(label, field)
    if isinstance(field, QWidget) and words:
        field.setAccessibleName(words)
    elif isinstance(field, QLayout):
        for at in range(field.count()):
            if (item := field.itemAt(at)) and (part := item.widget()) and not part.accessibleName():
                part.setAccessibleName(f"{words} {at + 1}")


def choose_file(
    parent: QWidget,
    title: str,
    kinds: str,
    chosen: Callable[[Path], object],
    save_as: Path | None = None,
    *,
    overwrites: bool = True,
) -> None:
    dialog = QFileDialog(parent.window(), title, str(save_as.parent) if save_as else "", kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(save_as.suffix.lstrip("."))
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not overwrites)
        dialog.selectFile(save_as.name)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    dialog.open()


def _reporting(desk: Desk, use: Callable[[Path], object]) -> Callable[[Path], None]:
    def guarded(path: Path) -> None:
        try:
            use(path)
        except FileError as error:
            desk.report(error)

    return guarded


def open_file(parent: QWidget, desk: Desk, title: str, kinds: str, use: Callable[[Path], object]) -> None:
    choose_file(parent, title, kinds, _reporting(desk, use))


def save_file(
    parent: QWidget, desk: Desk, title: str, name: str, suffix: str, make: Callable[[], bytes], note: str = ""
) -> None:
    """Offer to write `make()` beside the campaign, under a name made safe for any system."""

    def write(path: Path) -> None:
        if path.resolve() in (desk.path.resolve(), desk.file.path.resolve()):
            raise FileError(path, "same-file")
        write_file(path, make())
        desk.informed.emit(f"{tr('Saved: {path}', path=str(path))}\n{note}".strip())

    safe = re.sub(r'[\\/:*?"<>|\x00-\x1f]', "_", name)[:80].strip(". ") or "Skjaldborg"
    choose_file(parent, title, f"*{suffix}", _reporting(desk, write), desk.path.with_name(safe + suffix))


def choose_picture(parent: QWidget, desk: Desk, longest_side: int, use: Callable[[bytes], object]) -> None:
    def read(path: Path) -> None:
        check_size(data := read_bytes(path, limits.PICTURE_BYTES), path)
        if not (image := picture_from(data, longest_side)):
            raise FileError(path, "not-a-picture")
        use(encoded(image, "PNG" if image.hasAlphaChannel() else "JPEG"))

    open_file(parent, desk, tr("Choose a picture"), tr("Pictures") + " (*.png *.jpg *.jpeg *.webp *.gif *.bmp)", read)
