"""A card for each rune: the campaign's six, then the rest for reference."""

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from gui.desk import Desk
from gui.language import local, tr
from gui.screens.rulebook.entry_editor import edit_entry
from gui.screens.runes.drawings import draw_tile
from gui.widgets.basics import STRETCH, Elided, button, column, frame, grown, row, text
from gui.widgets.meters import Drawing
from rules.catalogue.entries import Rune
from rules.catalogue.names import matches, names_of


def rune_cards(desk: Desk, query: str, *, narrow: bool) -> QLayout:
    cards, chips = (2, 6) if narrow else (3, 9)
    runes = desk.campaign.catalogue.runes.values()
    found = [rune for rune in runes if matches(query, rune.glyph, rune.summary.en, rune.summary.ru, *names_of(rune))]
    own, rest = [rune for rune in found if not rune.reference], [rune for rune in found if rune.reference]
    if not found:
        return column(text(tr("Nothing has such a name."), "muted"))
    return column(
        row(text(tr("The campaign's runes"), "section"), text(tr("meanings from the rules page"), "muted"), STRETCH)
        if own
        else None,
        _grid([_card(rune) for rune in own], cards, 10),
        2,
        row(
            text(tr("The rest of the Elder Futhark"), "section"),
            None if desk.for_player else Elided(tr("for reference; click one to add meanings"), "muted"),
            STRETCH,
        )
        if rest
        else None,
        _grid([_card(rune) for rune in rest], cards, 10)
        if query or desk.for_player
        else _grid([_chip(desk, rune) for rune in rest], chips, 6),
    )


def _grid(cells: list[QWidget], across: int, gap: int) -> QLayout:
    grid = QGridLayout()
    grid.setSpacing(gap)
    for index in range(across):
        grid.setColumnStretch(index, 1)
    for index, cell in enumerate(cells):
        grid.addWidget(cell, *divmod(index, across))
    return grid


def _card(rune: Rune) -> QWidget:
    tile = Drawing(56, 76, lambda painter, box: draw_tile(painter, box, rune.glyph))
    title = row(Elided(local(rune.name), "section"), STRETCH, text(tr("sound “{sound}”", sound=rune.sound), "muted"))
    words = column(title, text(local(rune.summary), wrap=True, name="meaning"), STRETCH, gap=0)
    return frame(
        row(column(tile, STRETCH), grown(words), gap=12, margins=(12, 10, 10, 8)), "card", name=f"rune:{rune.id}"
    )


def _chip(desk: Desk, rune: Rune) -> QWidget:
    chip: QWidget = button(
        local(rune.name),
        lambda: edit_entry(chip, desk, Rune, rune),
        "tight",
        glyph=rune.glyph,
        name=f"rune:{rune.id}",
        hint=local(rune.summary),
    )
    return chip
