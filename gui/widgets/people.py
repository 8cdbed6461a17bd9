"""A list of heroes and foes, each with a badge, a name and a line about him."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from gui.language import local, tr
from gui.theme.fonts import sans
from gui.theme.icons import draw_icon
from gui.theme.palette import colors
from gui.widgets.marks import draw_badge, ink, pen
from gui.wording.hero_state import fate_text
from gui.wording.terms import RANKS, term
from rules.derived.arms import ready_arms
from rules.derived.profile import Profile
from rules.sheet.named import in_party
from rules.state.character import Role

_ROW = 48
Index = QModelIndex | QPersistentModelIndex


@dataclass(frozen=True, slots=True)
class Person:
    id: str
    name: str
    about: str
    foe: bool
    problems: int = 0
    fated: bool = False  # `about` says what has befallen him

    @classmethod
    def of(cls, profile: Profile, problems: int = 0) -> "Person":
        character = profile.character
        if character.role is Role.HERO:
            about = " · ".join(filter(None, (character.concept, term(RANKS, profile.rank))))
            return cls(character.id, character.name, about, False, problems)
        about = ", ".join(local(arm.name).lower() for arm in ready_arms(profile) if arm.item)
        star = " ★" if profile.build.wild_card else ""
        about = (fate := fate_text(character)) or character.concept or about or tr("unarmed")
        return cls(character.id, character.name + star, about, not in_party(character), problems, bool(fate))


class People(QListWidget):
    """It is as tall as its rows, so that several lists can scroll as one."""

    def __init__(
        self, name: str, picked: Callable[[str], object], describe: Callable[[Profile], Person] = Person.of
    ) -> None:
        super().__init__()
        self.setObjectName(name)
        self.people: Sequence[Profile] = ()
        self._describe = describe
        self._picked = picked
        self.setUniformItemSizes(True)
        self.setItemDelegate(_PersonDelegate(self))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemSelectionChanged.connect(self._selected)

    def person(self, row: int) -> Person:
        """Worked out only for the rows in sight."""
        return self._describe(self.people[row])

    def show_people(self, people: Sequence[Profile], chosen: str | None) -> None:
        with QSignalBlocker(self):
            if [it.name for it in people] != [it.name for it in self.people]:
                self.clear()
                self.addItems([it.name for it in people])
            self.people = people
            self.clearSelection()
            for index, person in enumerate(people):
                if person.character.id == chosen:
                    self.setCurrentRow(index)
        self.viewport().update()
        self.setFixedHeight(_ROW * len(people))

    def _selected(self) -> None:
        for index in self.selectedIndexes():
            self._picked(self.people[index.row()].character.id)


class _PersonDelegate(QStyledItemDelegate):
    def __init__(self, people: People) -> None:
        super().__init__(people)
        self._list = people

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, _ROW)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        person, box, theme = self._list.person(index.row()), QRectF(option.rect), colors()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._list.selectionModel().isSelected(index):
            ink(painter, pen(theme.ice) if self._list.hasFocus() else None, theme.ice_tint)
            painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        draw_badge(painter, QRectF(box.x() + 8, box.y() + 8, 32, 32), person.name, foe=person.foe)
        room = int(box.width()) - 54 - 32 * bool(person.problems)
        for top, words, font, color in (
            (6, person.name, sans(13, bold=True), theme.text),
            (24, person.about, sans(13), theme.amber if person.fated else theme.muted),
        ):
            painter.setFont(font)
            painter.setPen(QColor(color))
            shown = painter.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, room)
            painter.drawText(QRectF(box.x() + 50, box.y() + top, room + 4, 18), shown)
        if person.problems:
            draw_icon(painter, "warning", QRectF(box.right() - 36, box.y() + 16, 16, 16), theme.amber)
            painter.setPen(QColor(theme.amber))
            painter.drawText(QRectF(box.right() - 18, box.y() + 15, 18, 18), str(person.problems))
        painter.restore()
