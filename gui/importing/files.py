"""Files that are opened or dropped."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from gui.desk import Desk
from gui.importing.preview import Preview
from gui.language import tr
from gui.widgets.basics import Action, button, grown, scrolling_column
from gui.widgets.dialogs import Dialog, open_file
from models.exchange.any_file import read_any, read_hero
from models.exchange.importing import import_title
from models.exchange.text import shown_name

_KINDS = "*.toml *.txt *.md *.json *.dd2vtt *.uvtt *.df2vtt"


def ask_import(parent: QWidget, desk: Desk) -> None:
    if desk.for_player:
        open_file(parent, desk, tr("Take the GM's file"), "*.toml", lambda path: preview_files(parent, desk, [path]))
        return
    kinds = f"{tr('Characters, fights and maps')} ({_KINDS});;{tr('All files')} (*)"
    open_file(parent, desk, tr("Import a file"), kinds, lambda path: preview_files(parent, desk, [path]))


def preview_files(parent: QWidget, desk: Desk, paths: Sequence[Path], accepting: Action | None = None) -> None:
    """Raises `FileError` if any of them cannot be read. A player's window takes only a hero, and one at a time."""
    preview, catalogue = Preview(desk), desk.campaign.catalogue
    if desk.for_player:
        paths = paths[:1]
        preview.show_found([read_hero(paths[0], catalogue)])
    else:
        preview.show_found([found for path in paths for found in read_any(path, catalogue)])
    dialog = Dialog(parent, tr("Import: {name}", name=", ".join(map(shown_name, paths))[:80]))

    def accept() -> None:
        if accepting:
            accepting()
        if preview.accept(import_title(paths)):
            dialog.accept()

    ok = button(tr("Accept"), accept, "main", name="ok")
    body = scrolling_column(preview)
    dialog.lay_out([grown(body)], button(tr("Cancel"), dialog.reject, name="cancel"), ok)
    ok.setDefault(True)
    dialog.fit_to(880, 700)
    dialog.open()
