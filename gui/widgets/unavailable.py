"""A choice that cannot be made says why."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QMenu, QToolTip, QWidget

from gui.widgets.basics import tip


class _Reason(QObject):
    """Shows it on a click too: that is when he wonders."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.usual_tip = widget.toolTip()
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        released = event.type() == QEvent.Type.MouseButtonRelease
        if released and isinstance(event, QMouseEvent) and isinstance(watched, QWidget) and not watched.isEnabled():
            QToolTip.showText(event.globalPosition().toPoint(), watched.toolTip(), watched)
        return False


def enable_if(choice: QWidget | QAction, possible: object, why_not: str) -> None:
    choice.setEnabled(bool(possible))
    if isinstance(choice, QAction):
        choice.setToolTip("" if possible else tip(why_not))
        if isinstance(menu := choice.parent(), QMenu):
            menu.setToolTipsVisible(True)
        return
    reason = choice.findChild(_Reason) or _Reason(choice)
    choice.setToolTip(reason.usual_tip if possible else tip(why_not))
    choice.setAccessibleDescription("" if possible else why_not)
