"""The About box, and the licences behind it."""

import platform
from functools import partial
from importlib.metadata import distribution, version

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QListWidget, QPlainTextEdit, QWidget

from gui.language import tr
from gui.widgets.basics import button, grown, row, styled, text
from gui.widgets.dialogs import Dialog
from resources import ROOT


def show_about(window: QWidget) -> None:
    dialog = Dialog(window, f"Skjaldborg {version('skjaldborg')}")
    notice = tr(
        "An unofficial fan tool. Savage Worlds and its marks belong to Pinnacle Entertainment Group, and playing "
        "takes the Deluxe rulebook."
    )
    licences = tr("The program is under the MIT licence, the Noto fonts under the SIL OFL, and Qt under the LGPL.")
    dialog.lay_out(
        [
            text(notice, wrap=True),
            text(tr("The house rules and the runes' meanings are those of the campaign «Blóð í snjónum»."), wrap=True),
            text(licences, "muted", wrap=True),
            text(f"Qt {qVersion()} · Python {platform.python_version()}", "muted"),
        ],
        button(tr("Licences") + "…", partial(_show_licences, dialog), name="licences"),
        button(tr("Close"), dialog.accept, name="cancel"),
    )
    dialog.open()


def _licences() -> dict[str, str]:
    """By title. A bundle's build adds a file for Python and for each library that it holds."""
    files = sorted((ROOT / "licences").glob("*.txt"), key=lambda it: it.stem.lower())
    return {
        "Skjaldborg": distribution("skjaldborg").read_text("licenses/LICENSE") or "",
        "Noto": (ROOT / "fonts" / "OFL.txt").read_text("utf-8"),
        **{it.stem: it.read_text("utf-8") for it in files},
    }


def _show_licences(about: Dialog) -> None:
    dialog, licences = Dialog(about.parentWidget() or about, tr("Licences")), _licences()
    titles, page = styled(QListWidget(), name="parts"), styled(QPlainTextEdit(readOnly=True), name="licence")
    titles.setAccessibleName(dialog.windowTitle())
    page.setAccessibleName(tr("The licence's text"))
    titles.setFixedWidth(230)
    titles.addItems(list(licences))
    titles.currentTextChanged.connect(lambda title: page.setPlainText(licences[title]))
    titles.setCurrentRow(0)
    dialog.lay_out([grown(row(titles, grown(page), gap=12))], button(tr("Close"), dialog.accept, name="cancel"))
    dialog.fit_to(940, 640)
    about.accept()
    dialog.open()
