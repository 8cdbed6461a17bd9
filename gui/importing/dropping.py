"""Whatever is dropped on the window, or pasted outside a text box."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QWidget

from gui.desk import Desk
from gui.importing.files import preview_files
from gui.importing.pasting import PasteDialog
from models.campaign_file import SUFFIX
from models.errors import FileError


def take_in(window: QWidget, desk: Desk | None, mime: QMimeData, open_campaign: Callable[[Path], object]) -> None:
    paths = [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]
    if paths and (not desk or paths[0].suffix.lower() == SUFFIX):
        open_campaign(paths[0])
    elif desk and paths:
        try:
            preview_files(window, desk, paths)
        except FileError as error:
            desk.report(error)
    elif desk and not desk.for_player:
        PasteDialog(window, desk, mime.text()).open()
