"""The Rules screen."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget

from gui.desk import Desk
from gui.language import tr
from gui.printing.asking import ask_print
from gui.screens.rulebook.catalogue_page import CataloguePage
from gui.screens.rulebook.rules_page import RulesPage
from gui.widgets.basics import button, column, text
from gui.widgets.inputs import Segments, search_box
from gui.widgets.screen import Screen
from rules.catalogue.entries import Entry


class RulesScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._search = search_box(tr("Search"), self.redraw)
        self._search.setFixedWidth(300)
        self._rules, self._catalogue, self._pages = RulesPage(desk), CataloguePage(desk), QStackedWidget()
        self._pages.addWidget(self._rules)
        self._pages.addWidget(self._catalogue)
        self._tabs = Segments(
            {"rules": tr("House rules"), "catalogue": tr("Catalogue")}, "rules", self._turn_to, "page"
        )
        printing = button(tr("Print on one page"), partial(ask_print, self, desk, "rules"), glyph="print", name="print")
        self.lay_out([text(tr("Rules"), "title"), 6, self._tabs, self._search], [printing], column(self._pages))

    def _turn_to(self, page: str) -> None:
        self._pages.setCurrentWidget(self._rules if page == "rules" else self._catalogue)
        self.redraw()

    def refresh(self) -> None:
        page = self._rules if self._pages.currentWidget() is self._rules else self._catalogue
        page.refresh(self._search.text())

    def reveal(self, what: object) -> None:
        self._search.clear()
        if isinstance(what, Entry):
            self._tabs.pick("catalogue")
            self._catalogue.show_entry(what)
            return
        self._tabs.pick("rules")
        if isinstance(what, int):
            self._rules.show_rule(what)
