"""The saga's entries, the latest first."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLayout, QWidget

from gui.desk import Desk
from gui.language import tr
from gui.printing.asking import ask_print
from gui.screens.saga.entry_card import entry_card
from gui.screens.saga.entry_dialog import EntryDialog
from gui.screens.saga.page import Part
from gui.screens.saga.posting import ask_saga_post
from gui.widgets.basics import STRETCH, button, column, empty_state, grown, row, scrolling, text
from gui.widgets.inputs import search_box
from gui.widgets.section import Section
from gui.wording.saga_text import heading_of, whole_text
from models.errors import FileError
from models.mentions import names_in
from rules.catalogue.names import folded
from rules.saga.entering import divination_entry, fight_entry
from rules.saga.entries import WriteEarlier, in_order
from rules.state.encounter import Stage
from rules.state.runes import Omen
from rules.state.saga import SagaEntry

_AT_ONCE = 15


class EntriesPage(Part):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._shown, self._marked = _AT_ONCE, 0
        self._search = search_box(tr("Search the saga"), self.refresh)
        self._post = button(tr("Post"), partial(ask_saga_post, self, desk), glyph="copy", name="post-saga")
        self._print = button(tr("Print"), partial(ask_print, self, desk, "saga"), glyph="print", name="print-saga")
        write = button(tr("Write"), lambda: EntryDialog(self, desk).open(), "main", glyph="pencil", name="write")
        self._cards = Section()
        self._area = scrolling(column(grown(self._cards), margins=(16, 0, 16, 14)))
        bar = row(grown(self._search), self._post, self._print, write, margins=(16, 12, 16, 4))
        self.setLayout(column(bar, grown(self._area)))

    def refresh(self) -> None:
        campaign, words = self.desk.campaign, list(map(folded, self._search.text().split()))
        entries = in_order(campaign)[::-1]
        self._post.setVisible(any(not it.secret for it in entries))
        self._print.setVisible(bool(entries or campaign.subjects))
        if words:
            texts = {it.id: folded(f"{heading_of(campaign, it)} {whole_text(campaign, it)}") for it in entries}
            entries = [it for it in entries if all(word in texts[it.id] for word in words)]
        names = [(it.id, it.name) for it in campaign.characters.values()]
        key = entries, self._shown, self._marked, campaign.subjects, campaign.calendar, names, self._has_a_past()
        self._cards.show_for((key, bool(words)), partial(self._build, entries))

    def _build(self, entries: list[SagaEntry]) -> QLayout:
        earlier = button(tr("Enter the earlier fights and divinations"), self._enter_earlier, "link", name="earlier")
        offer = earlier if self._has_a_past() else None
        if not entries and self._search.text().strip():
            return column(text(tr("No entry has those words."), "muted"), STRETCH)
        if not entries:
            advice = tr("Write what happens. Fights, journeys, advances, loans and divinations enter themselves.")
            return empty_state(tr("The saga is not begun"), advice, offer)
        names = names_in(self.desk.campaign)
        cards = [entry_card(self.desk, it, names, marked=it.id == self._marked) for it in entries[: self._shown]]
        rest = len(entries) - len(cards)
        more = button(tr("%n earlier entry(s)", count=rest), self._show_more, "link", name="more-entries")
        return column(*cards, row(more if rest else offer, STRETCH), STRETCH, gap=10)

    def _show_more(self) -> None:
        self._shown += 4 * _AT_ONCE
        self.refresh()

    def _has_a_past(self) -> bool:
        """A campaign from before there was a saga has fights or divinations, and no entry for any."""
        campaign = self.desk.campaign
        finished = (it.stage is Stage.FINISHED for it in campaign.encounters.values())
        return (bool(campaign.divinations) or any(finished)) and not any(
            it.told or it.encounter for it in campaign.saga.values()
        )

    def _enter_earlier(self) -> None:
        campaign, file = self.desk.campaign, self.desk.file
        try:
            finished = (it for it in file.fights_begun() if campaign.encounters[it].stage is Stage.FINISHED)
            fights = [fight_entry(it.as_it_stands(campaign), it.encounter) for it in map(file.record, finished) if it]
        except FileError as error:
            self.desk.report(error)
        else:
            cast = (it for it in campaign.divinations.values() if it.omen is not Omen.CASTING)
            self.desk.do(WriteEarlier((*fights, *map(divination_entry, cast))))

    def show_entry(self, entry: SagaEntry) -> None:
        latest_first = [it.id for it in in_order(self.desk.campaign)][::-1]
        self._marked, self._shown = entry.id, max(self._shown, latest_first.index(entry.id) + 1)
        self._search.clear()
        self.refresh()
        QTimer.singleShot(50, self, self._scroll_to_marked)  # when the cards have found their heights

    def _scroll_to_marked(self) -> None:
        for card in self._cards.findChildren(QWidget, f"entry:{self._marked}"):
            if card.isVisible():
                self._area.verticalScrollBar().setValue(card.y())
