"""Choosing kinds of harm."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from gui.desk import Desk
from gui.language import local, tr
from gui.widgets.basics import add_action, grown, menu_button, row, text
from gui.widgets.dialogs import CommandDialog
from gui.widgets.inputs import line_edit
from gui.wording.numbers import harms_text
from rules.catalogue.marks import MARKS, harms_in
from rules.core.facts import Label
from rules.engine.steps import Step


class HarmsField(QWidget):
    """The known kinds are ticked in a menu, and the GM's own are typed."""

    def __init__(self, harms: Iterable[str], known: Mapping[str, Label] = MARKS) -> None:
        super().__init__()
        self._known = known
        self._edit = line_edit(harms_text(harms), tr("fire, silver, or words of your own"), "harms")
        self._edit.setAccessibleName(tr("Kinds of harm"))
        choose = menu_button(tr("Choose"), self._fill, "link", glyph="down", name="choose-harms")
        self.setLayout(row(grown(self._edit), choose, gap=6))
        self.setFocusProxy(self._edit)

    @property
    def value(self) -> tuple[str, ...]:
        return harms_in(self._edit.text())

    def _fill(self, menu: QMenu) -> None:
        for harm, name in self._known.items():
            add_action(menu, local(name), partial(self._switch, harm), harm, checked=harm in self.value)

    def _switch(self, harm: str) -> None:
        now = self.value
        self._edit.setText(harms_text([it for it in now if it != harm] if harm in now else [*now, harm]))


def ask_marks(
    parent: QWidget, desk: Desk, title: str, marks: Iterable[str], command: Callable[[tuple[str, ...]], Step]
) -> None:
    field = HarmsField(marks)
    note = text(tr("What it counts as for a monster's Immunity, Weakness and Regeneration."), "muted", wrap=True)
    CommandDialog(parent, desk, title, [note, field], tr("Apply"), lambda: command(field.value)).open()
