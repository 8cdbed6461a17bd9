"""The ship: her crew and stores, the common chest, and all that is aboard."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial

from PySide6.QtWidgets import QLayout, QLineEdit, QMenu, QWidget

from gui.desk import Desk
from gui.language import number, signed, tr
from gui.screens.saga.chest import ask_silver, ask_stores, fill_chest_menu, mouths, show_chest_ledger
from gui.screens.saga.page import Part
from gui.screens.shop.item_menu import fill_item_menu
from gui.spoils.dialog import SpoilsDialog, unshared_fight
from gui.spoils.post import SharingPostDialog
from gui.widgets.basics import (
    STRETCH,
    Elided,
    Glyph,
    Piece,
    button,
    card,
    column,
    grown,
    heading,
    lined,
    menu_button,
    row,
    scrolling,
    text,
)
from gui.widgets.inputs import committing, line_edit
from gui.widgets.section import Section
from gui.wording.numbers import coin_text
from gui.wording.terms import short_name
from gui.wording.things import thing_text
from rules.derived.profiles import profile_of
from rules.saga.sharing import sharings
from rules.shop.chest import MOST_STORES, SetShip, aboard
from rules.state.campaign import Campaign
from rules.state.character import Item, Role

_LATEST_COINS = 6


class ShipPage(Part):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._name = committing(line_edit("", tr("The ship's name"), "ship-name", "name"), self._rename)
        self._crew = self._count_box("crew", tr("Crew"), lambda count: SetShip(crew=count))
        self._food = self._count_box("food", tr("Rations of food"), lambda count: SetShip(food=count))
        self._water = self._count_box("water", tr("Rations of water"), lambda count: SetShip(water=count))
        self._notes = [Elided("", "muted") for _ in range(3)]
        self._silver, self._things = Section(), Section()
        self._post = button(tr("Post the last sharing"), self._post_sharing, "link", name="post-sharing")
        share = button(tr("Share the spoils") + "…", self._share, "dark", glyph="sack", name="share-spoils")
        buy = button(tr("Buy stores") + "…", partial(ask_stores, self, desk), "link", glyph="plus", name="buy-stores")
        counts = (
            grown(column(text(box.accessibleName(), "bold"), box, note, gap=2))
            for box, note in zip((self._crew, self._food, self._water), self._notes, strict=True)
        )
        stores = card(
            heading(tr("Crew and stores"), buy),
            row(*counts, gap=14),
            text(tr("A ration is a day's food or water for one."), "muted", wrap=True),
        )
        page = column(
            row(grown(self._name), self._post, share, gap=12),
            stores,
            row(grown(column(self._silver, STRETCH)), grown(column(self._things, STRETCH)), gap=12),
            STRETCH,
            gap=12,
            margins=14,
        )
        self.setLayout(column(scrolling(page)))

    def _count_box(self, name: str, title: str, command: Callable[[int], SetShip]) -> QLineEdit:
        def commit(typed: str) -> None:
            digits = "".join(typed.split()) or "0"
            if digits.isdecimal() and len(digits) <= len(str(MOST_STORES)):
                self.desk.do(command(int(digits)))
            else:
                self.desk.refused.emit(tr("Crew and stores are counted from 0 to {most}.", most=MOST_STORES), None)
            self.refresh()

        box = committing(line_edit("", "", name), commit)
        box.setAccessibleName(title)
        return box

    def _rename(self, name: str) -> None:
        self.desk.do(SetShip(name))

    def refresh(self) -> None:
        campaign = self.desk.campaign
        ship, eaters = campaign.ship, mouths(campaign)
        shown = {self._name: ship.name, self._crew: ship.crew, self._food: ship.food, self._water: ship.water}
        for box, value in shown.items():
            if box.text() != str(value) and not box.isModified():
                box.setText(str(value))
                box.setCursorPosition(0)
        self._notes[0].setText(tr("with the heroes: {count}", count=eaters))
        for note, rations in zip(self._notes[1:], (ship.food, ship.water), strict=True):
            note.setText(tr("%n day(s) for all", count=rations // max(1, eaters)))
        self._post.setVisible(bool(sharings(campaign)))
        heroes, things = [it.named for it in campaign.cast(Role.HERO)], aboard(campaign)
        self._silver.show_for((ship.ledger, bool(heroes)), partial(self._silver_card, campaign))
        self._things.show_for((things, heroes, campaign.catalogue), partial(self._things_card, campaign))

    def _silver_card(self, campaign: Campaign) -> QWidget:
        ship, desk = campaign.ship, self.desk
        moves: list[Piece] = [
            button(tr("Put in") + "…", partial(ask_silver, self, desk, put_in=True), name="put-in"),
            button(tr("Take out") + "…", partial(ask_silver, self, desk, put_in=False), name="take-out"),
        ]
        latest = [
            lined(grown(Elided(coin_text(coin), "muted")), text(signed(coin.amount)))
            for coin in reversed(ship.ledger[-_LATEST_COINS:])
        ]
        ledger = button(tr("Ledger"), partial(show_chest_ledger, self, desk), "link", name="chest-ledger")
        silver = text(number(ship.silver), "title", name="chest-silver")
        return card(
            heading(tr("The common chest"), silver, text(tr("coins"), "muted")),
            row(*(moves if campaign.cast(Role.HERO) else ()), STRETCH, ledger, gap=6),
            column(*latest, gap=0),
        )

    def _things_card(self, campaign: Campaign) -> QWidget:
        things = aboard(campaign)
        weight = sum((campaign.catalogue.item(it.gear).kg * it.count for _, it in things), Decimal(0))
        advice = tr("Nothing yet. Things come here from a sharing, or from a hero's pack in the Shop.")
        return card(
            heading(tr("Things aboard"), text(f"{number(weight)} {tr('kg')}", "muted") if things else None),
            self._lines(campaign) if things else text(advice, "muted", wrap=True),
            name="aboard",
        )

    def _lines(self, campaign: Campaign) -> QLayout:
        lines = (
            lined(
                Glyph(campaign.catalogue.item(item.gear).icon),
                grown(Elided(thing_text(item, campaign.catalogue))),
                menu_button(
                    short_name(campaign.characters[owner].name, 12) if owner else tr("common"),
                    partial(self._fill_menu, owner, item),
                    "quiet",
                    glyph="down",
                    name=f"item:{item.id}",
                ),
                gap=6,
            )
            for owner, item in aboard(campaign)
        )
        return column(*lines, gap=0)

    def _fill_menu(self, owner: str | None, item: Item, menu: QMenu) -> None:
        if owner:
            fill_item_menu(menu, self, self.desk, profile_of(self.desk.campaign, owner), item)
        else:
            fill_chest_menu(menu, self, self.desk, item)

    def _share(self) -> None:
        SpoilsDialog(self, self.desk, unshared_fight(self.desk.campaign)).open()

    def _post_sharing(self) -> None:
        SharingPostDialog(self, self.desk, sharings(self.desk.campaign)[-1]).open()
