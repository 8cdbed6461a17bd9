"""Choosing a backup to restore."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from gui.language import tr
from gui.widgets.basics import button, text
from gui.widgets.dialogs import Dialog
from gui.widgets.inputs import Choice
from gui.widgets.unavailable import enable_if
from models.backups import Backup


def ask_restore(window: QWidget, backups: Sequence[Backup], restore: Callable[[Backup], object]) -> None:
    dialog = Dialog(window, tr("Restore a backup"))
    choice = Choice([(it, _name(it)) for it in backups], name="backup", about=tr("Restore a backup"))

    def chosen() -> None:
        backup = choice.value
        dialog.accept()
        restore(backup)

    ok = button(tr("Restore"), chosen, "main", name="ok")
    note = (
        tr("It opens as a new file beside the campaign, which is left as it is.")
        if backups
        else tr("There is no sound backup of this campaign on this computer.")
    )
    enable_if(ok, backups, note)
    dialog.lay_out([choice, text(note, "muted", wrap=True)], button(tr("Cancel"), dialog.reject), ok)
    choice.setVisible(bool(backups))
    dialog.open()


def _name(backup: Backup) -> str:
    when = f"{backup.made:%d.%m.%Y %H:%M}"
    match backup.kind:
        case "spare":
            return tr("{when}, as this computer last had it", when=when)
        case "remains":
            return tr("{when}, without the log and the undo history", when=when)
    return when
