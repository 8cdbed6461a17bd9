"""The catalogue of gear, by kind."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QHeaderView

from gui.language import local, number, tr
from gui.widgets.basics import Action, column, grown, styled
from gui.widgets.entry_table import Column, EntryTable, Listed
from gui.widgets.inputs import Choice, Segments, search_box
from gui.widgets.section import Section
from gui.wording.numbers import gear_facts
from gui.wording.search import Search
from gui.wording.terms import KINDS, term
from rules.catalogue.entries import Entry, Gear, Kind
from rules.catalogue.names import names_of
from rules.catalogue.versions import is_version
from rules.derived.profile import Profile
from rules.state.character import Role

_NAME_WIDTH = 178


class Shelves(QFrame):
    def __init__(self, picked: Action, buy: Action) -> None:
        super().__init__()
        styled(self, "card")
        self._picked, self._buy = picked, buy
        self._kind = self._query = ""
        self._search = search_box(tr("A name in Russian or English"), picked)
        columns = [
            Column(tr("Item"), _NAME_WIDTH),
            Column(tr("Properties")),
            Column(tr("kg"), 42, True),
            Column(tr("Price"), 50, True),
            Column("", 116, True),
        ]
        self._table = EntryTable(columns, "shelves")
        self._table.picked.connect(picked)
        self._table.doubleClicked.connect(lambda: buy())
        self._table.steer_from(self._search)
        self._kinds = kinds = Section()
        self.fit_width(narrow=False)
        self.setLayout(
            column(
                column(self._search, kinds, gap=8, margins=(14, 12, 14, 0)),
                grown(self._table),
                gap=4,
                margins=(1, 0, 1, 8),
            )
        )

    def fit_width(self, *, narrow: bool) -> None:
        """The preview beside the shelves tells the properties too."""
        kinds = {"": tr("All"), **{str(kind): term(KINDS, kind) for kind in Kind}}
        self._kinds.show_for(
            narrow,
            lambda: (
                Choice(kinds.items(), self._kind, "kind", tr("Gear")).on_change(self._show_kind)
                if narrow
                else Segments(kinds, self._kind, self._show_kind, "kind")
            ),
        )
        self._table.setColumnHidden(1, narrow)
        self._table.header().setSectionResizeMode(
            0, QHeaderView.ResizeMode.Stretch if narrow else QHeaderView.ResizeMode.Fixed
        )
        self._table.header().resizeSection(0, _NAME_WIDTH)

    def showEvent(self, event: QShowEvent) -> None:
        """What he types on the shelves goes to the search box."""
        if not event.spontaneous():
            self._table.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat()
        if entered and (self._search.hasFocus() or self._table.hasFocus()):
            self._buy()
            self._search.selectAll()  # so that the next name can be typed over it
        else:
            super().keyPressEvent(event)

    @property
    def key(self) -> str | None:
        return self._table.key

    def show_item(self, gear: Entry) -> None:
        self._search.setText(local(gear.name))
        self._table.select(gear.id)

    def _show_kind(self, kind: str) -> None:
        self._kind = kind
        self._picked()

    def show_for(self, buyer: Profile) -> None:
        hero, query = buyer.character.role is Role.HERO, self._search.text()
        stock = [
            gear
            for gear in buyer.catalogue.gear.values()
            if not (hero and gear.weapon and (gear.natural or gear.weapon.improvised)) and not is_version(gear.id)
        ]
        search = Search(query)
        found = [gear for gear in stock if (search or self._kind in ("", gear.kind)) and search.finds(*names_of(gear))]
        found.sort(key=lambda gear: (gear.barred, list(Kind).index(gear.kind)))
        self._table.show_rows([_listed(gear, buyer, pays=hero) for gear in found])
        if query != self._query and search and found:  # Enter buys it, so the best named is chosen
            with QSignalBlocker(self._table):
                self._table.select(min(found, key=lambda gear: search.rank(names_of(gear))).id)
        self._query = query


def _listed(gear: Gear, buyer: Profile, *, pays: bool) -> Listed:
    short = gear.cost - buyer.funds
    if gear.barred:
        verdict, tone = tr("not of the age"), "amber"
    elif pays and short > 0:
        verdict, tone = tr("{amount} short", amount=short), "muted"
    else:
        verdict, tone = tr("affordable") if pays else "", "ice"
    cells = (local(gear.name), ", ".join(gear_facts(gear)), number(gear.kg), number(gear.cost), verdict)
    order = (*cells[:2], float(gear.kg), float(gear.cost), float(short))
    return Listed(
        gear.id, cells, tr("Not of the age") if gear.barred else term(KINDS, gear.kind), gear.icon, tone, order
    )
