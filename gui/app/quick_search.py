"""The quick search: heroes, foes, encounters, the saga, gear, runes, rules and commands, in either language."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gui.desk import Desk
from gui.language import language, local, tr
from gui.widgets.basics import Action, button, column, frame, grown, text
from gui.widgets.dialogs import Dialog
from gui.widgets.entry_table import Column, EntryTable, Listed, nothing_found
from gui.widgets.inputs import search_box
from gui.widgets.keys import Command
from gui.widgets.unavailable import enable_if
from gui.wording.entries import facts_in_short, what_it_does
from gui.wording.house_rules import house_rules
from gui.wording.reference import topics
from gui.wording.saga_text import heading_of, title_of, whole_text
from gui.wording.search import Search, letters_of
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Entry, Rune
from rules.catalogue.names import names_of
from rules.saga.entries import in_order
from rules.state.character import Role
from rules.state.saga import SagaEntry

_MOST_OF_A_KIND = 8
_LINES_BELOW = 3


class _Hit(NamedTuple):
    group: str
    title: str
    beside: str | Callable[[], str]  # a function where the words take time: few hits are ever shown
    names: tuple[str, ...]
    action: Action
    more: tuple[str, ...] = ()  # searched too, but a match among the names comes first

    @property
    def aside(self) -> str:
        return self.beside() if callable(self.beside) else self.beside

    @property
    def texts(self) -> tuple[str, ...]:
        return self.names + self.more


def _everything(desk: Desk, commands: Sequence[Command]) -> Iterator[_Hit]:
    campaign, go = desk.campaign, desk.asked_for.emit

    def open_sheet(who: str) -> None:
        desk.choose(who)
        go("party", None)

    for role, group in ((Role.HERO, tr("Heroes")), (Role.FOE, tr("Foes"))):
        yield from (
            _Hit(group, it.name, it.concept, (it.name,), partial(open_sheet, it.id), (it.concept, it.notes))
            for it in campaign.cast(role)
        )
    for command in commands:
        yield _Hit(tr("Commands"), tr(command.words), command.keys, (tr(command.words), command.words), command.action)
    group = tr("Encounters")
    for fight in reversed(list(campaign.encounters.values())):
        yield _Hit(group, fight.name, "", (fight.name,), partial(go, "board", fight.id))
    yield from _of_the_saga(desk)
    for rule in house_rules().values():
        yield _Hit(
            tr("House rules"),
            f"{rule.number}. {local(rule.title)}",
            local(rule.text),
            (rule.title.en, rule.title.ru, str(rule.number)),
            partial(go, "rules", rule.number),
            (rule.text.en, rule.text.ru),
        )
    catalogue, has_buyer = campaign.catalogue, bool(desk.chosen)
    shelves: list[tuple[str, str, Iterable[Entry]]] = [
        (tr("Gear"), "shop", catalogue.gear.values()),
        (tr("Runes"), "runes", catalogue.runes.values()),
        (tr("Edges"), "rules", catalogue.edges.values()),
        (tr("Hindrances"), "rules", catalogue.hindrances.values()),
        (tr("Powers"), "rules", catalogue.powers.values()),
        (tr("Skills"), "rules", catalogue.skills.values()),
    ]
    for group, screen, entries in shelves:
        for entry in entries:
            aside = partial(_in_short, entry, catalogue)
            meanings = (entry.summary.en, entry.summary.ru, entry.glyph) if isinstance(entry, Rune) else ()
            shown_in = screen if has_buyer or screen != "shop" else "rules"
            yield _Hit(group, local(entry.name), aside, names_of(entry), partial(go, shown_in, entry), meanings)


def _in_short(entry: Entry, catalogue: Catalogue) -> str:
    return " · ".join(filter(None, (what_it_does(entry), facts_in_short(entry, catalogue))))


@lru_cache(maxsize=1)
def _entries_worded(*_depends_on: object) -> dict[int, tuple[SagaEntry, str, str, str]]:
    """Kept from one search to the next: a long saga takes longer to word than to look through."""
    return {}


def _of_the_saga(desk: Desk) -> Iterator[_Hit]:
    campaign, go = desk.campaign, desk.asked_for.emit
    for it in campaign.subjects.values():
        names, aside = (it.name, *it.other_names), " ".join((it.text or it.notes).split())
        yield _Hit(tr("People and places"), it.name, aside, names, partial(go, "saga", it), (it.text, it.notes))
    worded = _entries_worded(
        language(), campaign.calendar, tuple(map(attrgetter("id", "name"), campaign.characters.values()))
    )
    group = tr("Saga")
    for entry in reversed(in_order(campaign)):
        if entry.id not in worded or worded[entry.id][0] is not entry:
            worded[entry.id] = entry, title_of(entry), heading_of(campaign, entry), whole_text(campaign, entry)
        _, title, heading, words = worded[entry.id]
        aside = " ".join(words.removeprefix(title).split())
        yield _Hit(group, heading, aside, (title,), partial(go, "saga", entry), (heading, words))
    for carved in campaign.inscriptions.values():
        yield _Hit(tr("Inscriptions"), carved.text, carved.author, (carved.text,), partial(go, "runes", None))
    for topic in topics().values():
        brief = topic.brief(campaign.options)
        yield _Hit(
            tr("Play reference"), local(topic.title), brief, topic.names, partial(go, "rules", topic), topic.texts
        )


class Finder(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, commands: Sequence[Command]) -> None:
        super().__init__(parent, tr("Find anything"))
        self._hits = list(_everything(desk, commands))
        self._search = search_box(tr("A hero, a thing, a rune, a rule or a command"), self._find)
        self._table = EntryTable([Column("", 250), Column("")], "found")
        self._table.steer_from(self._search)
        self._table.setHeaderHidden(True)
        self._table.setAccessibleName(self.windowTitle())
        self._table.clicked.connect(self._go)
        self._table.picked.connect(self._show_whole)
        self._whole = text("", "muted", wrap=True, name="whole")
        self._whole.setFixedHeight(_LINES_BELOW * self._whole.fontMetrics().lineSpacing())
        self._whole.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._below = frame(column(self._whole, margins=8), "tile")
        self._ok = ok = button(tr("Open"), self._go, "main", name="ok")
        self.lay_out([self._search, grown(self._table), self._below], button(tr("Cancel"), self.reject), ok)
        ok.setDefault(True)
        self.fit_to(760, 560)
        self._find()

    def _find(self) -> None:
        """The kind with the best match comes first, and within each kind the names with a word that starts so."""
        search, hits = Search(self._search.text()), self._hits

        def rank(at: int) -> int:
            return search.rank(hits[at].names if search.may_find(letters_of(hits[at].names)) else ())

        likely: Iterable[int] = range(len(hits))
        if search:
            likely = sorted((at for at in likely if search.may_find(letters_of(hits[at].texts))), key=rank)
        groups, commands = dict[str, list[int]](), tr("Commands")
        for at in likely:
            group = hits[at].group
            if (len(groups.get(group, ())) < _MOST_OF_A_KIND or group == commands) and search.finds(*hits[at].texts):
                groups.setdefault(group, []).append(at)
        shown = [at for members in groups.values() for at in members]
        self._table.show_rows(
            [Listed(str(at), (self._hits[at].title, self._hits[at].aside), self._hits[at].group) for at in shown]
        )
        self._below.setVisible(bool(shown))
        enable_if(self._ok, shown, nothing_found())
        self._table.select(None)
        self._table.scrollToTop()
        self._show_whole()

    def _show_whole(self) -> None:
        """A row has room only for the start of a rule."""
        self._whole.setText(self._hits[int(key)].aside if (key := self._table.key) else "")

    def _go(self) -> None:
        if key := self._table.key:
            self.accept()
            self._hits[int(key)].action()
