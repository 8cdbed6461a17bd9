"""The catalogue: the GM adds, changes, bars or allows any entry for his campaign."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from gui.desk import Desk
from gui.language import later, local, tr
from gui.screens.rulebook.entry_editor import edit_entry
from gui.widgets.basics import STRETCH, button, card, column, grown, row
from gui.widgets.entry_table import Column, EntryTable, Listed
from gui.widgets.inputs import Segments
from gui.widgets.section import Section
from gui.wording.numbers import gear_facts, summary_of
from rules.catalogue.catalogue import shipped
from rules.catalogue.entries import SECTIONS, Entry, Gear, Rune, Skill
from rules.catalogue.names import matches, names_of
from rules.rulebook.edits import ResetEntry, SetEntry

_TITLES = {
    "gear": later("Gear"),
    "edges": later("Edges"),
    "hindrances": later("Hindrances"),
    "skills": later("Skills"),
    "powers": later("Powers"),
    "runes": later("Runes"),
}


class CataloguePage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._section, self._query = desk, "gear", ""
        self._table = EntryTable(
            [Column(tr("Name"), 260), Column(tr("What it does")), Column("", 190, right=True)], "catalogue"
        )
        self._table.picked.connect(self._show_buttons)
        self._table.doubleClicked.connect(lambda: self._edit(self._entry()))
        self._buttons = Section()
        self._sections = sections = Segments(
            {key: tr(words) for key, words in _TITLES.items()}, self._section, self._turn_to, "section"
        )
        self.setLayout(column(card(row(sections, STRETCH, self._buttons), grown(self._table)), margins=14))

    def show_entry(self, entry: Entry) -> None:
        self._sections.pick(entry.section)
        self._table.select(entry.id)

    def _turn_to(self, section: str) -> None:
        self._section = section
        self.refresh(self._query)
        self._table.scrollToTop()

    def _entry(self) -> Entry | None:
        return self._desk.campaign.catalogue.entry(self._section, self._table.key or "")

    def _edit(self, entry: Entry | None, *, as_new: bool = False) -> None:
        edit_entry(
            self, self._desk, SECTIONS[self._section], entry, lambda saved: self._table.select(saved.id), as_new=as_new
        )

    def refresh(self, query: str) -> None:
        self._query, catalogue = query, self._desk.campaign.catalogue
        rows = []
        for entry in getattr(catalogue, self._section).values():
            about = (
                " · ".join([tr("{price} coins · {kg} kg", price=entry.cost, kg=entry.kg), *gear_facts(entry)])
                if isinstance(entry, Gear)
                else summary_of(entry)
            )
            about = local(catalogue.trait_name(entry.attribute)) if isinstance(entry, Skill) else about
            key = (entry.section, entry.id)
            origin = "" if key not in catalogue.own else tr("changed") if key in shipped() else tr("the GM's own")
            state = " · ".join(filter(None, (origin, tr("barred") if entry.barred else "")))
            if matches(query, about, *names_of(entry)):
                glyph = entry.icon if isinstance(entry, Gear) else ""
                rows.append(
                    Listed(
                        entry.id,
                        (local(entry.name), about, state),
                        glyph=glyph,
                        tone="amber" if entry.barred else "ice",
                    )
                )
        self._table.show_rows(sorted(rows, key=lambda listed: listed.cells[0]))
        self._show_buttons()

    def _show_buttons(self) -> None:
        self._buttons.show_for((self._entry(), self._section), self._button_row)

    def _button_row(self) -> QLayout:
        do, entry, runes = self._desk.do, self._entry(), self._section == Rune.section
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
