"""The things to be shared, and where each is to go."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal, NamedTuple

from PySide6.QtCore import QMimeData, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from gui.language import number, tr
from gui.theme.icons import icon
from gui.theme.palette import colors
from gui.widgets.basics import tip
from gui.wording.things import thing_text
from rules.catalogue.catalogue import Catalogue
from rules.combat.setup.spoils import loose_spoils
from rules.derived.scene import Scene
from rules.saga.sharing import Allotment
from rules.shop.chest import worth
from rules.shop.purse import PENNY
from rules.state.campaign import Campaign
from rules.state.character import Item

DRAGGED = "application/x-skjaldborg-spoils"
_ROW_HEIGHT = 28
_DIGITS = "123456789"


class Taker(NamedTuple):
    kind: Literal["hero", "chest", "sale"]
    name: str
    who: str = ""

    @property
    def key(self) -> str:
        return f"hero:{self.who}" if self.who else self.kind


@dataclass(frozen=True, slots=True)
class Thing:
    item: Item  # with the id 0 if the GM has added it
    origin: str
    price: Decimal
    taker: Taker | None = None

    def allotment(self, taker: Taker) -> Allotment:
        item = self.item
        price = self.price if taker.kind == "sale" else None
        return Allotment(item.id, item.count, taker.who, price, "" if item.id else item.gear)

    def split(self, count: int) -> tuple["Thing", "Thing"]:
        price = (self.price * count / self.item.count).quantize(PENNY)
        return (
            replace(self, item=replace(self.item, count=count), price=price),
            replace(self, item=replace(self.item, count=self.item.count - count), price=self.price - price),
        )


def things_of(campaign: Campaign, encounter: str) -> list[Thing]:
    """With no encounter, those in the chest."""
    if encounter:
        scene = Scene(campaign, encounter)
        found = [(scene.name(who) if who else tr("on the ground"), item) for who, item in loose_spoils(scene)]
    else:
        found = [(tr("in the chest"), item) for item in campaign.ship.chest]
    return [Thing(item, origin, worth(item, campaign.catalogue)) for origin, item in found]


class Heap(QTreeWidget):
    """The chosen things are dragged to a taker, or sent by his digit. Delete takes them back."""

    changed = Signal()
    menu_asked = Signal()

    def __init__(self, catalogue: Catalogue, takers: Sequence[Taker]) -> None:
        super().__init__()
        self._catalogue, self._takers = catalogue, takers
        self.things: list[Thing] = []
        self.setObjectName("spoils")
        self.setAccessibleName(tr("Things"))
        self.setHeaderLabels([tr("Thing"), tr("Where from"), tr("Price"), tr("Goes to")])
        self.headerItem().setTextAlignment(2, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.setDragDropMode(QTreeWidget.DragDropMode.DragOnly)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        header = self.header()
        header.setStretchLastSection(False)
        header.setSectionsMovable(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for at, width in enumerate((130, 60, 120), 1):
            header.resizeSection(at, width)

    @property
    def chosen(self) -> list[int]:
        return sorted(map(self.indexOfTopLevelItem, self.selectedItems()))

    def show_things(self, things: list[Thing], current: int = 0) -> None:
        self.things = things
        with QSignalBlocker(self):
            self.clear()
            self.addTopLevelItems([QTreeWidgetItem() for _ in things])
            self._choose(current)
        self._redraw()

    def send(self, taker: Taker | None, places: Sequence[int] | None = None) -> None:
        """The chosen things, unless others are named. The choice then moves on, ready for the next key."""
        chosen = self.chosen
        for at in chosen if places is None else places:
            self.things[at] = replace(self.things[at], taker=taker)
        if taker and chosen and places is None:
            self._choose(next((at for at, it in enumerate(self.things) if at > chosen[-1] and not it.taker), -1))
        self._redraw()

    def set_price(self, price: Decimal) -> None:
        for at in self.chosen:
            self.things[at] = replace(self.things[at], price=price)
        self._redraw()

    def _choose(self, at: int) -> None:
        if line := self.topLevelItem(at):
            self.clearSelection()
            self.setCurrentItem(line)
            line.setSelected(True)

    def _redraw(self) -> None:
        theme = colors()
        for at, thing in enumerate(self.things):
            line = self.topLevelItem(at)
            assert line
            taker = thing.taker.name if thing.taker else "—"
            cells = thing_text(thing.item, self._catalogue), thing.origin, number(thing.price), taker
            inks = theme.text, theme.muted, theme.muted, theme.ice if thing.taker else theme.muted
            for column, (words, ink) in enumerate(zip(cells, inks, strict=True)):
                line.setText(column, words)
                line.setToolTip(column, tip(words))
                line.setForeground(column, QColor(ink))
            line.setIcon(0, icon(self._catalogue.item(thing.item.gear).icon, theme.muted))
            line.setSizeHint(0, QSize(0, _ROW_HEIGHT))
            line.setTextAlignment(2, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.changed.emit()

    def mimeData(self, items: Sequence[QTreeWidgetItem]) -> QMimeData:
        data = QMimeData()
        data.setData(DRAGGED, b"chosen")
        return data

    def keyPressEvent(self, event: QKeyEvent) -> None:
        by_digit = dict(zip(_DIGITS, self._takers, strict=False))
        if event.text() in by_digit:
            self.send(by_digit[event.text()])
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace, Qt.Key.Key_0):
            self.send(None)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.menu_asked.emit()
        else:
            super().keyPressEvent(event)


def digit_of(taker: Taker, takers: Sequence[Taker]) -> str:
    """Empty for the tenth and later."""
    return _DIGITS[takers.index(taker) :][:1]
