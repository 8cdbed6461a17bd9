"""A document on numbered pages of a printer or a PDF, drawn with the bundled fonts alone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF, QRectF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPdfWriter

from gui.language import tr
from gui.printing.blocks import GREY, RIGHT, Flow, face, write
from gui.theme.fonts import load_fonts
from gui.theme.icons import smooth_painter

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_UNITS_AN_INCH, _DOTS_A_UNIT = 110, 10
_MARGIN, _FOOT = 43, 22  # 10 mm, and the footer's line


@dataclass(frozen=True, slots=True)
class Document:
    """Each part starts a new page, and numbers its own."""

    title: str
    parts: Sequence[Callable[[Flow], object]]


def draw_document(document: Document, device: QPagedPaintDevice) -> bool:
    """On the device's paper, and only the pages that it asks for. Returns whether the device could be written to."""
    load_fonts()
    paper = device.pageLayout().fullRect(QPageLayout.Unit.Inch).size() * _UNITS_AN_INCH
    area = QRectF(QPointF(), paper).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN - _FOOT)
    foot = QRectF(area.left(), area.bottom() + 4, area.width(), _FOOT - 4)
    pages = []
    for part in document.parts:
        part(flow := Flow(area))
        pages += [(page, f"{number} / {len(flow.pages)}") for number, page in enumerate(flow.pages, 1)]
    wanted = device.pageRanges()
    pages = [page for number, page in enumerate(pages, 1) if wanted.isEmpty() or wanted.contains(number)]
    with smooth_painter(device) as painter:
        if not painter.isActive():
            return False
        painter.scale(*[device.logicalDpiX() / _UNITS_AN_INCH] * 2)
        for index, (page, number) in enumerate(pages):
            if index:
                device.newPage()
            for block, box in page:
                block.draw(painter, box)
            imprint = "Skjaldborg · " + tr("Savage Worlds Deluxe with the campaign's rules")
            write(painter, foot, imprint, face(12), color=GREY)
            write(painter, foot, number, face(12), RIGHT, GREY)
    return True


def pdf_of(document: Document, paper: str) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("Skjaldborg")
    writer.setTitle(document.title)
    writer.setResolution(_UNITS_AN_INCH * _DOTS_A_UNIT)
    writer.setPageSize(QPageSize(PAPERS[paper]))
    writer.setPageMargins(QMarginsF())
    draw_document(document, writer)
    return bytes(buffer.data().data())
