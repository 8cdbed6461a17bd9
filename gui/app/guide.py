"""The GM's guide, in a window that can stay open beside the work."""

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QColor, QImage, QTextCursor, QTextTable
from PySide6.QtWidgets import QTextBrowser, QWidget

from gui.language import language, tr
from gui.theme.fonts import sans
from gui.theme.palette import colors
from gui.widgets.basics import button, grown, styled
from gui.widgets.dialogs import Dialog
from resources import ROOT

_FOLDER = ROOT / "guide"
_PICTURE_WIDTH = 760


class _Page(QTextBrowser):
    def loadResource(self, kind: int, name: QUrl | str) -> object:
        picture, density = QImage(str(_FOLDER / QUrl(name).path())), self.devicePixelRatioF()
        picture = picture.scaledToWidth(round(_PICTURE_WIDTH * density), Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(density)
        self.document().addResource(kind, QUrl(name), picture)
        return picture


def show_guide(window: QWidget) -> None:
    title, _, body = (_FOLDER / f"{language()}.md").read_text("utf-8").partition("\n")
    dialog, page = Dialog(window, title.lstrip("# ")), styled(_Page(), name="guide")
    page.setAccessibleName(dialog.windowTitle())
    page.setOpenLinks(False)
    page.setFont(sans(14))
    page.document().setIndentWidth(20)
    page.setMarkdown(body)
    block = page.document().begin()
    while block.isValid():
        if (heading := block.blockFormat()).headingLevel():
            heading.setTopMargin(18)
            heading.setBottomMargin(6)
            QTextCursor(block).setBlockFormat(heading)
        block = block.next()
    for table in page.document().rootFrame().childFrames():
        if isinstance(table, QTextTable):
            look = table.format()
            look.setBorderBrush(QColor(colors().hairline))
            look.setBottomMargin(10)
            table.setFormat(look)
    dialog.lay_out([grown(page)], button(tr("Close"), dialog.accept, name="cancel"))
    dialog.fit_to(840, 700)
    dialog.show()
