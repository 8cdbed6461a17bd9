"""The catalogue: the GM adds, changes, bars or allows any entry for his campaign."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from gui.desk import Desk
from gui.language import later, local, tr
from gui.screens.rulebook.entry_editor import edit_entry
from gui.widgets.basics import STRETCH, button, card, column, frame, grown, row, text
from gui.widgets.entry_table import Column, EntryTable, Listed, nothing_found
from gui.widgets.inputs import Segments
from gui.widgets.section import Section
from gui.wording.entries import facts_in_short, facts_line, what_it_does
from gui.wording.search import Search
from rules.catalogue.catalogue import Catalogue, shipped
from rules.catalogue.entries import SECTIONS, Entry, Gear, Rune
from rules.catalogue.names import names_of
from rules.rulebook.edits import ResetEntry, SetEntry

SECTION_TITLES = {
    "gear": later("Gear"),
    "edges": later("Edges"),
    "hindrances": later("Hindrances"),
    "skills": later("Skills"),
    "powers": later("Powers"),
    "runes": later("Runes"),
}


def entries_found(catalogue: Catalogue, section: str, query: str) -> list[Entry]:
    """The best named first."""
    search = Search(query)
    found = [it for it in getattr(catalogue, section).values() if search.finds(*names_of(it), what_it_does(it))]
    return sorted(found, key=lambda it: (search.rank(names_of(it)), local(it.name)))


class CataloguePage(QWidget):
    turned = Signal()  # to another section

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self.section, self._query = desk, "gear", ""
        columns = [
            Column(tr("Name"), 240),
            Column(tr("What it does")),
            Column(tr("What it takes"), 330),
            Column("", 130, right=True),
        ]
        self._table = EntryTable(columns, "catalogue", nothing_found())
        self._table.picked.connect(self._show_chosen)
        if not desk.for_player:
            self._table.doubleClicked.connect(lambda: self._edit(self._entry()))
        self._buttons, self._details = Section(), Section()
        self._sections = sections = Segments(
            {key: tr(words) for key, words in SECTION_TITLES.items()}, self.section, self._turn_to, "section"
        )
        self.setLayout(
            column(card(row(sections, STRETCH, self._buttons), grown(self._table), self._details), margins=14)
        )

    def show_section(self, section: str) -> None:
        self._sections.pick(section)

    def show_entry(self, entry: Entry) -> None:
        self.show_section(entry.section)
        self._table.select(entry.id)

    def _turn_to(self, section: str) -> None:
        self.section = section
        self.turned.emit()
        self._table.scrollToTop()

    def _entry(self) -> Entry | None:
        return self._desk.campaign.catalogue.entry(self.section, self._table.key or "")

    def _edit(self, entry: Entry | None, *, as_new: bool = False) -> None:
        edit_entry(
            self, self._desk, SECTIONS[self.section], entry, lambda saved: self._table.select(saved.id), as_new=as_new
        )

    def refresh(self, query: str) -> None:
        catalogue = self._desk.campaign.catalogue
        rows = []
        for entry in entries_found(catalogue, self.section, query):
            key = (entry.section, entry.id)
            origin = "" if key not in catalogue.own else tr("changed") if key in shipped() else tr("the GM's own")
            state = " · ".join(filter(None, (origin, tr("barred") if entry.barred else "")))
            cells = (local(entry.name), what_it_does(entry), facts_in_short(entry, catalogue), state)
            glyph = entry.icon if isinstance(entry, Gear) else ""
            rows.append(Listed(entry.id, cells, glyph=glyph, tone="amber" if entry.barred else "ice"))
        self._table.show_rows(rows)
        if query != self._query:
            self._query = query
            self._table.select(None)
        self._show_chosen()

    def _show_chosen(self) -> None:
        entry, catalogue = self._entry(), self._desk.campaign.catalogue
        self._buttons.show_for((entry, self.section), self._button_row)
        self._details.show_for((entry, catalogue), lambda: _details(entry, catalogue) if entry else None)

    def _button_row(self) -> QLayout | None:
        if self._desk.for_player:
            return None
        do, entry, runes = self._desk.do, self._entry(), self.section == Rune.section
        new = None if runes else button(tr("New"), partial(self._edit, None), glyph="plus", name="new-entry")
        if not entry:
            return row(new)
        key = (entry.section, entry.id)
        reset = button(
            tr("Reset") if key in shipped() else tr("Delete"), partial(do, ResetEntry(*key)), name="reset-entry"
        )
        return row(
            reset if key in self._desk.campaign.catalogue.own else None,
            None
            if runes
            else button(
                tr("Allow") if entry.barred else tr("Bar"),
                partial(do, SetEntry(replace(entry, barred=not entry.barred))),
                name="bar-entry",
            ),
            button(tr("Change"), partial(self._edit, entry), glyph="pencil", name="edit-entry"),
            None
            if runes
            else button(tr("Duplicate"), partial(self._edit, entry, as_new=True), glyph="copy", name="copy-entry"),
            new,
            gap=6,
        )


def _details(entry: Entry, catalogue: Catalogue) -> QWidget:
    """All that its row may have no room for."""
    name, about = text(local(entry.name), "bold", wrap=True), text(what_it_does(entry), wrap=True)
    facts = text(facts_line(entry, catalogue), "muted", wrap=True)
    return frame(column(name, about, facts, gap=2, margins=(12, 8, 12, 8)), "tile", name="details")
