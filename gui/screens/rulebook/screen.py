"""The Rules screen."""

from functools import cached_property, partial

from PySide6.QtWidgets import QLayout, QStackedWidget

from gui.desk import Desk
from gui.language import later, tr
from gui.printing.asking import ask_print
from gui.screens.rulebook.catalogue_page import SECTION_TITLES, CataloguePage, entries_found
from gui.screens.rulebook.reference_page import ReferencePage, topics_found
from gui.screens.rulebook.rules_page import RulesPage, rules_found
from gui.widgets.basics import STRETCH, button, column, grown, row, text
from gui.widgets.inputs import Segments, search_box
from gui.widgets.screen import Screen
from gui.widgets.section import Section
from gui.wording.reference import Topic
from rules.catalogue.entries import Entry

_PAGES = {"rules": later("House rules"), "reference": later("Play reference"), "catalogue": later("Catalogue")}
_PLACES = {**_PAGES, **SECTION_TITLES}  # where a search may find something: a page, or a section of the catalogue


class RulesScreen(Screen):
    undo_width = 200

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._search = search_box(tr("Search"), self._searched)
        self._page, self._stack, self._elsewhere = "rules", QStackedWidget(), Section()
        self._home, self._searching = self._page, False  # the place that he chose himself
        self._tabs = Segments({key: tr(words) for key, words in _PAGES.items()}, self._page, self._turn_to, "page")
        printing = button(tr("Print on one page"), self._print, glyph="print", name="print")
        self.fit_width(narrow=False)
        self.lay_out(
            [text(tr("Rules"), "title"), 6, self._tabs, self._search],
            [printing],
            column(self._elsewhere, grown(self._stack), gap=0),
        )

    # Each page is built when it is first wanted.

    @cached_property
    def _rules(self) -> RulesPage:
        return RulesPage(self.desk)

    @cached_property
    def _reference(self) -> ReferencePage:
        return ReferencePage(self.desk)

    @cached_property
    def _catalogue(self) -> CataloguePage:
        page = CataloguePage(self.desk)
        page.turned.connect(self._turned)
        return page

    def _bring_up(self) -> RulesPage | ReferencePage | CataloguePage:
        page = (
            self._rules if self._page == "rules" else self._reference if self._page == "reference" else self._catalogue
        )
        if self._stack.indexOf(page) < 0:
            self._stack.addWidget(page)
        self._stack.setCurrentWidget(page)
        return page

    def fit_width(self, *, narrow: bool) -> None:
        self._search.setFixedWidth(180 if narrow else 250)

    def _print(self) -> None:
        ask_print(self, self.desk, "reference" if self._page == "reference" else "rules")

    def _turn_to(self, page: str) -> None:
        self._page = page
        self._bring_up()
        self._turned()

    def _turned(self) -> None:
        if not self._searching:
            self._home = self._place
            self.redraw()

    @property
    def _place(self) -> str:
        return self._catalogue.section if self._page == "catalogue" else self._page

    def _go_to(self, place: str) -> None:
        self._tabs.pick(place if place in _PAGES else "catalogue")
        if place not in _PAGES:
            self._catalogue.show_section(place)

    def _found(self) -> dict[str, int]:
        """How much the search finds, in each place where it finds anything."""
        if not (query := self._search.text().strip()):
            return {}
        counts = {
            "reference": len(topics_found(query)),
            "rules": len(rules_found(query)),
            **{it: len(entries_found(self.desk.campaign.catalogue, it, query)) for it in SECTION_TITLES},
        }
        return {place: count for place, count in counts.items() if count}

    def _searched(self) -> None:
        """What is not on the page that he chose is shown where it is."""
        found, self._searching = self._found(), True
        self._go_to(self._home if self._home in found else next(iter(found), self._home))
        self._searching = False
        self.redraw()

    def refresh(self) -> None:
        self._bring_up().refresh(self._search.text())
        others = {place: count for place, count in self._found().items() if place != self._place}
        self._elsewhere.show_for(others, lambda: self._links(others) if others else None)

    def _links(self, found: dict[str, int]) -> QLayout:
        links = (
            button(f"{tr(_PLACES[place])} ({count})", partial(self._go_to, place), "link", name=f"found:{place}")
            for place, count in found.items()
        )
        return row(STRETCH, text(tr("Also found in:"), "muted"), *links, STRETCH, margins=(16, 10, 16, 0))

    def reveal(self, what: object) -> None:
        self._search.clear()
        if isinstance(what, Entry):
            self._tabs.pick("catalogue")
            self._catalogue.show_entry(what)
        elif isinstance(what, Topic):
            self._tabs.pick("reference")
            self._reference.show_topic(what)
        else:
            self._tabs.pick("rules")
            if isinstance(what, int):
                self._rules.show_rule(what)
