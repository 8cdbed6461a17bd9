"""The list of heroes and foes, and the ways to add to it."""

from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtWidgets import QFrame, QMenu

from gui.desk import Desk
from gui.intake.files import ask_import
from gui.intake.pasting import PasteDialog
from gui.language import local, tr
from gui.sheet.pickers import pick_foe
from gui.widgets.basics import STRETCH, add_action, button, column, grown, menu_button, row, scrolling, styled, text
from gui.widgets.inputs import search_box
from gui.widgets.people import People, Person
from rules.catalogue.names import matches
from rules.character.archetypes import Archetype, lore, random_hero
from rules.character.character import Role
from rules.character.problems import problems_of
from rules.character.roster import Admit, NewCharacter, Newcomer

NAME_BOX = "name"


def new_character(desk: Desk, role: Role) -> None:
    if desk.do(NewCharacter(tr("New hero") if role is Role.HERO else tr("New foe"), role)):
        desk.choose_newest()
        desk.asked_for.emit("party", NAME_BOX)


class Roster(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        styled(self, "left").setFixedWidth(216)
        self._desk = desk
        self._search = search_box(tr("Find anyone"), self.refresh)
        self._lists = {Role.HERO: People("heroes", desk.choose), Role.FOE: People("foes", desk.choose)}
        add_hero = menu_button(tr("New"), self._fill_hero_menu, "link", glyph="plus", name="add-hero")
        add_foe = menu_button(tr("New"), self._fill_foe_menu, "link", glyph="plus", name="add-foe")
        lists = column(
            row(4, text(tr("Heroes"), "section"), STRETCH, add_hero, gap=0),
            self._lists[Role.HERO],
            8,
            row(4, text(tr("Foes"), "section"), STRETCH, add_foe, gap=0),
            self._lists[Role.FOE],
            STRETCH,
            gap=4,
        )
        ask_for_file = partial(ask_import, self, desk, tr("Import a character"))
        bring_in = button(tr("Import a character"), ask_for_file, glyph="file", name="import")
        self.setLayout(column(self._search, grown(scrolling(lists)), bring_in, gap=12, margins=(10, 14, 10, 14)))

    def refresh(self) -> None:
        campaign, chosen = self._desk.campaign, self._desk.chosen
        for role, people in self._lists.items():
            found = [
                campaign.profile(it.id)
                for it in campaign.cast(role)
                if matches(self._search.text(), it.name, it.concept)
            ]
            people.show_people(
                [Person.of(profile, len(problems_of(profile))) for profile in found],
                chosen.character.id if chosen else None,
            )

    def _fill_hero_menu(self, menu: QMenu) -> None:
        add_action(menu, tr("An empty sheet"), partial(new_character, self._desk, Role.HERO), "blank")
        menu.addSeparator()
        for key, archetype in lore().archetypes.items():
            add_action(
                menu,
                tr("At random: {name}", name=archetype.name),
                partial(self._add_random, archetype),
                f"random:{key}",
            )

    def _fill_foe_menu(self, menu: QMenu) -> None:
        add_action(menu, tr("A ready foe") + "…", partial(pick_foe, self, self._desk), "ready")
        add_action(menu, tr("Paste a stat block") + "…", lambda: PasteDialog(self, self._desk).open(), "paste")
        add_action(menu, tr("An empty sheet"), partial(new_character, self._desk, Role.FOE), "blank")

    def _add_random(self, archetype: Archetype) -> None:
        campaign = self._desk.campaign
        chance = Random()
        names = [local(name) for name in lore().names]
        taken = {character.name for character in campaign.characters.values()}
        hero = random_hero(
            archetype, chance.choice([it for it in names if it not in taken] or names), campaign.catalogue, chance
        )
        if self._desk.do(Admit(Newcomer(replace(hero, concept=local(archetype.name))))):
            self._desk.choose_newest()
