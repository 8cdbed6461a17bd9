"""All of a character's skills in one dialog, with the points that they cost."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from gui.desk import Desk
from gui.language import local, tr
from gui.screens.party.budget import bought_text, pool_line
from gui.screens.party.dice_row import DiceRow
from gui.widgets.basics import Elided, Piece, button, column, frame, grown, row, scrolling_column, text
from gui.widgets.dialogs import CommandDialog
from gui.widgets.entry_table import nothing_found
from gui.widgets.inputs import line_edit, search_box
from gui.widgets.search_focus import type_into
from gui.widgets.section import Section
from gui.wording.problems import lacks_text
from gui.wording.refusals import refusal_text
from gui.wording.search import Search
from gui.wording.terms import ATTRIBUTES_SHORT, term
from rules.catalogue.catalogue import KNOWLEDGE
from rules.catalogue.names import names_of
from rules.core.refusal import Refusal
from rules.derived.points import points_of
from rules.derived.profiles import profile_of
from rules.derived.requirements import lacks
from rules.dice.die import D4, Die
from rules.engine.at_the_table import Nobody
from rules.engine.play import perform
from rules.sheet.edits import SetTraits
from rules.state.character import Role

_NAME_WIDTH = 230


class SkillsDialog(CommandDialog):
    """Nothing is stored until Apply, which is one change."""

    def __init__(self, parent: QWidget, desk: Desk, who: str) -> None:
        self._who, self._trial = who, profile_of(desk.campaign, who)  # his sheet as it would then be
        self._dice: dict[str, Die | None] = {}
        self._rows: dict[str, Section] = {}
        self._search = search_box(tr("A name in Russian or English. Enter takes the marked skill"), self._show)
        self._topic = line_edit("", tr("A new Knowledge topic, such as Ships"), "topic")
        self._budget, self._list = Section(), column(gap=0)
        self._nothing = text(nothing_found(), "muted", name="nothing")
        add = button(tr("Add"), self._add_topic, glyph="plus", name="add-topic")
        self._scroll = scrolling_column(self._nothing, self._list)
        body: list[Piece] = [self._search, grown(self._scroll), row(grown(self._topic), add), self._budget]
        super().__init__(parent, desk, tr("Skills"), body, tr("Apply"), self._as_command)
        self.fit_to(900, 640)
        self._show()

    def _names(self, skill: str) -> tuple[str, ...]:
        catalogue = self._trial.catalogue
        entry = catalogue.skills.get(skill)
        return names_of(entry) if entry else (local(catalogue.trait_name(skill)),)

    def _found(self) -> list[str]:
        """What is not of the age is listed only if he has it or asks for it."""
        catalogue, search = self._trial.catalogue, Search(self._search.text())
        offered = (it.id for it in catalogue.skills.values() if it.id != KNOWLEDGE and (search or not it.barred))
        skills = {*offered, *self._trial.traits.skills, *self._dice}
        found = (it for it in skills if search.finds(*self._names(it), self._summary(it)))
        return sorted(found, key=lambda it: (search.rank(self._names(it)), local(catalogue.trait_name(it))))

    def _summary(self, skill: str) -> str:
        return local(entry.summary) if (entry := self._trial.catalogue.skill(skill)) else ""

    @property
    def _marked(self) -> str | None:
        return next(iter(self._found()), None) if Search(self._search.text()) else None

    def _show(self) -> None:
        found, marked = self._found(), self._marked
        for at, skill in enumerate(found):
            if skill not in self._rows:
                self._rows[skill] = Section()
            line = self._rows[skill]
            if self._list.indexOf(line) != at:
                self._list.removeWidget(line)
                self._list.insertWidget(at, line)
            line.show_for((self._trial.traits.die(skill), skill == marked), partial(self._row, skill, marked))
        for skill, line in self._rows.items():
            line.setVisible(skill in found)
        self._nothing.setVisible(not found)
        self._budget.show_for(self._trial.build, self._points_left)

    def _row(self, skill: str, marked: str | None) -> QWidget:
        catalogue, traits, entry = self._trial.catalogue, self._trial.traits, self._trial.catalogue.skill(skill)
        name, die, attribute = local(catalogue.trait_name(skill)), traits.die(skill), catalogue.attribute_of(skill)
        dice = DiceRow(name, die, None, partial(self._set, skill))
        dice.setObjectName(f"trait:{skill}")
        missing = lacks(entry.needs, traits, catalogue) if entry else ()
        warning = tr("needs {lacks}", lacks=lacks_text(missing)) if missing else ""
        warning = tr("not of the age") if entry and entry.barred else warning
        linked = text(f"{term(ATTRIBUTES_SHORT, attribute)} {traits.die(attribute)}", "muted")
        pieces = row(
            frame(row(grown(Elided(name, "bold" if die else "")), linked), width=_NAME_WIDTH),
            dice,
            grown(Elided(self._summary(skill), "muted")),
            text(warning, tone="amber") if warning else None,
            gap=12,
            margins=(8, 0, 8, 0),
        )
        return frame(pieces, "chosen" if skill == marked else "line", name=f"skill:{skill}", height=34)

    def _points_left(self) -> QLayout | None:
        if self._trial.character.role is not Role.HERO:
            return None
        points = points_of(self._trial.build, self._trial.catalogue)
        note = bought_text(points.skills) or tr("A step costs 1 point up to the attribute's die, and 2 above it.")
        return pool_line(tr("Skill points"), points.skills, note, "skills-left", paid_for=not points.hindrances.over)

    def _set(self, skill: str, die: Die | None) -> None:
        dice = {**self._dice, skill: die}
        try:
            outcome = perform(self._desk.campaign, SetTraits(self._who, dice), Nobody())
        except Refusal as refusal:
            self.complain(refusal_text(refusal))
            return
        self._why.hide()
        self._dice, self._trial = dice, profile_of(outcome.campaign, self._who)
        self._show()

    def _take(self, skill: str) -> None:
        if not self._trial.traits.die(skill):
            self._set(skill, D4)

    def _add_topic(self) -> None:
        if not (topic := self._topic.text().strip()):
            self._topic.setFocus()
            return
        self._take(skill := self._trial.catalogue.skill_id(f"{KNOWLEDGE}:{topic}"))
        self._topic.clear()
        self._search.setText(local(self._trial.catalogue.trait_name(skill)))
        self._search.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter closes the dialog only when it has nothing to take."""
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if entered and self._topic.text().strip():
            self._add_topic()
        elif entered and self._search.text():
            if marked := self._marked:
                self._take(marked)
                self._search.clear()
        elif not (isinstance(self.focusWidget(), DiceRow) and type_into(self._search, event)):
            super().keyPressEvent(event)

    def _as_command(self) -> SetTraits | None:
        """A skill that he has only typed is taken too."""
        if self._topic.text().strip():
            self._add_topic()
        elif (marked := self._marked) and marked not in self._dice:
            self._take(marked)
        before = profile_of(self._desk.campaign, self._who).traits
        if changed := {skill: die for skill, die in self._dice.items() if die != before.die(skill)}:
            return SetTraits(self._who, changed)
        self.accept()
        return None


def pick_skills(parent: QWidget, desk: Desk, who: str) -> None:
    SkillsDialog(parent, desk, who).open()
