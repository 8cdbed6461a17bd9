"""The house rules in short, with our readings marked and their options."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from gui.desk import Desk
from gui.language import local, tr
from gui.screens.rulebook.cards import Cards
from gui.widgets.basics import STRETCH, column, frame, grown, row, text
from gui.widgets.inputs import Choice
from gui.wording.house_rules import HouseRule, house_rules
from gui.wording.search import Search
from gui.wording.terms import OPTIONS
from rules.rulebook.edits import SetOption


def rules_found(query: str) -> list[HouseRule]:
    if query.strip().isdigit():
        return [rule for rule in house_rules().values() if str(rule.number) == query.strip()]
    search = Search(query)
    return [
        rule
        for rule in house_rules().values()
        if search.finds(*(words for label in (rule.title, rule.text, rule.reading) for words in (label.en, label.ru)))
    ]


class RulesPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._choices: dict[str, Choice[str]] = {}
        self._chosen: dict[str, QLabel] = {}  # a player only reads them
        self._cards = Cards(
            tr("Each rule gives the campaign page's word. ◆ marks our reading of what it leaves open."),
            {str(number): self._card(rule) for number, rule in house_rules().items()},
            {str(number): local(rule.chapter) for number, rule in house_rules().items() if rule.chapter},
        )
        self.setLayout(column(self._cards))

    def _card(self, rule: HouseRule) -> QFrame:
        number = text(str(rule.number), "section", "muted")
        number.setFixedWidth(28)
        choice: QWidget | None = None
        if rule.option and self._desk.for_player:
            choice = self._chosen[rule.option] = text("", "bold", "ice", wrap=True, name=f"chosen:{rule.option}")
        elif rule.option:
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
        self._cards.show_only([str(rule.number) for rule in rules_found(query)])
        for option, label in self._chosen.items():
            chosen = OPTIONS[option][getattr(self._desk.campaign.options, option)]
            label.setText(tr("In this campaign: {choice}.", choice=tr(chosen)))
        for option, choice in self._choices.items():
            with QSignalBlocker(choice):
                choice.setCurrentIndex(choice.values.index(getattr(self._desk.campaign.options, option)))

    def show_rule(self, number: int) -> None:
        self._cards.point_at(str(number))
