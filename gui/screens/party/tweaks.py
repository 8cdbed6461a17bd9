"""The GM's own modifiers to a character's numbers."""

from PySide6.QtWidgets import QWidget

from gui.desk import Desk
from gui.language import tr
from gui.widgets.basics import grown, row, text
from gui.widgets.dialogs import CommandDialog, form
from gui.widgets.inputs import Choice, spin_box
from gui.wording.terms import STATS, term
from rules.catalogue.entries import Stat
from rules.dice.die import SIZES
from rules.sheet.edits import Tweak

_TWEAKED = (
    Stat.SIZE,
    Stat.PACE,
    Stat.ARMOR,
    Stat.PARRY,
    Stat.TOUGHNESS,
    Stat.CHARISMA,
    Stat.UNSHAKE,
    Stat.WOUND_PENALTY,
    Stat.ALL_TRAITS,
)


def ask_tweaks(parent: QWidget, desk: Desk, who: str) -> None:
    tweaks = {Stat(stat): value for stat, value in desk.campaign.characters[who].build.tweaks.items()}
    boxes = {stat: spin_box(tweaks.get(stat, 0), -99, 99, stat) for stat in _TWEAKED}
    run = Choice(
        [(0, tr("as usual")), *((sides, f"d{sides}") for sides in SIZES)], tweaks.get(Stat.RUN_DIE, 0), Stat.RUN_DIE
    )
    run.setMinimumWidth(130)
    rows: list[tuple[str, QWidget]] = [
        *((term(STATS, stat), box) for stat, box in boxes.items()),
        (term(STATS, Stat.RUN_DIE), run),
    ]
    fields = row(grown(form(*rows[:5])), grown(form(*rows[5:])), gap=20)

    def command() -> Tweak:
        return Tweak(who, {**tweaks, **{stat: box.value() for stat, box in boxes.items()}, Stat.RUN_DIE: run.value})

    note = text(tr("Each is added to what the rules give, and named in its tooltip."), "muted", wrap=True)
    CommandDialog(parent, desk, tr("The GM's own modifiers"), [note, fields], tr("Apply"), command).open()
