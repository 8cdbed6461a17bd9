"""The play reference, with the way to the house rules behind each topic."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from gui.desk import Desk
from gui.language import local, tr
from gui.screens.rulebook.cards import Cards
from gui.widgets.basics import STRETCH, button, card, column, row, text
from gui.wording.house_rules import house_rules
from gui.wording.reference import Topic, topics
from gui.wording.search import Search


def topics_found(query: str) -> list[Topic]:
    """Those so named come before those that only mention it."""
    search = Search(query)
    found = [topic for topic in topics().values() if search.finds(*topic.names, *topic.texts)]
    return sorted(found, key=lambda topic: search.rank(topic.names)) if search else found


class ReferencePage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._briefs = {key: text("", wrap=True) for key in topics()}
        self._cards = Cards(
            tr("The game in short, as this campaign plays it. It is a reminder, and does not replace the rulebook."),
            {key: self._card(topic) for key, topic in topics().items()},
            {key: local(topic.chapter) for key, topic in topics().items() if topic.chapter},
        )
        self.setLayout(column(self._cards))

    def _card(self, topic: Topic) -> QFrame:
        links = [
            button(
                str(number),
                partial(self._desk.asked_for.emit, "rules", number),
                "link",
                name=f"to-rule:{topic.id}:{number}",
                hint=local(house_rules()[number].title),
            )
            for number in topic.rules
        ]
        title = row(
            text(local(topic.title), "section"),
            STRETCH,
            text(tr("House rules"), "muted") if links else None,
            *links,
            gap=4,
        )
        more = text(local(topic.more), "muted", wrap=True) if topic.more else None
        return card(title, self._briefs[topic.id], more, gap=4, name=f"topic:{topic.id}")

    def refresh(self, query: str) -> None:
        self._cards.show_only([topic.id for topic in topics_found(query)])
        for key, brief in self._briefs.items():
            brief.setText(topics()[key].brief(self._desk.campaign.options))

    def show_topic(self, topic: Topic) -> None:
        self._cards.point_at(topic.id)
