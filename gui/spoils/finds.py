"""Two small questions about things: which one was found, and how many."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from gui.language import local, number, tr
from gui.widgets.basics import Action, Piece, button, grown
from gui.widgets.dialogs import Dialog, form
from gui.widgets.entry_table import Column, EntryTable, Listed
from gui.widgets.inputs import search_box, spin_box
from gui.widgets.unavailable import enable_if
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Gear
from rules.catalogue.names import matches, names_of
from rules.catalogue.versions import is_version
from rules.shop.trade import most_at_once


def _ask(parent: QWidget, title: str, body: list[Piece], verb: str, done: Action) -> Dialog:
    dialog = Dialog(parent, title)
    ok = button(verb, dialog.accept, "main", name="ok")
    dialog.lay_out(body, button(tr("Cancel"), dialog.reject, name="cancel"), ok)
    ok.setDefault(True)
    dialog.accepted.connect(done)
    return dialog


def ask_count(parent: QWidget, most: int, usual: int, use: Callable[[int], object]) -> None:
    count = spin_box(usual, 1, most, "how-many")
    body: list[Piece] = [form((tr("How many"), count))]
    _ask(parent, tr("Split the stack"), body, tr("Apply"), lambda: use(count.value())).open()
    count.selectAll()


def ask_find(parent: QWidget, catalogue: Catalogue, use: Callable[[Gear, int], object]) -> None:
    wares = [it for it in catalogue.gear.values() if not (it.natural or it.barred or is_version(it.id))]
    table, count = EntryTable([Column(tr("Thing")), Column(tr("Price"), 90, True)], "choices"), spin_box(1, 1)
    count.setObjectName("how-many")

    def search() -> None:
        found = sorted((it for it in wares if matches(box.text(), *names_of(it))), key=lambda it: local(it.name))
        table.show_rows(
            [
                Listed(it.id, (local(it.name), number(it.cost)), "", it.icon, order=(local(it.name), float(it.cost)))
                for it in found
            ]
        )
        picked()

    def picked() -> None:
        count.setMaximum(most_at_once(catalogue.item(table.key or "")))
        enable_if(dialog.findChildren(QWidget, "ok")[0], table.key, tr("Choose a thing in the list first."))

    def add() -> None:
        if table.key:
            use(catalogue.item(table.key), count.value())

    box = search_box(tr("A name in Russian or English"), search)
    dialog = _ask(parent, tr("Add a find"), [box, grown(table), form((tr("How many"), count))], tr("Add"), add)
    table.steer_from(box)
    table.picked.connect(picked)
    table.doubleClicked.connect(dialog.accept)
    search()
    dialog.fit_to(520, 520)
    dialog.open()
    box.setFocus()
