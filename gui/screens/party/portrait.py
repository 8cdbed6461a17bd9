"""Choosing a portrait."""

from PySide6.QtWidgets import QWidget

from gui.desk import Desk
from gui.widgets.dialogs import choose_picture
from models.storage.blobs import blob_hash
from rules.sheet.edits import Describe

_PORTRAIT_PIXELS = 512


def choose_portrait(parent: QWidget, desk: Desk, who: str) -> None:
    choose_picture(
        parent,
        desk,
        _PORTRAIT_PIXELS,
        lambda picture: desk.do(Describe(who, "portrait", blob_hash(picture)), [picture]),
    )
