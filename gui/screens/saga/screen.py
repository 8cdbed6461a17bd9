"""The Saga screen: its pages, and beside them the date and the rolls."""

from PySide6.QtWidgets import QStackedWidget

from gui.desk import Desk
from gui.language import later, tr
from gui.screens.saga.days import DaysPanel
from gui.screens.saga.entries import EntriesPage
from gui.screens.saga.page import Part
from gui.screens.saga.party_table import PartyTable
from gui.screens.saga.rolls import RollsPanel
from gui.screens.saga.ship import ShipPage
from gui.screens.saga.subjects import SubjectsPage
from gui.widgets.basics import STRETCH, column, frame, grown, row, scrolling, text
from gui.widgets.inputs import Segments
from gui.widgets.screen import Screen
from rules.state.saga import SagaEntry, Subject

_PAGES: dict[str, tuple[str, type[Part]]] = {
    "entries": (later("Entries"), EntriesPage),
    "subjects": (later("People and places"), SubjectsPage),
    "party": (later("Party"), PartyTable),
    "ship": (later("Ship"), ShipPage),
}


class SagaScreen(Screen):
    undo_width = 240

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._pages: dict[str, Part] = {}
        self._stack = QStackedWidget()
        self._tabs = Segments({key: tr(words) for key, (words, _) in _PAGES.items()}, "entries", self._turn_to, "page")
        self._panels = DaysPanel(desk), RollsPanel(desk)
        beside = scrolling(column(*self._panels, STRETCH, gap=14, margins=14))
        self._side = frame(column(beside, margins=(1, 0, 0, 0)), "side", width=360)
        self.lay_out([text(tr("Saga"), "title"), 6, self._tabs], [], row(grown(self._stack), self._side, gap=0))
        self._turn_to("entries")

    def _turn_to(self, key: str) -> None:
        if key not in self._pages:
            self._pages[key] = _PAGES[key][1](self.desk)
            self._stack.addWidget(self._pages[key])
        self._page = self._pages[key]
        self._stack.setCurrentWidget(self._page)
        self.redraw()

    def fit_width(self, *, narrow: bool) -> None:
        self._side.setFixedWidth(320 if narrow else 360)

    def refresh(self) -> None:
        for part in (self._page, *self._panels):
            part.refresh()

    def take_text(self, pasted: str) -> bool:
        return any(part.take_text(pasted) for part in (self._page, *self._panels))

    def reveal(self, what: object) -> None:
        """`what` is an entry, a person or place, or a page's key."""
        key = "entries" if isinstance(what, SagaEntry) else "subjects" if isinstance(what, Subject) else what
        if key in _PAGES:
            self._tabs.pick(str(key))
        match what, self._page:
            case SagaEntry() as entry, EntriesPage() as entries:
                entries.show_entry(entry)
            case Subject() as subject, SubjectsPage() as subjects:
                subjects.show_subject(subject.id)
