"""A stat block in the preview: what each stretch of it became, and the means to mend it."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit

from gui.language import later, tr
from gui.widgets.basics import Piece, button, card, grown, lined, row, styled, text, tip
from gui.widgets.dialogs import form
from gui.widgets.inputs import Choice, check_box, committing
from gui.widgets.section import Section as Redrawn
from gui.wording.character_text import sheet_facts
from gui.wording.readings import DOUBTS, SECTIONS, reading_text
from gui.wording.terms import say
from models.exchange.characters.arrival import Account, Arrival
from models.exchange.characters.stat_block_foe import foe_from
from models.exchange.characters.stat_blocks.block import Section, StatBlock, Stretch
from models.exchange.characters.stat_blocks.entries import entries_typed
from models.exchange.characters.stat_blocks.readings import Fate
from rules.catalogue.catalogue import Catalogue

_GROUPS = {
    Fate.FLAGGED: (later("To check"), "amber"),
    Fate.TEXT: (later("Only text, in the notes"), "muted"),
    Fate.LIVE: (later("Played by the rules"), ""),
}
_SECTION_WIDTH = 148


class _Words(QLineEdit):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.accept()  # or it would go on to the dialog, and import him


class FoeCard(Redrawn):
    """`folded` shows only what is to be checked, for when many come at once."""

    def __init__(self, arrival: Arrival, account: Account, catalogue: Catalogue, *, folded: bool) -> None:
        super().__init__()
        self._arrival, self._account, self._catalogue = arrival, account, catalogue
        self._folded, self._as_hero = folded, False
        self._redraw()

    @property
    def arrival(self) -> Arrival:
        return self._arrival.as_hero() if self._as_hero else self._arrival

    def _redraw(self) -> None:
        self.show_for(object(), lambda: card(*self._head(), *self._groups(), gap=2, name="foe"))

    def _read(self, block: StatBlock) -> None:
        self._arrival = foe_from(block, self._catalogue, self._account.source)
        self._account = self._arrival.account or self._account
        self._redraw()

    def _unfold(self) -> None:
        self._folded = False
        self._redraw()

    def _join(self, as_hero: bool) -> None:
        self._as_hero = as_hero

    def _head(self) -> Iterator[Piece]:
        profile, block = self._arrival.profile(self._catalogue), self._account.block
        yield row(
            grown(text(profile.name, "section", wrap=True)),
            check_box(
                tr("Wild Card"), block.wild_card, lambda now: self._read(replace(block, wild_card=now)), "wild-card"
            ),
            check_box(tr("He joins the party as a hero"), self._as_hero, self._join, "as-hero"),
            gap=14,
        )
        facts = sheet_facts(profile)
        numbers = form(
            *((it, text(facts[it], wrap=True)) for it in (tr("Parry"), tr("Toughness"), tr("Pace"))), line_height=0
        )
        numbers.setVerticalSpacing(2)
        yield numbers
        if profile.shield:
            yield text(
                tr("The shield follows the house rules, so Parry is {bonus}.", bonus=profile.parry.total),
                "bold",
                wrap=True,
            )

    def _groups(self) -> Iterator[Piece]:
        catalogue = self._arrival.profile(self._catalogue).catalogue
        for fate, (title, tone) in _GROUPS.items():
            rows = [it for it in self._account.rows if it[2].fate is fate]
            doubts = self._account.doubts if fate is Fate.FLAGGED else ()
            if not (rows or doubts) or (self._folded and fate is not Fate.FLAGGED):
                continue
            yield 8
            yield text(f"{tr(title)}: {len(rows) + len(doubts)}", "bold", tone)
            yield from (text(say(DOUBTS, it), tone=tone, wrap=True) for it in doubts)
            for index, stretch, reading in rows:
                yield self._row(index, stretch, reading_text(reading, catalogue), tone)
        if self._folded:
            yield row(button(tr("Show all that was read"), self._unfold, "link", name="unfold"), grown(text("")))
        else:
            yield self._row(len(self._account.readings), Stretch(Section.GEAR, ""), "", "")

    def _row(self, index: int, stretch: Stretch, became: str, tone: str) -> QFrame:
        key = str(index) if stretch.words else "new"
        options = [(Section(it), tr(words)) for it, words in SECTIONS.items()]
        section = Choice(options, stretch.section, f"section:{key}", tr("Read as"))
        section.setFixedWidth(_SECTION_WIDTH)
        words = styled(_Words(stretch.words), name=f"words:{key}")
        words.setCursorPosition(0)
        words.setToolTip(tip(stretch.words[:1000]))
        words.setAccessibleName(tr("As printed"))
        words.setPlaceholderText(tr("Add what is missing"))

        def mend(typed: str) -> None:
            self._read(self._account.block.mended(index, entries_typed(section.value, typed, self._catalogue)))

        committing(words, mend)
        if stretch.words:
            section.on_change(lambda _: mend(words.text()))
        return lined(section, grown(words), grown(text(became, tone=tone, wrap=True, name=f"became:{key}")), pad=2)
