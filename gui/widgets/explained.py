"""Numbers that explain themselves on hover or focus, and lead to their rule."""

from functools import partial
from html import escape

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QEnterEvent, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QLabel, QToolTip

from gui.desk import Desk
from gui.language import number, signed, tr
from gui.theme.palette import colors
from gui.widgets.basics import STRETCH, Elided, column, row, styled
from gui.wording.house_rules import house_rules
from gui.wording.numbers import reason
from rules.core.sums import Sum


def explanation(title: str, total: Sum, note: str = "") -> str:
    """A tooltip: the parts of a sum, and the house rules behind them."""
    rows = ""
    for part in total.parts:
        value = number(part.value) if part.reason == "base" else signed(part.value)
        rows += f"<tr><td align=right><b>{value}</b>&nbsp;&nbsp;</td><td>{escape(reason(part))}</td></tr>"
    rules = [house_rules()[rule] for rule in dict.fromkeys(part.rule for part in total.parts) if rule in house_rules()]
    notes = [note, *(tr("House rule {number}. {text}", number=rule.number, text=rule.text) for rule in rules)]
    below = "".join(f"<p style='color:#C9D5DF; margin:6px 0 0 0'>{escape(line)}</p>" for line in notes if line)
    return f"<qt><b style='white-space:pre'>{escape(title)} {number(total.total)}</b><table>{rows}</table>{below}</qt>"


class Explained(QLabel):
    """A number with a dotted underline. A click, or Enter, opens the first house rule among its parts."""

    def __init__(
        self, desk: Desk, shown: str, title: str, total: Sum, *, look: str = "number", tone: str = "", note: str = ""
    ) -> None:
        super().__init__()
        self._desk = desk
        self.setTextFormat(Qt.TextFormat.PlainText)
        styled(self, look).setProperty("tone", tone)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.show_sum(shown, title, total, note)

    def show_sum(self, shown: str, title: str, total: Sum, note: str = "") -> None:
        self._rule = next((part.rule for part in total.parts if part.rule), None)
        self._explain = partial(explanation, title, total, note)
        self.setText(shown)
        self.setAccessibleName(f"{title} {shown}")
        self.setCursor(Qt.CursorShape.PointingHandCursor if self._rule else Qt.CursorShape.WhatsThisCursor)

    def toolTip(self) -> str:
        """Worded only when it is asked for, since that loads the house rules."""
        return self._explain()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.setToolTip(self.toolTip())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        metrics = self.fontMetrics()
        y = min(self.height() - 1, (self.height() - metrics.height()) // 2 + metrics.ascent() + 4)
        with QPainter(self) as painter:
            painter.setPen(
                QPen(QColor(colors().ice), 2)
                if self.hasFocus()
                else QPen(QColor(colors().edge), 1, Qt.PenStyle.DotLine)
            )
            painter.drawLine(0, y, metrics.horizontalAdvance(self.text()), y)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        QToolTip.showText(self.mapToGlobal(QPoint(0, self.height() // 2)), self.toolTip(), self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._open_rule()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._open_rule()
        else:
            super().keyPressEvent(event)

    def _open_rule(self) -> None:
        if self._rule:
            self._desk.asked_for.emit("rules", self._rule)


class Tile(QFrame):
    def __init__(self, title: str, value: Explained, aside: str = "", name: str = "", pad: int = 12) -> None:
        super().__init__()
        self.value, self._aside = styled(value, name=name), Elided("", "muted")
        figures = row(value, self._aside, STRETCH, gap=6)
        styled(self, "tile").setLayout(column(Elided(title, "muted"), figures, gap=0, margins=(pad, 5, 4, 3)))
        self._aside.hide()
        self.show_aside(aside)

    def show_aside(self, aside: str) -> None:
        """Once shown it is only emptied, since showing a widget costs a millisecond of a click."""
        self._aside.setText(aside)
        if aside:
            self._aside.show()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.setToolTip(self.value.toolTip())
