"""Things to type in and choose from."""

from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from functools import partial
from typing import Generic, TypeVar, cast

from PySide6.QtCore import QEvent, QLocale, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QValidator
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QFrame,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

from gui.language import number, tr
from gui.theme.icons import icon
from gui.theme.palette import colors
from gui.widgets.basics import button, no_mnemonic, row, styled
from rules.core import limits

T = TypeVar("T")
_A_PAUSE_IN_TYPING = 3000  # ms


def line_edit(words: str = "", placeholder: str = "", name: str = "", look: str = "") -> QLineEdit:
    edit = styled(QLineEdit(words), look, name)
    edit.setPlaceholderText(placeholder)
    edit.setAccessibleName(placeholder)
    edit.setCursorPosition(0)
    return edit


def committing(edit: QLineEdit, commit: Callable[[str], object]) -> QLineEdit:
    """Commit what was typed, as one change, on Enter or when the focus leaves."""

    def finished() -> None:
        if edit.isModified():
            edit.setModified(False)
            commit(edit.text().strip())

    edit.setProperty("commits", True)
    edit.editingFinished.connect(finished)
    return edit


class _UndoLetThrough(QObject):
    """From a search box, Undo and Redo are the campaign's: Enter there may have just bought something."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is not QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        return event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)


def search_box(placeholder: str, changed: Callable[[], object], name: str = "search") -> QLineEdit:
    edit = line_edit("", placeholder, name)
    edit.addAction(icon("search", colors().muted), QLineEdit.ActionPosition.LeadingPosition)
    clear = edit.addAction(icon("close", colors().muted), QLineEdit.ActionPosition.TrailingPosition)
    clear.setText(tr("Clear"))
    clear.setVisible(False)
    clear.triggered.connect(edit.clear)
    edit.textChanged.connect(lambda typed: clear.setVisible(bool(typed)))
    edit.textChanged.connect(lambda: changed())
    edit.installEventFilter(_UndoLetThrough(edit))
    return edit


def check_box(
    words: str, checked: bool = False, toggled: Callable[[bool], object] | None = None, name: str = ""
) -> QCheckBox:
    box = styled(QCheckBox(no_mnemonic(words)), name=name)
    box.setChecked(checked)
    if toggled:
        box.toggled.connect(lambda now: toggled(now))
    return box


class _WheelGuard(QObject):
    """Scrolling a page must not change a value that happens to pass under the pointer."""

    def __init__(self, box: QWidget) -> None:
        super().__init__(box)
        box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        box.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel:
            event.ignore()
            return True
        return False


def spin_box(value: int, least: int = 0, most: int = limits.NUMBER, name: str = "") -> QSpinBox:
    box = styled(QSpinBox(), name=name)
    _WheelGuard(box)
    box.setRange(least, most)
    box.setValue(value)
    return box


class AmountBox(QDoubleSpinBox):
    """Money or kilograms, with a point or a comma."""

    def __init__(self, amount: Decimal, name: str = "", *, signed: bool = False) -> None:
        super().__init__()
        self.setObjectName(name)
        _WheelGuard(self)
        self.setLocale(QLocale.c())
        self.setDecimals(3)
        self.setRange(-float(limits.MONEY) * signed, float(limits.MONEY))
        self.setButtonSymbols(QDoubleSpinBox.ButtonSymbols.NoButtons)
        self.setValue(float(amount))
        self.setMinimumWidth(64)

    @property
    def amount(self) -> Decimal:
        self.interpretText()
        return _exact(self.value())

    @property
    def typed(self) -> Decimal:
        """As `amount`, but leaves half-typed text as it is."""
        return _exact(self.value())

    def textFromValue(self, value: float) -> str:
        return number(_exact(value))

    def valueFromText(self, text: str) -> float:
        return super().valueFromText(_plain(text))

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        state, *_ = cast(tuple[QValidator.State, ...], super().validate(_plain(text), position))
        return state, text, position


def _exact(value: float) -> Decimal:
    return Decimal(f"{value:.3f}".rstrip("0").rstrip("."))


def _plain(text: str) -> str:
    return text.replace(",", ".").replace("−", "-")


class Choice(QComboBox, Generic[T]):
    """A drop-down of values. They are kept here, since Qt would turn an enum into a string."""

    def __init__(
        self, options: Iterable[tuple[T, str]], current: T | None = None, name: str = "", about: str = ""
    ) -> None:
        super().__init__()
        self.setAccessibleName(about)
        self.setObjectName(name)
        _WheelGuard(self)
        self.setMaxVisibleItems(16)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(4)
        self.values: list[T] = []
        for value, words in options:
            self.values.append(value)
            self.addItem(words)
        if current in self.values:
            self.setCurrentIndex(self.values.index(current))
        self.view().setMinimumWidth(min(480, self.view().sizeHintForColumn(0) + 24))

    @property
    def value(self) -> T:
        return self.values[self.currentIndex()]

    def on_change(self, changed: Callable[[T], object]) -> "Choice[T]":
        self.currentIndexChanged.connect(lambda: changed(self.value))
        return self


class Segments(QFrame):
    """A few choices side by side. With `glyphs`, those that have one show it alone and keep their words as a hint."""

    def __init__(
        self,
        options: Mapping[str, str],
        current: str,
        picked: Callable[[str], object],
        name: str,
        glyphs: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__()
        self._group = QButtonGroup(self)
        for key, words in options.items():
            glyph = (glyphs or {}).get(key, "")
            segment = button(
                "" if glyph else words,
                partial(picked, key),
                "segment",
                glyph=glyph,
                name=f"{name}:{key}",
                hint=glyph and words,
            )
            segment.setCheckable(True)
            segment.setChecked(key == current)
            self._group.addButton(segment)
        styled(self, "sunken").setLayout(row(*self._group.buttons(), gap=0, margins=2))
        self.setFixedHeight(32)

    def pick(self, key: str) -> None:
        next(segment for segment in self._group.buttons() if segment.objectName().endswith(f":{key}")).click()


class Notes(QPlainTextEdit):
    """Free text that is committed as one change when typing pauses or the focus leaves."""

    committed = Signal(str)

    def __init__(self, words: str, placeholder: str) -> None:
        super().__init__()
        self.setPlainText(words)
        self.setPlaceholderText(placeholder)
        self.setAccessibleName(placeholder)
        self.setTabChangesFocus(True)
        self.setAcceptDrops(False)  # a dropped file is for the window to import
        self.setProperty("commits", True)
        self._pause = QTimer(self, singleShot=True, interval=_A_PAUSE_IN_TYPING)
        self._pause.timeout.connect(self._commit)
        self.textChanged.connect(self._pause.start)

    def _commit(self) -> None:
        if self._pause.isActive() or self.document().isModified():
            self._pause.stop()
            self.document().setModified(False)
            self.committed.emit(self.toPlainText())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._commit()
