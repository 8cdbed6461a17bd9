"""A trait's size as a row of dice to click."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from gui.theme.palette import colors, faded
from gui.widgets.marks import draw_die, pen
from gui.widgets.meters import Drawing, arrow_step, draw_focus
from rules.dice.die import D4, SIZES, Die

PITCH = 30
_DIE = 26


class DiceRow(Drawing):
    """A click on the present die lowers it a step, which forgets a d4 skill. Arrow keys step too."""

    def __init__(
        self, title: str, die: Die | None, required: Die | None, picked: Callable[[Die | None], object]
    ) -> None:
        super().__init__(PITCH * len(SIZES), PITCH, self._paint)
        self._die, self._required, self._picked = die, required, picked
        self.setAccessibleName(f"{title} {die or '—'}")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def _paint(self, painter: QPainter, box: QRectF) -> None:
        theme = colors()
        for index, sides in enumerate(SIZES):
            place = QRectF(index * PITCH + 2, 2, _DIE, _DIE)
            if self._die and sides == self._die.sides:
                draw_die(painter, place, sides, None, theme.ice, theme.on_ice)
            elif self._die and sides < self._die.sides:
                draw_die(painter, place, sides, None, theme.ice_tint, theme.ice)
            elif Die(sides) == self._required:
                draw_die(
                    painter, place, sides, pen(theme.amber, 1.5, Qt.PenStyle.DotLine), theme.amber_tint, theme.amber
                )
            else:
                draw_die(painter, place, sides, pen(faded(theme.edge, 0.6)), None, theme.muted)
        draw_focus(painter, self)

    def _step(self, steps: int) -> None:
        if self._die:
            self._picked(None if self._die == D4 and steps < 0 else self._die.stepped(steps))
        elif steps > 0:
            self._picked(D4)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        clicked = Die(SIZES[min(len(SIZES) - 1, int(event.position().x()) // PITCH)])
        if self._die and clicked.sides == self._die.sides:
            self._step(-1)
        else:
            self._picked(clicked)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := arrow_step(event):
            self._step(step)
        else:
            super().keyPressEvent(event)
