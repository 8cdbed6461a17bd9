"""A part of a screen that is built anew when what it shows has changed."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from gui.widgets.basics import column, frame

_NOTHING_YET = object()


class Section(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._box = column(gap=0)
        self.setLayout(self._box)
        self._key = _NOTHING_YET
        self._body: QWidget | None = None

    def forget(self) -> None:
        """The next `show_for` builds it anew, whatever its key."""
        self._key = _NOTHING_YET

    def show_for(self, key: object, build: Callable[[], QWidget | QLayout | None]) -> None:
        """`key` is all that `build` depends on. The focus comes back to the widget of the same name."""
        if key == self._key:
            return
        self._key = key
        focused = QApplication.focusWidget()
        name = focused.objectName() if focused and self.isAncestorOf(focused) else None
        old, made = self._body, build()
        self._body = frame(made) if isinstance(made, QLayout) else made
        if old:
            self._box.removeWidget(old)  # first, or all around would make room for both, and be painted again
        if self._body:
            self._box.addWidget(self._body)
            self._body.show()
        if name is not None:
            # Left to itself, Qt would pass the focus down the chain and scroll there.
            heir = self._body.findChild(QWidget, name) if self._body and name else None
            (heir or self).setFocus(Qt.FocusReason.OtherFocusReason)
        if old:
            old.hide()
            old.deleteLater()  # not at once: one of its buttons may be what called us
        if self.parentWidget() or not self._body:  # or it would open as a window
            self.setVisible(self._body is not None)

    def tab_after(self, previous: QWidget) -> QWidget:
        """Qt puts what is built late last in the order of Tab. Returns the last control here, or else `previous`."""
        for control in self._body.findChildren(QWidget) if self._body else ():
            if (
                control.focusPolicy() & Qt.FocusPolicy.TabFocus
                and not control.focusProxy()
                and control.isVisibleTo(self)
            ):
                QWidget.setTabOrder(previous, control)
                previous = control
        return previous
