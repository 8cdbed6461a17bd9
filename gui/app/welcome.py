"""The first start's page."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gui.language import tr
from gui.theme.icons import draw_emblem
from gui.widgets.basics import STRETCH, Action, button, column, frame, row, text
from gui.widgets.meters import Drawing


def welcome_page(sample: Action, new: Action, open_one: Action, new_hero: Action, open_hero: Action) -> QWidget:
    labels = (
        text("Skjaldborg", "huge"),
        text(tr("Heroes, gear, runes and fights for «Blóð í snjónum»."), "trait", wrap=True),
        text(tr("A campaign is one file. All is saved as it happens, and all can be undone."), "muted", wrap=True),
    )
    player = text(tr("A player needs no campaign, only his hero."), "muted", wrap=True)
    for label in (*labels, player):
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    page = column(
        Drawing(0, 84, draw_emblem),
        *labels,
        14,
        button(tr("Open the sample campaign"), sample, "main", name="sample"),
        button(tr("New campaign") + "…", new, glyph="plus", name="new-campaign"),
        button(tr("Open a campaign") + "…", open_one, glyph="folder", name="open-campaign"),
        10,
        player,
        row(
            button(tr("Make my hero") + "…", new_hero, glyph="plus", name="new-hero"),
            button(tr("Open my hero") + "…", open_hero, glyph="file", name="open-hero"),
        ),
        gap=8,
        margins=(36, 28, 36, 28),
    )
    return frame(column(STRETCH, row(STRETCH, frame(page, "card", width=480), STRETCH), STRETCH))
