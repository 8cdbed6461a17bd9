"""The GM's choice between the window's version of a campaign and the one that has taken its file's place."""

from pathlib import Path

from PySide6.QtWidgets import QFrame, QWidget

from gui.language import later, tr
from gui.widgets.basics import STRETCH, Action, button, card, grown, row, text
from gui.widgets.dialogs import Dialog
from gui.wording.log import headline
from gui.wording.refusals import FILE_ERRORS
from gui.wording.terms import say
from models.versions import Comparison, Relation, Version

_WIDTH = 680
_LONGEST_TITLE = 120
_RELATIONS = {
    Relation.CONTINUES: later(
        "{name} has been changed elsewhere. It holds all that this window has, and goes on from there."
    ),
    Relation.OLDER: later("{name} has been replaced by an older state of this campaign. It holds nothing new."),
    Relation.PARTED: later(
        "{name} has been replaced by a version that was played elsewhere. "
        "Each version has changes that the other lacks."
    ),
    Relation.UNRELATED: later(
        "{name} has been replaced by a file that shares no history with this window's: another campaign, or one from "
        "an older Skjaldborg."
    ),
    Relation.UNREADABLE: later(
        "{name} cannot be used: {why}. If a sync tool is still copying it, wait. This window's version is whole."
    ),
}


class TwoVersions(Dialog):
    def __init__(self, window: QWidget, path: Path, found: Comparison, keep_ours: Action, take_theirs: Action) -> None:
        unreadable = found.why_unreadable
        super().__init__(window, tr("The file cannot be read") if unreadable else tr("The file has changed"))
        self.setObjectName("two-versions")
        self.setMinimumWidth(self.minimumWidth() if unreadable else _WIDTH)
        relation = found.relation
        ours = button(
            tr("Put it in the file's place") if unreadable else tr("Go on with this one"),
            keep_ours,
            "main" if relation in (Relation.OLDER, Relation.UNREADABLE) else "",
            name="keep-ours",
        )
        cards = [_card(tr("In this window"), found.ours, relation, ours)]
        if not unreadable:
            look = "main" if relation is Relation.CONTINUES else ""
            theirs = button(tr("Go on with this one"), take_theirs, look, name="take-theirs")
            cards.append(_card(tr("In the file"), found.theirs, relation, theirs))
        why = say(FILE_ERRORS, unreadable.why) if unreadable else ""
        kept = (
            tr("The file that is there now is kept beside it, under another name.")
            if unreadable
            else tr("The other version is kept beside it as a file of its own, with its undo history.")
        )
        later_on = button(tr("Decide later"), self.reject, name="cancel")
        self.lay_out(
            [
                text(tr(_RELATIONS[relation], name=path.name, why=why), wrap=True, name="relation"),
                row(*map(grown, cards), gap=12),
                text(f"{kept} {tr('Until you choose, no change can be made.')}", "muted", wrap=True),
            ],
            later_on,
        )
        later_on.setFocus()  # it may come up while he types, and a space must not choose for him


def _card(title: str, version: Version | None, relation: Relation, choose: QWidget) -> QFrame:
    lines = []
    if version and relation not in (Relation.UNRELATED, Relation.UNREADABLE):
        count = version.own_changes
        lines.append(tr("%n change(s) that the other lacks", count=count) if count else tr("Nothing of its own"))
    if version:
        lines.append(tr("Changed: {when}", when=f"{version.changed:%d.%m.%Y %H:%M}"))
    if version and version.last:
        lines.append(tr("Last done: {what}", what=" ".join(headline(version.last).split())[:_LONGEST_TITLE]))
    facts = (text(it, wrap=True) for it in lines)
    return card(text(title, "section"), *facts, STRETCH, choose)
