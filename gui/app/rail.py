"""The rail on the left."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy, QToolButton

from gui.language import language, later, tr
from gui.theme.icons import draw_emblem, icon
from gui.theme.palette import RAIL_TEXT, SNOW, WHITE, colors
from gui.widgets.basics import STRETCH, Action, column, grown, pop_up, row, styled, tip
from gui.widgets.meters import Drawing
from gui.widgets.unavailable import enable_if

SCREENS = {
    "party": (later("Party"), "party"),
    "shop": (later("Shop"), "shop"),
    "runes": (later("Runes"), "rune"),
    "board": (later("Board"), "board"),
    "rules": (later("Rules"), "book"),
    "saga": (later("Saga"), "scroll"),
}
PLAYERS_SCREENS = {"party": (later("Hero"), "party"), **{key: SCREENS[key] for key in ("shop", "runes", "rules")}}
_WIDTH = 74
Fill = Callable[[QMenu], None]


def _rail_button(words: str, glyph: str, action: Action, name: str, hint: str) -> QToolButton:
    made = styled(QToolButton(), "rail", name)
    made.setText(words)
    made.setToolTip(tip(hint))
    made.setAccessibleName(hint)
    made.setFixedWidth(_WIDTH)
    if glyph:
        made.setIcon(icon(glyph, RAIL_TEXT, WHITE))
        made.setIconSize(QSize(22, 22))
        made.setToolButtonStyle(
            Qt.ToolButtonStyle.ToolButtonTextUnderIcon if words else Qt.ToolButtonStyle.ToolButtonIconOnly
        )
    made.clicked.connect(lambda: action())
    return made


class Rail(QFrame):
    def __init__(
        self,
        screens: Mapping[str, tuple[str, str]],
        go_to: Callable[[str], None],
        find: Action,
        file_menu: Fill,
        help_menu: Fill,
        theme: Action,
        tongue: Action,
    ) -> None:
        super().__init__()
        styled(self, "rail").setFixedWidth(_WIDTH)
        self._buttons: dict[str, QToolButton] = {}
        for number, (key, (words, glyph)) in enumerate(screens.items(), 1):
            made = _rail_button(tr(words), glyph, partial(go_to, key), f"go:{key}", f"{tr(words)} (Ctrl+{number})")
            made.setCheckable(True)
            made.setMaximumHeight(62)
            made.setMinimumHeight(48)
            made.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
            self._buttons[key] = grown(made, 100)
        campaign: QToolButton = _rail_button(
            tr("File"), "folder", lambda: pop_up(campaign, file_menu), "file", tr("File")
        )
        helper: QToolButton = _rail_button("", "help", lambda: pop_up(helper, help_menu), "help", tr("Help"))
        search = _rail_button("", "search", find, "find", tr("Find anything") + " (Ctrl+K)")
        enable_if(search, screens, tr("Open a campaign first."))
        night = _rail_button("", "moon" if colors() is SNOW else "sun", theme, "theme", tr("Snow or night"))
        for half in (helper, night):
            half.setFixedWidth(_WIDTH // 2)
        other = _rail_button(
            "RU · en" if language() == "ru" else "ru · EN", "", tongue, "language", "Русский / English"
        )
        emblem = Drawing(_WIDTH, 56, lambda painter, box: draw_emblem(painter, box.adjusted(0, 14, 0, -14)))
        self.setLayout(
            column(
                emblem,
                6,
                *self._buttons.values(),
                STRETCH,
                search,
                campaign,
                row(helper, night, gap=0),
                other,
                8,
                gap=0,
            )
        )

    def mark(self, current: str) -> None:
        for key, made in self._buttons.items():
            made.setChecked(key == current)
