"""Sharing the spoils: things on the left, takers on the right, and what each would get worked out as it is typed."""

from decimal import Decimal
from functools import partial
from typing import cast

from PySide6.QtCore import QPoint, QSignalBlocker
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gui.desk import Desk
from gui.language import tr
from gui.spoils.finds import ask_count, ask_find
from gui.spoils.heap import Heap, Taker, Thing, digit_of, things_of
from gui.spoils.post import SharingPostDialog
from gui.spoils.takers import SHARES_WIDTH, SILVER_WIDTH, TakerLine
from gui.widgets.basics import (
    STRETCH,
    Elided,
    add_action,
    button,
    column,
    grown,
    menu_button,
    pop_up,
    row,
    scrolling_column,
    text,
)
from gui.widgets.dialogs import Dialog
from gui.widgets.inputs import AmountBox, Choice, check_box
from gui.widgets.keys import bind
from gui.widgets.unavailable import enable_if
from gui.wording.refusals import file_error_text, refusal_text
from gui.wording.saga.ship import goods_text, payment_text
from gui.wording.terms import short_name
from models.errors import FileError
from rules.catalogue.entries import Gear
from rules.core.refusal import Refusal
from rules.derived.profiles import profile_of
from rules.engine.at_the_table import Nobody
from rules.engine.play import perform
from rules.events.ship import SpoilsShared
from rules.saga.sharing import ShareSpoils, goods_of, sharings, usual_shares
from rules.shop.chest import worth
from rules.shop.trade import new_items
from rules.state.campaign import Campaign
from rules.state.character import Role
from rules.state.encounter import Stage
from rules.state.ship import Shares

_CREW = "crew"


def unshared_fight(campaign: Campaign) -> str:
    """The last fight to have ended, unless its spoils have been shared."""
    last = next((it.id for it in reversed(list(campaign.encounters.values())) if it.stage is Stage.FINISHED), "")
    return "" if any(it.encounter == last for it in sharings(campaign)) else last


class SpoilsDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, encounter: str) -> None:
        super().__init__(parent, tr("Share the spoils"))
        self._desk, self._campaign = desk, desk.campaign
        self._chest, self._sale = Taker("chest", tr("The common chest")), Taker("sale", tr("For sale"))
        heroes = [Taker("hero", it.name, it.id) for it in self._campaign.cast(Role.HERO)]
        self._takers = [*heroes, self._chest, self._sale]
        self._heaps: dict[str, list[Thing]] = {}  # by source, so that a look at another loses nothing
        self._heap = Heap(self._campaign.catalogue, self._takers)
        self._source = Choice(self._sources(encounter), encounter, "source", tr("Where from"))
        self._found, self._drawn = AmountBox(Decimal(0), "silver"), AmountBox(Decimal(0), "from-chest")
        self._price = AmountBox(Decimal(0), "price")
        self._total, self._why = text("", wrap=True, name="total"), text("", tone="blood", wrap=True, name="why")
        self._then_post = check_box(tr("and write a post"), name="then-post")
        self.lay_out(
            [grown(row(grown(self._things_side(), 4), grown(self._takers_side(), 3), gap=20)), self._total, self._why],
            self._then_post,
            8,
            button(tr("Cancel"), self.reject, name="cancel"),
            button(tr("Share"), self._submit, "main", name="ok", hint="Ctrl+Enter"),
        )
        bind(self, "Ctrl+Return", self._submit)
        self._listen()
        self._show_source(encounter)
        self.fit_to(1060, 660)
        self._found.setFocus()
        self._found.selectAll()

    def _sources(self, wanted: str) -> list[tuple[str, str]]:
        campaign = self._campaign
        fights = [
            (it.id, it.name)
            for it in reversed(list(campaign.encounters.values()))
            if it.id == wanted or (it.stage is Stage.FINISHED and things_of(campaign, it.id))
        ]
        return [*fights, ("", tr("The common chest"))]

    def _things_side(self) -> QLayout:
        self._give = menu_button(tr("Give"), self._fill_menu, glyph="down", name="give")
        self._price.setAccessibleName(tr("Price"))
        self._price.setFixedWidth(80)
        find = partial(ask_find, self, self._campaign.catalogue, self._add_find)
        advice = tr("Drag things to a taker, or press his digit; Delete takes them back. The rest stays where it is.")
        return column(
            row(grown(self._source), button(tr("Add a find") + "…", find, "link", glyph="plus", name="add-find")),
            grown(self._heap),
            text(advice, "muted", wrap=True),
            row(
                self._give,
                text(tr("Price"), "muted"),
                self._price,
                STRETCH,
                button(tr("The rest to the chest"), partial(self._send_rest, self._chest), name="stow-rest"),
                button(tr("Sell the rest"), partial(self._send_rest, self._sale), name="sell-rest"),
            ),
        )

    def _takers_side(self) -> QLayout:
        campaign, usual = self._campaign, usual_shares(self._campaign)
        self._debts = {
            loan.id: check_box(
                tr("Pay the debt: {amount} ({lender})", amount=loan.owed, lender=short_name(lender)),
                name=f"debt:{loan.id}",
            )
            for loan in campaign.loans.values()
            if loan.borrower
            for lender in [campaign.party_name(loan, loan.lender)]
        }
        shares = {**{f"hero:{who}": count for who, count in usual.heroes}, self._chest.key: usual.ship}
        self._lines = {
            it.key: TakerLine(
                it.key,
                digit_of(it, self._takers),
                it.name,
                shares.get(it.key),
                partial(self._heap.send, it),
                [box for loan, box in self._debts.items() if campaign.loans[loan].borrower == it.who],
            )
            for it in self._takers
        }
        if campaign.ship.crew:
            crew = tr("The crew, all {count}", count=campaign.ship.crew)
            self._lines[_CREW] = TakerLine(_CREW, "", crew, usual.crew, None)
            self._lines[self._sale.key] = self._lines.pop(self._sale.key)
        titles = Elided(tr("Shares"), "muted"), Elided(tr("Silver"), "muted", right=True)
        for title, width in zip(titles, (SHARES_WIDTH, SILVER_WIDTH), strict=True):
            title.setFixedWidth(width)
        self._found.setAccessibleName(tr("Silver found"))
        self._drawn.setAccessibleName(tr("From the common chest"))
        enable_if(self._drawn, campaign.ship.silver, tr("The chest holds no silver."))
        drawn = tr("From the chest, which has {amount}", amount=campaign.ship.silver)
        return column(
            row(
                grown(column(Elided(tr("Silver found"), "muted"), self._found, gap=2)),
                grown(column(Elided(drawn, "muted"), self._drawn, gap=2)),
                margins=(0, 0, 8, 0),
            ),
            row(STRETCH, *titles, margins=(0, 0, 18, 0)),
            grown(scrolling_column(*self._lines.values(), gap=4)),
        )

    def _listen(self) -> None:
        heap = self._heap
        for box in (self._found, self._drawn, *(it.shares for it in self._lines.values())):
            box.valueChanged.connect(self._reckon)
        for debt in self._debts.values():
            debt.toggled.connect(self._reckon)
        self._source.on_change(self._show_source)
        self._price.valueChanged.connect(lambda: heap.set_price(self._price.typed))
        heap.changed.connect(self._reckon)
        heap.itemSelectionChanged.connect(self._show_chosen)
        heap.menu_asked.connect(lambda: self._pop_up(heap.visualRect(heap.currentIndex()).bottomLeft()))
        heap.doubleClicked.connect(heap.menu_asked)
        heap.customContextMenuRequested.connect(self._pop_up)

    # The things

    def _show_source(self, encounter: str) -> None:
        self._heap.show_things(self._heaps.setdefault(encounter, things_of(self._campaign, encounter)))
        self._show_chosen()

    def _show_chosen(self) -> None:
        chosen = self._heap.chosen
        for control in (self._give, self._price):
            enable_if(control, chosen, tr("Choose a thing in the list first."))
        with QSignalBlocker(self._price):
            self._price.setValue(float(self._heap.things[chosen[0]].price if chosen else 0))

    def _pop_up(self, at: QPoint) -> None:
        if self._heap.chosen:
            pop_up(self._heap, self._fill_menu, self._heap.viewport().mapToGlobal(at))

    def _fill_menu(self, menu: QMenu) -> None:
        heap = self._heap
        for taker in self._takers:
            words = f"{taker.name}\t{digit_of(taker, self._takers)}"
            add_action(menu, words, partial(heap.send, taker), f"give:{taker.key}")
        menu.addSeparator()
        add_action(menu, tr("Leave it where it is") + "\tDel", partial(heap.send, None), "give:nobody")
        at, *others = heap.chosen
        if not others and (count := heap.things[at].item.count) > 1:
            split = partial(ask_count, self, count - 1, count // 2, partial(self._split, at))
            add_action(menu, tr("Split the stack") + "…", split, "split")

    def _split(self, at: int, count: int) -> None:
        things = self._heap.things
        things[at : at + 1] = things[at].split(count)
        self._heap.show_things(things, at)
        self._show_chosen()

    def _add_find(self, gear: Gear, count: int) -> None:
        things, first = self._heap.things, len(self._heap.things)
        for item in new_items(gear, count, Decimal(0), lambda: 0):
            things.append(Thing(item, tr("a find"), worth(item, self._campaign.catalogue), self._chest))
        self._heap.show_things(things, first)
        self._show_chosen()
        self._heap.setFocus()

    def _send_rest(self, taker: Taker) -> None:
        """What would fetch nothing is not for sale."""
        left = [(at, it) for at, it in enumerate(self._heap.things) if not it.taker]
        self._heap.send(taker, [at for at, it in left if it.price or taker != self._sale])

    # The outcome

    def _command(self) -> ShareSpoils:
        counts = {key: line.shares.typed for key, line in self._lines.items()}
        heroes = tuple((it.who, counts[it.key]) for it in self._takers if it.who)
        return ShareSpoils(
            Shares(heroes, counts[self._chest.key], counts.get(_CREW, Decimal(0))),
            self._source.value,
            self._found.typed,
            self._drawn.typed,
            tuple(it.allotment(it.taker) for it in self._heap.things if it.taker),
            tuple(loan for loan, box in self._debts.items() if box.isChecked()),
        )

    def _tried(self) -> tuple[Campaign, SpoilsShared]:
        """The rules' own result, so that what is shown is what will be done."""
        try:
            outcome = perform(self._campaign, self._command(), Nobody())
        except Refusal as refusal:
            self._complain("" if refusal.why.code == "nothing-to-share" else refusal_text(refusal))
            return self._campaign, SpoilsShared()
        self._complain("")
        return outcome.campaign, cast(SpoilsShared, outcome.events[0])

    def _reckon(self) -> None:
        after, shared = self._tried()
        portions = {it.who: it for it in shared.portions}
        silver = {self._chest.key: shared.to_ship, self._sale.key: shared.proceeds}
        for taker in self._takers:
            things = goods_text(goods_of((it.item for it in self._heap.things if it.taker == taker), after.catalogue))
            if portion := portions.get(taker.who):
                words = "\n".join(filter(None, (things, *map(payment_text, portion.payments))))
                self._lines[taker.key].show_part(portion.silver, words, self._burden(after, taker.who))
            else:
                self._lines[taker.key].show_part(silver.get(taker.key, Decimal(0)), things)
        if _CREW in self._lines:
            self._lines[_CREW].show_part(shared.to_crew)
        said = [tr("Silver to share: {amount}.", amount=shared.found + shared.from_chest + shared.proceeds)]
        if shared.remainder:
            said.append(tr("{amount} is left over, and goes to the common chest.", amount=shared.remainder))
        if self._source.value and any(it.encounter == self._source.value for it in sharings(self._campaign)):
            said.append(tr("This fight's spoils have been shared once already."))
        self._total.setText(" ".join(said))

    def _burden(self, after: Campaign, who: str) -> str:
        was, now = profile_of(self._campaign, who), profile_of(after, who)
        if now.load_penalty >= was.load_penalty:
            return ""
        return tr("Would carry {load} kg: penalty {penalty}.", load=now.load, penalty=now.load_penalty)

    def _complain(self, why: str) -> None:
        self._why.setText(why)
        self._why.setVisible(bool(why))

    def _submit(self) -> None:
        _, shared = self._tried()
        try:
            self._desk.attempt(self._command())
        except Refusal as refusal:
            self._complain(refusal_text(refusal))
        except FileError as error:
            self._complain(file_error_text(error))
        else:
            self.accept()
            if self._then_post.isChecked() and (window := self.parentWidget()):
                SharingPostDialog(window, self._desk, shared).open()
