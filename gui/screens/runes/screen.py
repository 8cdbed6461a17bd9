"""The Runes screen."""

from functools import partial

from gui.desk import Desk
from gui.language import local, tr
from gui.screens.runes.cards import rune_cards
from gui.screens.runes.divination import DivinationPanel
from gui.screens.runes.inscription import InscriptionCard
from gui.widgets.basics import STRETCH, column, frame, grown, row, scrolling, text
from gui.widgets.inputs import search_box
from gui.widgets.screen import Screen
from gui.widgets.section import Section
from rules.catalogue.entries import Rune


class RunesScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._search = search_box(tr("A rune or a meaning"), self.redraw)
        self._search.setFixedWidth(300)
        self._cards, self._inscription, self._divination = Section(), InscriptionCard(desk), DivinationPanel(desk)
        page = scrolling(column(self._cards, self._inscription, STRETCH, gap=12, margins=(16, 12, 16, 14)))
        self._side = side = frame(column(scrolling(self._divination), margins=(1, 0, 0, 0)), "side", width=380)
        self.lay_out([text(tr("Runes"), "title"), 10, self._search], [], row(grown(page), side, gap=0))
        side.setVisible(not desk.for_player)  # it is the GM who answers for the runes

    def fit_width(self, *, narrow: bool) -> None:
        self._side.setFixedWidth(340 if narrow else 380)

    def refresh(self) -> None:
        catalogue, query = self.desk.campaign.catalogue, self._search.text()
        self._cards.show_for((catalogue, query, self.narrow), partial(rune_cards, self.desk, query, narrow=self.narrow))
        self._inscription.refresh()
        self._divination.refresh()

    def reveal(self, what: object) -> None:
        if isinstance(what, Rune):
            self._search.setText(local(what.name))
        else:
            self._divination.choose_seer(str(what))
