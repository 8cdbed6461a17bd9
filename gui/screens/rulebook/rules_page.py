"""The house rules in short, with our readings marked and their options."""

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from gui.desk import Desk
from gui.language import local, tr
from gui.widgets.basics import STRETCH, Piece, column, frame, grown, row, scrolling, text
from gui.widgets.inputs import Choice
from gui.wording.house_rules import HouseRule, house_rules
from gui.wording.terms import OPTIONS
from rules.catalogue.names import in_campaigns_terms, matches
from rules.rulebook.edits import SetOption

_READABLE_WIDTH = 900


class RulesPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._choices: dict[str, Choice[str]] = {}
        self._cards = {number: self._card(rule) for number, rule in house_rules().items()}
        self._chapters = {
            number: text(local(rule.chapter), "title") for number, rule in house_rules().items() if rule.chapter
        }
        pieces: list[Piece] = [
            text(
                tr("Each rule gives the campaign page's word. ◆ marks our reading of what it leaves open."),
                "muted",
                wrap=True,
            )
        ]
        for number, card in self._cards.items():
            pieces += [self._chapters.get(number), card]
        page = frame(column(*pieces, STRETCH, gap=10, margins=16))
        page.setMaximumWidth(_READABLE_WIDTH)
        self._scroll = scrolling(row(STRETCH, grown(page, 100), STRETCH))
        self.setLayout(column(self._scroll))

    def _card(self, rule: HouseRule) -> QFrame:
        number = text(str(rule.number), "section", "muted")
        number.setFixedWidth(28)
        choice = None
        if rule.option:
            choice = Choice(
                [(value, tr(words)) for value, words in OPTIONS[rule.option].items()],
                name=rule.option,
                about=local(rule.title),
            )
            self._choices[rule.option] = choice.on_change(lambda value: self._desk.do(SetOption(rule.option, value)))
        reading = text(f"◆ {local(rule.reading)}", "muted", wrap=True) if rule.reading else None
        words = column(text(local(rule.title), "section"), text(local(rule.text), wrap=True), reading, choice, gap=4)
        return frame(
            row(column(number, STRETCH), grown(words), margins=(14, 10, 14, 12)), "card", name=f"rule:{rule.number}"
        )

    def refresh(self, query: str) -> None:
        query = in_campaigns_terms(query)
        for number, rule in house_rules().items():
            texts = [words for label in (rule.title, rule.text, rule.reading) for words in (label.en, label.ru)]
            self._cards[number].setVisible(query == str(number) if query.isdigit() else matches(query, *texts))
        for chapter in self._chapters.values():
            chapter.setVisible(not query)
        for option, choice in self._choices.items():
            with QSignalBlocker(choice):
                choice.setCurrentIndex(choice.values.index(getattr(self._desk.campaign.options, option)))

    def show_rule(self, wanted: int) -> None:
        for number, card in self._cards.items():
            card.setProperty("look", "chosen" if number == wanted else "card")
            card.style().polish(card)
        if found := self._cards.get(wanted):
            # After the page has been laid out.
            QTimer.singleShot(0, self, lambda: self._scroll.verticalScrollBar().setValue(found.y() - 60))
