"""The list of heroes and foes."""

from functools import partial

from PySide6.QtWidgets import QFrame, QMenu

from gui.desk import Desk
from gui.language import tr
from gui.widgets.basics import STRETCH, button, column, grown, menu_button, row, scrolling, styled, text
from gui.widgets.inputs import search_box
from gui.widgets.people import People, Person
from rules.catalogue.names import matches
from rules.derived.problems import problems_of
from rules.derived.profile import Profile
from rules.derived.profiles import profile_of
from rules.state.character import Role


def _person(profile: Profile) -> Person:
    return Person.of(profile, len(problems_of(profile)))


class Roster(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        styled(self, "left").setFixedWidth(228)
        self._desk = desk
        self._search = search_box(tr("Find anyone"), self.refresh)
        self._lists = {
            Role.HERO: People("heroes", desk.choose, _person),
            Role.FOE: People("foes", desk.choose, _person),
        }
        for role, words in ((Role.HERO, tr("Heroes")), (Role.FOE, tr("Foes"))):
            self._lists[role].setAccessibleName(words)
        add_hero = menu_button(tr("New"), partial(self._fill_menu, Role.HERO), "link", glyph="plus", name="add-hero")
        add_foe = menu_button(tr("New"), partial(self._fill_menu, Role.FOE), "link", glyph="plus", name="add-foe")
        lists = column(
            row(4, text(tr("Heroes"), "section"), STRETCH, add_hero, gap=0),
            self._lists[Role.HERO],
            8,
            row(4, text(tr("Foes"), "section"), STRETCH, add_foe, gap=0),
            self._lists[Role.FOE],
            STRETCH,
            gap=4,
        )
        bring_in = button(tr("Import a character"), self._ask_import, glyph="file", name="import")
        self.setLayout(column(self._search, grown(scrolling(lists)), bring_in, gap=12, margins=(10, 14, 10, 14)))

    def refresh(self) -> None:
        campaign, chosen = self._desk.campaign, self._desk.chosen
        for role, people in self._lists.items():
            found = [
                profile_of(campaign, it.id)
                for it in campaign.cast(role)
                if matches(self._search.text(), it.name, it.concept)
            ]
            people.show_people(
                found,
                chosen.character.id if chosen else None,
            )

    # What these need is slow to load, and a start can do without it.

    def _fill_menu(self, role: Role, menu: QMenu) -> None:
        from gui.screens.party.newcomers import fill_newcomer_menu

        fill_newcomer_menu(menu, self, self._desk, role)

    def _ask_import(self) -> None:
        from gui.importing.files import ask_import

        ask_import(self, self._desk)
