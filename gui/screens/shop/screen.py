"""The Shop screen."""

from decimal import Decimal
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from gui.desk import Desk
from gui.language import number, tr
from gui.screens.party.newcomers import new_character
from gui.screens.rulebook.entry_editor import edit_entry
from gui.screens.shop.checkout import buy_button, gift_button, obstacle_card, purchase
from gui.screens.shop.pack import pack_contents
from gui.screens.shop.preview import preview_card
from gui.screens.shop.shelves import Shelves
from gui.widgets.basics import STRETCH, Piece, button, card, column, empty_state, frame, grown, row, scrolling, text
from gui.widgets.inputs import Choice, Segments, spin_box
from gui.widgets.screen import Screen
from gui.widgets.section import Section
from gui.wording.terms import short_name
from rules.catalogue.entries import Gear
from rules.derived.profile import Profile
from rules.derived.profiles import profile_of
from rules.shop.trade import most_at_once
from rules.state.character import Role

_MOST_SIDE_BY_SIDE = 5
_LONGEST_FIRST_NAME = 10


class ShopScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._buyers, self._preview, self._checkout, self._pack = Section(), Section(), Section(), Section()
        self._shelves = Shelves(self._picked, self._buy)
        self._count = spin_box(1, 1, name="count")
        self._count.setAccessibleName(tr("How many"))
        self._count.valueChanged.connect(self.redraw)
        self._count.setFixedWidth(76)
        self._count.lineEdit().returnPressed.connect(self._buy)
        self._till, self._gift = Section(), Section()
        # Above all that varies in height, so that Buy stays under the pointer.
        till = card(row(text(tr("How many"), "muted"), self._count, grown(self._till)))
        self._offer = card(self._preview, self._gift)
        below = scrolling(column(self._offer, self._checkout, STRETCH, gap=12))
        self._middle = middle = frame(column(till, grown(below), gap=12))
        middle.setFixedWidth(340)
        self._pack_card = pack = frame(
            column(scrolling(column(self._pack, STRETCH, margins=(14, 12, 14, 12))), margins=1), "card", width=334
        )
        self._floor = frame(row(grown(self._shelves), middle, pack, gap=12, margins=14))
        start = button(tr("New hero"), partial(new_character, desk, Role.HERO), "main", glyph="plus")
        self._nobody = frame(empty_state(tr("Nobody to buy"), tr("Make a hero first. Each starts with 700."), start))
        own = button(
            tr("Own item"),
            lambda: edit_entry(self, desk, Gear, None, self._shelves.show_item),
            glyph="plus",
            name="own-item",
        )
        title: list[Piece] = [text(tr("Shop"), "title"), 6, self._buyers]
        self.lay_out(title, [] if desk.for_player else [own], column(self._floor, self._nobody))

    def fit_width(self, *, narrow: bool) -> None:
        self._middle.setFixedWidth(290 if narrow else 340)
        self._pack_card.setFixedWidth(310 if narrow else 334)
        self._shelves.fit_width(narrow=narrow)

    def reveal(self, what: object) -> None:
        if isinstance(what, Gear):
            self._shelves.show_item(what)

    def _picked(self) -> None:
        with QSignalBlocker(self._count):
            self._count.setValue(1)
        self.redraw()

    @property
    def _gear(self) -> Gear | None:
        return self.desk.campaign.catalogue.gear.get(self._shelves.key or "")

    def _buy(self) -> None:
        if (buyer := self.desk.chosen) and (gear := self._gear):
            self.desk.do(purchase(buyer, gear, self._count.value()))

    def refresh(self) -> None:
        desk, campaign, profile = self.desk, self.desk.campaign, self.desk.chosen
        self._floor.setVisible(bool(profile))
        self._nobody.setVisible(not profile)
        buyers = {hero.id: profile_of(campaign, hero.id) for hero in campaign.cast(Role.HERO)}
        if not profile:
            self._buyers.show_for(None, lambda: None)
            return
        buyers[profile.character.id] = profile
        purses = {who: (it.name, it.funds if it.character.role is Role.HERO else None) for who, it in buyers.items()}
        self._buyers.show_for((purses, profile.character.id), partial(self._buyer_choice, purses, profile))
        self._shelves.show_for(profile)
        gear = self._gear
        self._offer.setVisible(bool(gear))
        with QSignalBlocker(self._count):
            self._count.setMaximum(most_at_once(gear) if gear else 1)
        count = self._count.value()
        key = (profile.character, purses, campaign.loans, gear, count, campaign.catalogue)
        self._preview.show_for(key, lambda: preview_card(desk, profile, gear, count) if gear else None)
        self._checkout.show_for(key, lambda: obstacle_card(desk, profile, gear, count) if gear else None)
        self._gift.show_for(key, lambda: gift_button(desk, profile, gear, count) if gear else None)
        self._till.show_for(key, partial(buy_button, desk, profile, gear, count))
        self._pack.show_for(key, partial(pack_contents, desk, profile, gear, count))

    def _buyer_choice(self, purses: dict[str, tuple[str, Decimal | None]], profile: Profile) -> QWidget:
        few, who = len(purses) <= _MOST_SIDE_BY_SIDE, profile.character.id
        options = {
            key: (short_name(name, _LONGEST_FIRST_NAME) if few else name)
            + ("" if funds is None else f" · {number(funds)}")
            for key, (name, funds) in purses.items()
        }
        if few:
            return Segments(options, who, self.desk.choose, "buyer")
        choice = Choice(options.items(), who, "buyer", tr("Heroes")).on_change(self.desk.choose)
        choice.setMinimumWidth(260)
        return choice
