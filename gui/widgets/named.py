"""A named foe's fate, where it is shown and set."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gui.desk import Desk
from gui.language import tr
from gui.widgets.basics import STRETCH, Piece, add_action, button, column, menu_button, row, text
from gui.widgets.dialogs import CommandDialog, form
from gui.widgets.inputs import check_box, line_edit
from gui.wording.hero_state import LOTS
from rules.saga.subjects import SetSubject
from rules.sheet.named import SetLot, SetNamed, became_of
from rules.sheet.roster import same_person
from rules.state.campaign import Campaign
from rules.state.character import Character, Role
from rules.state.encounter import Stage
from rules.state.saga import Subject, SubjectKind


def fill_lot_menu(desk: Desk, character: Character, menu: QMenu) -> None:
    for became, words in LOTS.items():
        action = partial(desk.do, SetLot(character.id, became))
        add_action(menu, tr(words), action, f"lot:{became}", checked=became == became_of(character))


def lot_button(desk: Desk, character: Character) -> QWidget:
    became, fill = became_of(character), partial(fill_lot_menu, desk, character)
    return menu_button(tr(LOTS[became]), fill, "link", glyph="down", name=f"fate:{character.id}", hint=tr("Fate"))


def add_fate_actions(menu: QMenu, parent: QWidget, desk: Desk, character: Character) -> None:
    if character.is_named:
        fill_lot_menu(desk, character, menu.addMenu(tr("Fate")))
    elif character.role is Role.COPY:
        add_action(menu, tr("Name him and keep him") + "…", partial(ask_name, parent, desk, character), "keep")


def ask_name(parent: QWidget, desk: Desk, character: Character) -> None:
    name = line_edit(character.name, name="name")
    name.selectAll()
    about = text(tr("He joins the list of foes as he is, with his wounds and gear."), "muted", wrap=True)
    body: list[Piece] = [form((tr("Name", "person"), name)), about]
    title = tr("Name him and keep him")
    CommandDialog(parent, desk, title, body, tr("Apply"), lambda: SetNamed(character.id, name=name.text())).open()


def naming(desk: Desk, character: Character) -> QLayout:
    """For a foe's sheet: whether he is one man or a kind, and if one man, what became of him."""
    if character.role is Role.COPY:
        keep: QWidget = button(tr("Keep him") + "…", lambda: ask_name(keep, desk, character), name="keep")
        return column(text(tr("This is one figure on the board."), "muted", wrap=True), keep)
    box = check_box(tr("Named"), character.is_named, lambda now: desk.do(SetNamed(character.id, now)), "named")
    if not character.is_named:
        about = tr("A foe is held to no budget. Each one placed on the board is a copy of this sheet.")
        return column(text(about, "muted", wrap=True), box)
    about = tr("He goes on the board himself, and keeps his wounds, gear and fate from one meeting to the next.")
    saga = button(tr("His page in the saga"), partial(_open_page, desk, character.id), "link", name="in-saga")
    fate = row(text(tr("Fate"), "muted"), STRETCH, lot_button(desk, character))
    return column(text(about, "muted", wrap=True), box, fate, row(saga, STRETCH))


def _page_of(campaign: Campaign, who: str) -> Subject | None:
    return next((it for it in campaign.subjects.values() if it.character == who), None)


def _open_page(desk: Desk, who: str) -> None:
    if _page_of(desk.campaign, who) or desk.do(SetSubject(_first_page(desk.campaign, who))):
        desk.asked_for.emit("saga", _page_of(desk.campaign, who))


def _first_page(campaign: Campaign, who: str) -> Subject:
    """That of his namesake, if there is one. A new page is secret until the party has fought him or beside him."""
    character = campaign.characters[who]
    for subject in campaign.subjects.values():
        if subject.kind is SubjectKind.PERSON and not subject.character and same_person(subject.name, character.name):
            return replace(subject, character=who)
    figures = (it.figures.get(who) for it in campaign.encounters.values() if it.stage is not Stage.PREPARING)
    met = any(it and (not it.hidden or it.has_fled) for it in figures)
    return Subject(0, SubjectKind.PERSON, character.name, picture=character.portrait, secret=not met, character=who)
