"""Sheets as a PDF, drawn with the bundled fonts alone."""

from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF
from PySide6.QtGui import QGuiApplication, QImage, QPageSize, QPdfWriter

from gui.language import tr
from gui.reports.paper import GREY, RIGHT, face, write
from gui.reports.sheet_layout import lay_out_sheet
from gui.theme.fonts import load_fonts
from gui.theme.icons import smooth_painter
from models.blobs import blob_hash
from models.errors import FileError
from models.exchange.character_files import read_alone
from models.exchange.text import is_database, write_file
from rules.campaign import Campaign
from rules.character.character import Role
from rules.character.problems import problems_of

_UNITS_AN_INCH, _DOTS_A_UNIT = 110, 10
_MARGIN, _FOOT = 43, 22  # 10 mm, and the footer's line


def sheets_pdf(campaign: Campaign, characters: Iterable[str], picture: Callable[[str], bytes]) -> bytes:
    """Each character starts a new A4 page."""
    load_fonts()
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("Skjaldborg")
    writer.setTitle(campaign.name)
    writer.setResolution(_UNITS_AN_INCH * _DOTS_A_UNIT)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    area = QRectF(0, 0, writer.width() / _DOTS_A_UNIT, writer.height() / _DOTS_A_UNIT).adjusted(
        _MARGIN, _MARGIN, -_MARGIN, -_MARGIN - _FOOT
    )
    foot = QRectF(area.left(), area.bottom() + 4, area.width(), _FOOT - 4)
    with smooth_painter(writer) as painter:
        painter.scale(_DOTS_A_UNIT, _DOTS_A_UNIT)
        for index, who in enumerate(characters):
            portrait = QImage.fromData(picture(campaign.characters[who].portrait))
            pages = lay_out_sheet(campaign, who, None if portrait.isNull() else portrait, area).pages
            for number, page in enumerate(pages, 1):
                if index or number > 1:
                    writer.newPage()
                for block, box in page:
                    block.draw(painter, box)
                write(
                    painter,
                    foot,
                    "Skjaldborg · " + tr("Savage Worlds Deluxe with the campaign's rules"),
                    face(12),
                    color=GREY,
                )
                write(painter, foot, f"{number} / {len(pages)}", face(12), RIGHT, GREY)
    return bytes(buffer.data().data())


def print_file(source: Path, output: Path) -> bool:
    """Print a character file, or every hero of a campaign. Returns whether any has problems."""
    if output.exists() and source.exists() and output.samefile(source):
        raise FileError(output, "same-file")
    if is_database(source):
        from models.campaign_file import CampaignFile  # only now, since the database is slow to load

        with closing(CampaignFile(source)) as file:
            campaign, characters = file.campaign, [hero.id for hero in file.campaign.cast(Role.HERO)]
            pictures = {key: file.picture(key) for key in (campaign.characters[who].portrait for who in characters)}
    else:
        campaign, portrait = read_alone(source)
        campaign, characters, pictures = (
            replace(campaign, name="Blóð í snjónum"),
            list(campaign.characters),
            {blob_hash(portrait): portrait},
        )
    if not characters:
        raise FileError(source, "no-heroes")
    _ = QGuiApplication.instance() or QGuiApplication(["skjaldborg", "-platform", "offscreen"])
    write_file(output, sheets_pdf(campaign, characters, pictures.__getitem__))
    return any(problems_of(campaign.profile(who)) for who in characters)
